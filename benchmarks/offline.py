"""Blocks the network for this process, since some peers fetch URLs while they convert."""

import importlib
import os
import socket
import sys
from pathlib import Path

from .timing import Row


def block_network() -> None:
    def refuse(*arguments: object, **options: object) -> None:
        raise OSError("the benchmarks run with the network blocked")

    socket.getaddrinfo = socket.create_connection = refuse
    socket.socket.connect = socket.socket.connect_ex = refuse


def run_offline(suite: str, seed: int, build: Path | None) -> list[Row]:
    """In a new process. `build` is the folder of the compiled one."""
    if build:
        sys.path.insert(0, str(build))
        os.environ["PYTHONPATH"] = str(build)  # for the commands that the suite starts
    is_compiled = not importlib.import_module("contentblocks.adapt.state").__file__.endswith(".py")
    assert is_compiled == bool(build)
    module = importlib.import_module(f"benchmarks.{suite}")
    block_network()
    return module.run(seed)
