"""Checks what we write as `ai-sdk` with the message schema of the npm package `ai`."""

import json
import shutil
import subprocess

import pytest
from tests.library_formats.samples import AI_SDK, BODIES, every_block
from tests.shared_data import PROVIDERS, exchanges

import contentblocks as cb

PACKAGES = ["ai6@npm:ai@6.0.347", "ai7@npm:ai@7.1.21", "zod@4.6.7"]

# The schema drops keys that it does not know, so a message must also come out as it went in.
SCRIPT = """
import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";

const messages = JSON.parse(readFileSync(0, "utf8"));
const refused = [];
for (const name of ["ai6", "ai7"]) {
  const { modelMessageSchema } = await import(name);
  messages.forEach((message, index) => {
    const { data } = modelMessageSchema.safeParse(message);
    if (!isDeepStrictEqual(data, message)) refused.push([name, index]);
  });
}
console.log(JSON.stringify(refused));
"""


@pytest.fixture(scope="module")
def refused(tmp_path_factory):
    """A function from messages to the version and index of each that the schema refuses."""
    npm = shutil.which("npm") or pytest.skip("needs Node.js and npm")
    folder = tmp_path_factory.mktemp("ai")
    flags = ["--no-package-lock", "--no-audit", "--no-fund", "--ignore-scripts"]
    subprocess.run([npm, "install", "--prefix", folder, *flags, *PACKAGES], check=True)
    (folder / "check.mjs").write_text(SCRIPT)

    def run(messages):
        command = ["node", folder / "check.mjs"]
        return json.loads(subprocess.check_output(command, input=json.dumps(messages).encode()))

    return run


def written(conversations):
    bodies = [cb.write_request(each, "ai-sdk", lossy=True)[0] for each in conversations]
    return [message for body in bodies for message in body]


def test_the_schema_refuses_a_wrong_role_and_an_unknown_key(refused):
    wrong = [{"role": "robot", "content": ""}, {"role": "user", "content": "", "name": "ann"}]
    assert refused(wrong) == [["ai6", 0], ["ai6", 1], ["ai7", 0], ["ai7", 1]]


def test_made_up_conversations(refused):
    stored = [cb.read_request(body, format) for format, body in BODIES]
    assert refused([*AI_SDK, *written([every_block(), *stored])]) == []


@pytest.mark.parametrize("provider", PROVIDERS)
def test_recorded_traffic(refused, provider):
    messages = written(cb.read_request(row["request"], provider) for row in exchanges(provider))
    assert messages
    assert refused(messages) == []
