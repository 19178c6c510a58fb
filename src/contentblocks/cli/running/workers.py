"""Works on records in several processes, keeping their order and a bound on memory."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from typing import TypeVar

import click

from ..files.records import Record
from ..formats import outside_formats, register_installed

T = TypeVar("T")

_BATCH_BYTES = 2**19
_BATCH_RECORDS = 1000
_BATCHES_PER_WORKER = 2


def in_parallel(
    work: Callable[[Record], T], records: Iterable[Record], jobs: int
) -> Iterator[tuple[Record, T]]:
    """Each record with its result. `work` must be something that pickle can send."""
    pending: deque[tuple[list[Record], Future[list[T]]]] = deque()

    def oldest() -> Iterator[tuple[Record, T]]:
        batch, future = pending.popleft()
        return zip(batch, future.result(), strict=True)

    pool = ProcessPoolExecutor(jobs, initializer=_start_worker, initargs=(outside_formats(),))
    try:
        for batch in _batches(records):
            pending.append((batch, pool.submit(_work_on, work, batch)))
            if len(pending) > jobs * _BATCHES_PER_WORKER:
                yield from oldest()
        while pending:
            yield from oldest()
    except BrokenExecutor:
        raise click.ClickException("a worker process was killed; try fewer --jobs") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _batches(records: Iterable[Record]) -> Iterator[list[Record]]:
    batch, size = [], 0
    for record in records:
        batch.append(record)
        size += len(record.raw)
        if size >= _BATCH_BYTES or len(batch) == _BATCH_RECORDS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _work_on(work: Callable[[Record], T], batch: list[Record]) -> list[T]:
    return [work(record) for record in batch]


def _start_worker(formats: list[str]) -> None:
    _follow_parent()
    register_installed(formats)


def _follow_parent() -> None:
    """Leaves Ctrl-C to the parent, and ends this worker if the parent is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=wait, daemon=True).start()
