"""What an editor and a type checker are told."""

import subprocess
import sys
from typing import get_args

from docs.support_table import all_rules
from tests.library_formats.samples import every_block
from tests.promises.corpus import nodes

import contentblocks as cb
from contentblocks.codes import BuiltInCode

PROGRAM = """
import contentblocks as cb

texts: list[cb.TextBlock] = [cb.TextBlock("Hi")]
turns: list[cb.UserMessage] = [cb.UserMessage(texts)]
tools: list[cb.FunctionTool] = [cb.FunctionTool("f")]
conversation = cb.Conversation(turns, tools)
conversation.messages.append(cb.AssistantMessage(texts))
conversation.messages.append(cb.ToolMessage([cb.ToolResultBlock("a", texts)]))
kinds: list[str] = [block.type for m in conversation.messages for block in m.content_blocks]
print(cb.string_of_content(texts))
body, changes = cb.write_request(conversation, "gemini", lossy=["unsupported-media"])
cb.UserMessage([cb.ToolUseBlock("a", "f", {})])  # type: ignore
cb.UserMessage("Hi")  # type: ignore
cb.Settings(stop="END")  # type: ignore
"""


def test_a_users_program_passes_strict_mypy(tmp_path, request):
    """`--strict` also fails where a `type: ignore` hides no error."""
    (tmp_path / "program.py").write_text(PROGRAM)
    checked = subprocess.run(
        [sys.executable, "-m", "mypy", "--strict", tmp_path / "program.py"],
        cwd=request.config.rootpath,
        capture_output=True,
        text=True,
    )
    assert checked.returncode == 0, checked.stdout


def test_every_block_has_the_type_that_is_stored():
    blocks = [node for _, node in nodes(every_block()) if hasattr(node, "as_text")]
    for block in [*blocks, cb.OtherBlock("chart"), cb.OtherTool("acme.search")]:
        assert block.type == block.to_dict()["type"]


def test_the_type_of_codes_lists_each_rule():
    assert list(get_args(BuiltInCode)) == sorted({rule.code for rule in all_rules()})
