"""Blocks the network for this process, since some peers fetch URLs while they convert."""

import importlib
import socket

from .timing import Row


def block_network() -> None:
    def refuse(*arguments: object, **options: object) -> None:
        raise OSError("the benchmarks run with the network blocked")

    socket.getaddrinfo = socket.create_connection = refuse
    socket.socket.connect = socket.socket.connect_ex = refuse


def run_offline(suite: str, seed: int) -> list[Row]:
    module = importlib.import_module(f"benchmarks.{suite}")
    block_network()
    return module.run(seed)
