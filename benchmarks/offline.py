"""Blocks the network for this process, since some peers fetch URLs while they convert."""

import socket


def block_network() -> None:
    def refuse(*arguments: object, **options: object) -> None:
        raise OSError("the benchmarks run with the network blocked")

    socket.getaddrinfo = socket.create_connection = refuse
    socket.socket.connect = socket.socket.connect_ex = refuse
