"""The bytes of a request do not depend on the process that writes it."""

import json
import os
import subprocess
import sys

from tests.switching.histories import ENDPOINTS, history

import contentblocks as cb

WRITER = """
import json, sys
import contentblocks as cb
for format, model, stored in json.load(sys.stdin):
    body, changes = cb.write_request(cb.Conversation.from_json(stored), format, model=model, lossy=True)
    print(json.dumps([body, list(map(str, changes))]))
"""


def test_another_process_writes_the_same_bytes():
    cases = [(*endpoint, history(seed)) for endpoint in ENDPOINTS for seed in range(10)]
    written = (cb.write_request(given, f, model=model, lossy=True) for f, model, given in cases)
    here = [json.dumps([body, list(map(str, changes))]) for body, changes in written]
    stored = json.dumps([(format, model, given.to_json()) for format, model, given in cases])
    for hash_seed in ("1", "2"):
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        command = [sys.executable, "-c", WRITER]
        there = subprocess.check_output(command, input=stored, text=True, env=environment)
        assert there.splitlines() == here
