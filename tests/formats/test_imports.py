"""Importing costs the standard library only, and a format is loaded when it is first used."""

import json
import subprocess
import sys

from tests.formats.request_bodies import REQUESTS

SCRIPT = """
import json, sys
before = set(sys.modules)
import contentblocks as cb
steps = [sorted(set(sys.modules) - before)]
for format, body in json.load(sys.stdin).items():
    cb.write_request(cb.read_request(body, format), format)
    steps.append(sorted(set(sys.modules) - before))
print(json.dumps(steps))
"""


def test_only_the_standard_library_and_the_formats_in_use_are_loaded():
    bodies = json.dumps({format: rows["ordinary"] for format, rows in REQUESTS.items()})
    steps = json.loads(
        subprocess.check_output([sys.executable, "-c", SCRIPT], input=bodies, text=True)
    )
    packages = ["contentblocks.formats." + format.replace("-", "_") for format in REQUESTS]
    for used, modules in enumerate(steps):
        assert [package for package in packages if package in modules] == packages[:used]
    outside = {name.partition(".")[0] for name in steps[-1]} - sys.stdlib_module_names
    outside.discard("contentblocks_compiled__mypyc")  # the compiled build's binary
    assert outside == {"contentblocks", "contentblocks_model"}
