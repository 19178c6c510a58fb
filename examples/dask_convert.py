"""Converts logs of OpenAI requests to the canonical form on a Dask cluster.

    python examples/dask_convert.py 'logs/*.jsonl' converted/ [SCHEDULER_ADDRESS]

Without an address it starts a cluster on this machine.
"""

import json
import sys
from pathlib import Path

import dask.bag
from dask.distributed import Client

import contentblocks as cb


def convert(line: str) -> str:
    return cb.read_request(json.loads(line), "openai-chat").to_json()


def convert_logs(pattern: str, folder: Path, block_size: str = "64 MiB") -> None:
    """Writes one file for each block of input; their names sort in the order of the records."""
    lines = dask.bag.read_text(pattern, blocksize=block_size, encoding="utf-8-sig")
    lines.filter(str.strip).map(convert).to_textfiles(str(folder / "*.jsonl"), last_endline=True)


if __name__ == "__main__":
    pattern, folder, *address = sys.argv[1:]
    with Client(*address) if address else Client(host="127.0.0.1", dashboard_address=None):
        convert_logs(pattern, Path(folder))
