"""The opt-in mypyc build, installed into a temporary folder and measured in its own process."""

import os
import pickle
import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

from .conversations import SIZES, conversation
from .timing import Row, table

_ROOT = Path(__file__).parent.parent
_TARGETS = {("is_valid", "jsonschema-rs"): 2, ("to_json", "Pydantic"): 2}


def run(seed: int = 0) -> list[Row]:
    with tempfile.TemporaryDirectory() as folder:
        install_compiled(Path(folder))
        source = f"from benchmarks.model_compiled import measure; measure({seed})"
        environment = os.environ | {"PYTHONPATH": folder}
        output = subprocess.check_output([sys.executable, "-c", source], cwd=_ROOT, env=environment)
    return pickle.loads(output)


def install_compiled(folder: Path) -> None:
    """Needs a C compiler. Like any install from source, it fetches the build's own tools."""
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--target", folder]
    subprocess.run([*pip, _ROOT], env=os.environ | {"HATCH_BUILD_HOOKS_ENABLE": "1"}, check=True)


def measure(seed: int) -> None:
    """Runs where the compiled build is the one imported, and pickles its rows to stdout."""
    from contentblocks_model import _check

    from .model import MAIN_PEERS, speed
    from .offline import block_network

    assert not _check.__file__.endswith(".py")
    block_network()
    rows = [
        replace(row, work=f"{row.work}, compiled")
        for size in SIZES
        for row in speed(conversation(size, seed), f"{size:,} messages", MAIN_PEERS, _TARGETS)
    ]
    pickle.dump(rows, sys.stdout.buffer)


if __name__ == "__main__":
    print(table(run()))
