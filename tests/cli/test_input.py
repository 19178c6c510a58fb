"""Files as people save them, and the errors for those that cannot be read."""

import gzip
import json

import pytest
from tests.cli.harness import BAD, CALL, RESULT, TOOL_ROUND, chat, cli, lines, parsed, says

RECORDS = [chat("café"), TOOL_ROUND, [CALL, RESULT], says("user", "a\u2028b")]
CLEAN = "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in RECORDS).encode()
BOM = b"\xef\xbb\xbf"
SPELLINGS = {
    "clean": lambda raw: raw,
    "bom": lambda raw: BOM + raw,
    "crlf": lambda raw: raw.replace(b"\n", b"\r\n"),
    "blank lines": lambda raw: b"\n \n" + raw.replace(b"\n", b"\n\n\t\r\n"),
    "no last newline": lambda raw: raw.rstrip(),
}


@pytest.mark.parametrize("name", ["a.jsonl", "a.json", "a.log", "a.jsonl.gz", "-"])
@pytest.mark.parametrize("spelling", SPELLINGS)
def test_spelling_changes_nothing(tmp_path, name, spelling):
    raw, path = SPELLINGS[spelling](CLEAN), tmp_path / name
    path.write_bytes(gzip.compress(raw) if name.endswith(".gz") else raw)
    result = cli("convert", name if name == "-" else path, input=raw)
    assert (result.exit_code, parsed(result.stdout)) == (0, RECORDS)


@pytest.mark.parametrize("spelling", SPELLINGS)
@pytest.mark.parametrize(
    "text",
    [
        json.dumps([CALL, RESULT], indent=2),
        json.dumps([CALL, RESULT], indent=0),
        json.dumps([CALL, RESULT] * 50, indent="\t"),
        f"[\n{json.dumps(CALL)},\n{json.dumps(RESULT)}\n]",
        f"[{json.dumps(CALL)}\n,{json.dumps(RESULT)}\n]",
    ],
    ids=range(5),
)
def test_a_document_of_many_lines_is_one_record(text, spelling):
    result = cli("convert", input=SPELLINGS[spelling](text.encode()))
    assert result.stdout == json.dumps(json.loads(text), indent=2) + "\n"


def test_documents_one_after_another_are_records():
    documents = [json.dumps(record, indent=2) for record in [TOOL_ROUND] * 20 + [BAD]]
    result = cli("validate", "--json", input=lines(*documents))
    error, last = parsed(result.stdout)
    assert '"text": 5' in lines(*documents).split("\n")[error["line"] - 1]
    assert last["summary"]["records"] == 21


def test_every_bad_record_is_named_and_then_counted():
    result = cli("validate", input=lines('{"messages": [', chat(), "", BAD, "oops", chat()))
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr.splitlines() == [
        "<stdin>:1: error: not valid JSON: the record is cut off",
        "<stdin>:4: error: /messages/0/content_blocks/0/text: expected a string, found a number",
        "<stdin>:5: error: not valid JSON: expecting value at column 1",
        "3 errors in 3 of 5 records",
    ]


@pytest.mark.parametrize("command", ["validate", "convert", "migrate"])
@pytest.mark.parametrize(
    ("record", "path"),
    [
        (BAD, "/messages/0/content_blocks/0/text"),
        (BAD["messages"], "/0/content_blocks/0/text"),
        (BAD["messages"][0], "/content_blocks/0/text"),
    ],
)
def test_json_gives_a_pointer_into_the_record(command, record, path):
    result = cli(command, "--json", input=lines("", record))
    error, last = parsed(result.stdout if command == "validate" else result.stderr)
    assert (error["file"], error["line"], error["path"]) == ("<stdin>", 2, path)
    assert (last["summary"]["ok"], last["summary"]["bad_records"]) == (False, 1)


def test_in_a_document_the_line_is_that_of_the_fault():
    text = '\n{\n"messages": [],\n\n"a/b": 1,\n"tools": [\n {"type": "function"}\n]\n}'
    errors = parsed(cli("validate", "--json", input=text).stdout)[:-1]
    assert sorted(error["line"] for error in errors) == [5, 7]
    assert cli("validate", input='{\n"messages": [],\n"tools" []}').stderr.startswith("<stdin>:3: ")


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (CLEAN.decode().encode("utf-16"), "the encoding is UTF-16;"),
        (CLEAN.decode().encode("utf-16-be"), "the encoding is UTF-16-BE;"),
        (CLEAN.decode().encode("utf-32"), "the encoding is UTF-32;"),
        ('{"a": "café"}'.encode("cp1252"), "not UTF-8 (byte 0xe9)"),
        (gzip.compress(CLEAN), "this is gzip data"),
        (b"\n", "the input is empty"),
        (b"null", "expected an object"),
        (b'{\n"messages": [],\n"a": NaN}', ":3: error: /a: NaN is not a JSON number"),
        (b"[1, 1e999]", "/1: the number is too large"),
        (b"[\n" + b"9" * 5000 + b"\n]", ":2: error: /0: the integer has more than 4,300 digits"),
        (b'{"messages": [], }', "comma before"),
        (b'{\n// note\n"messages": []}', ":2: error: not valid JSON: a comment"),
        (b"```json\n[]\n```", "a Markdown fence"),
        (b"{'messages': []}", "a single quote"),
        (b"[]\r[]\r", "no line feed before the next record"),
        (b"[" * 100_000 + b"]" * 100_000, "levels deep"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
@pytest.mark.parametrize("command", ["validate", "convert", "migrate", "show"])
def test_the_cause_is_named(command, raw, cause):
    result = cli(command, input=raw)
    assert result.exit_code == 1
    assert cause in result.stderr or (command, raw) == ("migrate", b"null")


def test_a_cut_off_archive_does_not_stop_the_next_file(tmp_path):
    (tmp_path / "a.jsonl.gz").write_bytes(gzip.compress(CLEAN)[:-9])
    (tmp_path / "b.jsonl").write_text(lines(BAD))
    result = cli("validate", tmp_path / "a.jsonl.gz", tmp_path / "b.jsonl")
    assert "bad gzip data" in result.stderr
    assert "b.jsonl:1: error" in result.stderr


def test_an_empty_log_is_valid(tmp_path):
    (tmp_path / "a.jsonl").touch()
    assert cli("validate", tmp_path / "a.jsonl").stderr == "0 records valid\n"


def test_a_kind_can_be_required():
    block = lines({"type": "text", "text": "hi"})
    assert cli("validate", "--kind", "ContentBlock", input=block).exit_code == 0
    assert cli("validate", "--kind", "Conversation", input=lines(CALL)).exit_code == 1


@pytest.mark.parametrize(
    "arguments",
    [
        "validate no-such-file",
        "validate .",
        "validate --kind Nothing",
        "convert --from nobody",
        "convert --to anthropic --to-version 1",
        "convert --in-place",
        "convert -o no/such/folder",
        "convert --jobs -1",
        "check",
        "check --to gemini -o out.json",
        "nothing",
    ],
)
def test_a_wrong_call_exits_with_2(arguments):
    result = cli(*arguments.split(), input=lines(chat()))
    assert (result.exit_code, result.stdout) == (2, "")
    assert "Error: " in result.stderr


@pytest.mark.parametrize("command", ["validate", "convert", "migrate", "check", "show"])
def test_help_has_an_example(command):
    assert f"  contentblocks {command} " in cli(command, "--help").stdout.partition("Example")[2]
