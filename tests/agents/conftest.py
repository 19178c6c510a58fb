from tests.formats.conftest import clients, server

__all__ = ["clients", "server"]
