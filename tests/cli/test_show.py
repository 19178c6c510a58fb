"""`show`, and text that must stay text in every command."""

import base64
import re

import pytest
from tests.cli.harness import BAD, CALL, RESULT, chat, cli, lines, parsed, says

HOSTILE = "\x1b]0;title\x07\x1b[2J\x9b31m\r\u202e[bold]:smile:[/nothing]"
ACTIVE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202e]")


def test_a_conversation_is_laid_out():
    source = {"type": "base64", "data": base64.b64encode(bytes(2500)).decode()}
    system, user = says("system", "Be brief."), says("user", "Two\nlines")
    system["content_blocks"][0]["cache_control"] = {"type": "ephemeral", "ttl": "1h"}
    user["content_blocks"].append({"type": "image", "media_type": "image/png", "source": source})
    [call], [result] = CALL["content_blocks"], RESULT["content_blocks"]
    calls = [call, call | {"id": "c2"}, call | {"id": "c3"}]
    results = [
        result | {"tool_use_id": "c2", "content": "boom", "is_error": True},
        result,
        result | {"tool_use_id": "c9"},
    ]
    messages = [
        system,
        user,
        CALL | {"content_blocks": calls},
        RESULT | {"content_blocks": results},
    ]
    assert cli("show", input=lines(messages)).stdout.splitlines() == [
        "<stdin>:1  4 messages",
        "",
        "system #0",
        "│ Be brief. [cache 1h]",
        "",
        "user #1",
        "│ Two",
        "│ lines",
        "│ [image/png, 2.5 kB]",
        "",
        "assistant #2",
        "│ call calc c1",
        '│   {"x": 6}',
        "│ result",
        "│   42",
        "│ call calc c2",
        '│   {"x": 6}',
        "│ error",
        "│   boom",
        "│ call calc c3",
        '│   {"x": 6}',
        "│ no result",
        "",
        "tool #3",
        "│ result for c9, which is no open call",
        "│   42",
    ]


def test_a_long_result_is_cut_unless_all_is_asked_for():
    result = RESULT["content_blocks"][0] | {"content": "row\n" * 99 + "last"}
    text = lines([CALL, RESULT | {"content_blocks": [result]}])
    assert "row ... 353 more characters (--full)\n" in cli("show", input=text).stdout
    assert cli("show", "--full", input=text).stdout.endswith("last\n")


def test_a_bad_record_does_not_hide_the_others():
    result = cli("show", input=lines(BAD, chat("still here")))
    assert result.exit_code == 1
    assert "still here" in result.stdout


@pytest.mark.parametrize(
    "command", ["show", "validate", "validate --json", "convert", "migrate", "check --to gemini"]
)
def test_text_keys_and_file_names_stay_text(tmp_path, command):
    blocks = [
        {"type": "text", "text": HOSTILE + "\ud83d"},
        {"type": "tool_use", "id": HOSTILE, "name": HOSTILE, "arguments": {HOSTILE: HOSTILE}},
        {"type": "file", "filename": HOSTILE, "source": {"type": "url", "url": HOSTILE}},
        {"type": HOSTILE},
    ]
    path = tmp_path / HOSTILE.replace("/", "")
    message = {"role": "assistant", "name": HOSTILE, "content_blocks": blocks}
    path.write_text(lines(message, chat() | {HOSTILE: 1}))
    result = cli(*command.split(), path)
    assert not ACTIVE.search((result.stdout_bytes + result.stderr_bytes).decode())
    assert "[bold]:smile:" in result.output


def test_a_wrong_call_repeats_no_escape():
    for arguments in (["validate", HOSTILE], ["validate", "--" + HOSTILE], ["--" + HOSTILE]):
        assert not ACTIVE.search(cli(*arguments).stderr_bytes.decode())


def test_escaped_output_is_the_same_data():
    assert parsed(cli("convert", input=lines(chat(HOSTILE))).stdout) == [chat(HOSTILE)]
