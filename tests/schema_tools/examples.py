"""The documents of `schema/examples/`."""

import json

from tests.shared_data import ROOT

EXAMPLES = ROOT / "schema/examples"


def examples(verdict="*"):
    """Each example's name, kind and data. `verdict` is `valid` or `invalid`."""
    paths = sorted(EXAMPLES.glob(f"*/{verdict}/*.json"))
    assert paths
    return [
        (path.relative_to(EXAMPLES).as_posix(), path.parts[-3], json.loads(path.read_bytes()))
        for path in paths
    ]
