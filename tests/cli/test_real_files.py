"""Files as people have them: arrays, batches, logs, captured streams and rows to train on."""

import base64
import json

import pytest
from tests.cli.harness import cli, lines, parsed
from tests.frameworks import samples
from tests.shared_data import shared

import contentblocks as cb
from contentblocks.cli.files import arrays
from contentblocks.formats.wire.aws_frames import frame

CLAUDE = ("--to", "anthropic", "--model", "claude-sonnet-4-5")
FOUND = {
    "agent-log-anthropic.jsonl": "anthropic",
    "agent-log-responses.jsonl": "openai-responses",
    "anthropic-stream.sse": "anthropic",
    "batch-anthropic.jsonl": "anthropic",
    "batch-gemini.jsonl": "gemini",
    "batch-input.jsonl": "openai-chat",
    "batch-output.jsonl": "openai-chat",
    "chat-chunks.jsonl": "openai-chat",
    "fine-tuning-functions.jsonl": "openai-chat",
    "fine-tuning-tools.jsonl": "openai-chat",
    "gemini-chunks.jsonl": "gemini",
    "huggingface-array.json": "huggingface",
    "sharegpt.json": "sharegpt",
}
CALL = {"id": "c1", "type": "function", "function": {"name": "f", "arguments": "{}"}}
HISTORY = [
    {"role": "user", "content": "Go."},
    {"role": "assistant", "content": None, "tool_calls": [CALL]},
    {"role": "tool", "tool_call_id": "c1", "content": "1"},
]


def ask(text="Hi", **more):
    return {"messages": [{"role": "user", "content": text}], **more}


def auto(command, text, *arguments):
    return cli(command, "--from", "auto", *arguments, input=text)


def converted(text, *arguments):
    result = auto("convert", text, *arguments)
    assert result.exit_code == 0, result.stderr
    return parsed(result.stdout)


@pytest.mark.parametrize("name", FOUND)
def test_every_shared_file_is_read_by_every_command(name):
    path = shared(f"data/files/{name}")
    for command in ("convert", "check", "show", "validate", "migrate"):
        result = cli(command, str(path), "--from", "auto")
        assert result.exit_code == 0, result.stderr
        assert result.stderr.count(f"note: read as {FOUND[name]}") == 1
    named = cli("convert", str(path), "--from", FOUND[name])
    assert named.stdout == cli("convert", str(path), "--from", "auto").stdout


@pytest.mark.parametrize("format", samples.BODIES)
def test_the_frameworks_are_found(format):
    result = auto("convert", json.dumps(samples.BODIES[format][0]), "--to", format)
    assert json.loads(result.stdout) == samples.BODIES[format][0]


@pytest.mark.parametrize("indent", [None, 2])
def test_an_array_stays_an_array_unless_the_output_is_named_for_lines(
    tmp_path, indent, monkeypatch
):
    monkeypatch.setattr(arrays, "_BLOCK_BYTES", 7)
    rows = [ask(f'"é],[{index}', model="gpt-4.1", temperature=0.25) for index in range(30)]
    text = json.dumps(rows, indent=indent, ensure_ascii=False)
    assert json.loads(auto("convert", text, "--to", "openai-chat").stdout) == rows
    auto("convert", text, "--to", "openai-chat", "-o", str(tmp_path / "out.jsonl"))
    assert parsed((tmp_path / "out.jsonl").read_text()) == rows


@pytest.mark.parametrize(
    ("tail", "cause"),
    [
        ("", "cut off"),
        (",\n]", "a comma before"),
        ("\n{}]", "no comma"),
        ("] x", "follows the array"),
        (",\n{\"messages\": ['a']}]", ":2: error: not valid JSON: a single quote"),
    ],
)
def test_a_broken_array_fails_with_its_cause(tail, cause):
    result = auto("convert", f"[{json.dumps(ask())}{tail}")
    assert result.exit_code == 1 and cause in result.stderr


def test_a_history_with_a_message_on_each_line_is_one_record():
    assert auto("check", lines(*HISTORY), *CLAUDE).exit_code == 0
    written = converted(lines(*HISTORY), *CLAUDE)
    assert [turn["content"][0]["type"] for turn in written[1:]] == ["tool_use", "tool_result"]
    repaired = parsed(auto("check", lines(*HISTORY[:2], HISTORY[0]), "--repair").stdout)
    assert [turn["role"] for turn in repaired] == ["user", "assistant", "tool", "user"]


def test_a_fault_in_a_history_names_its_line():
    result = cli(
        "check", "--from", "openai-chat", input=lines(*HISTORY, {"role": "user", "content": 5})
    )
    assert "<stdin>:4: error: /content: expected" in result.stderr


@pytest.mark.parametrize(
    ("target", "model", "id_key", "key"),
    [
        ("anthropic", "claude-sonnet-4-5", "custom_id", "params"),
        ("openai-responses", "gpt-5", "custom_id", "body"),
        ("gemini", "gemini-2.5-pro", "key", "request"),
        ("bedrock", "amazon.nova-pro-v1:0", "recordId", "modelInput"),
    ],
)
def test_a_batch_moves_with_its_ids_there_and_back(target, model, id_key, key):
    line = {
        "custom_id": "q1",
        "method": "POST",
        "url": "/v1/chat/completions",
        "body": ask(model="gpt-4.1"),
    }
    [moved] = converted(lines(line), "--to", target, "--model", model)
    assert moved[id_key] == "q1" and "Hi" in json.dumps(moved[key])
    [back] = converted(lines(moved), "--to", "openai-chat", "--model", "gpt-4.1")
    assert (back["custom_id"], back["url"], back["body"]["messages"]) == (
        "q1",
        line["url"],
        ask()["messages"],
    )
    [stored] = converted(lines(line))
    assert stored["metadata"] == {key: line[key] for key in ("custom_id", "method", "url")}
    assert converted(lines(stored), "--to", target, "--model", model, "--batch") == [moved]


@pytest.mark.parametrize("target", ["openai-chat", "gemini", "bedrock"])
def test_a_batchs_replies_move_and_a_failed_line_is_named(target, tmp_path):
    reply = {
        **{"id": "m", "type": "message", "role": "assistant", "model": "claude-sonnet-4-5"},
        **{"content": [{"type": "text", "text": "Fish."}], "stop_reason": "end_turn"},
        "usage": {"input_tokens": 1, "output_tokens": 2},
    }
    good = {"custom_id": "q1", "result": {"type": "succeeded", "message": reply}}
    failed = {"custom_id": "q2", "result": {"type": "expired"}}
    result = auto("convert", lines(failed, good), "--to", target, "--rejects", str(tmp_path / "r"))
    assert 'the request "q2" has no reply' in result.stderr
    [message] = [each["message"] for each in converted(result.stdout)]
    assert message["content_blocks"][0]["text"] == "Fish." and "q1" in message["metadata"].values()


def test_an_id_that_the_provider_would_refuse_fails_the_record():
    result = auto(
        "convert",
        lines({"key": "a/b", "request": {"contents": [{"parts": [{"text": "Hi"}]}]}}),
        *CLAUDE,
    )
    assert result.exit_code == 1 and '"a/b"' in result.stderr


def batch(*ids):
    return lines(*({"custom_id": each, "body": ask(model="gpt-4.1")} for each in ids))


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize(
    "command",
    ["check", "check --repair", "validate", "convert --to gemini", "convert --to openai-chat"],
)
def test_a_batch_that_repeats_an_id_is_bad(command, jobs):
    result = cli(*command.split(), "--from", "auto", "-j", jobs, input=batch("a", "b", "a"))
    assert (result.exit_code, result.stderr.count("must differ")) == (1, 1)
    assert '<stdin>:3: error: a batch\'s ids must differ, and "a" is also' in result.stderr
    assert "at <stdin>:1\n" in result.stderr


@pytest.mark.parametrize("command", ["show", "convert"])
def test_a_repeated_id_is_a_warning_where_no_batch_is_judged_or_written(command):
    result = auto(command, batch("a", "a"))
    assert result.exit_code == 0 and ":2: warning: a batch's ids must differ" in result.stderr


def test_ids_must_differ_within_each_output(tmp_path):
    files = [tmp_path / "1.jsonl", tmp_path / "2.jsonl"]
    for file in files:
        file.write_text(batch("a"))
    assert auto("check", "", *files).exit_code == 0
    assert auto("check", "", *files, "--repair").exit_code == 1
    assert auto("convert", "", *files, *CLAUDE).exit_code == 1
    assert auto("convert", "", *files, *CLAUDE, "--in-place").exit_code == 0
    stored = lines(*converted(batch("a", "a")))
    assert cli("convert", *CLAUDE, "--batch", input=stored).exit_code == 1


def test_any_other_envelope_takes_a_pointer_which_the_error_suggests():
    line = {"trace": "t1", "span": {"input": ask(model="gpt-4.1"), "ms": 5}}
    assert 'try --at "/span/input"' in auto("show", lines(line, line)).stderr
    [stored] = converted(lines(line), "--at", "/span/input")
    assert stored["metadata"] == {"trace": "t1", "span": {"ms": 5}}
    [moved] = converted(lines(line), "--at", "/span/input", *CLAUDE)
    assert (moved["trace"], moved["span"]["input"]["model"]) == ("t1", "claude-sonnet-4-5")
    as_text = {"attributes": {"gen_ai.input.messages": json.dumps(samples.OTEL[0])}}
    assert converted(lines(as_text), "--at", "/attributes/gen_ai.input.messages", "--to", "otel")


def logged(uuid, parent, role, content, reply=None, **keys):
    message = {"role": role, "content": content}
    if reply:
        message |= {"id": reply, "type": "message", "model": "claude-sonnet-4-5", "usage": {}}
    return {"type": role, "uuid": uuid, "parentUuid": parent, "message": message, **keys}


def use(call_id):
    return [{"type": "tool_use", "id": call_id, "name": "f", "input": {}}]


def answer(call_id):
    return [{"type": "tool_result", "tool_use_id": call_id, "content": "1"}]


LOG = [
    {"type": "summary", "summary": "Birds"},
    logged("1", None, "user", "Count."),
    logged("2", "1", "assistant", use("a"), "m1"),
    logged("3", "2", "user", answer("a")),
    logged("s", None, "user", "A sub-agent's task.", isSidechain=True),
    logged("4", "2", "assistant", use("b"), "m1"),
    logged("5", "4", "user", answer("b")),
    logged("6", "5", "assistant", [{"type": "text", "text": "Two."}], "m2"),
    logged("7", "6", "user", "Taken back."),
    logged("8", "7", "assistant", [{"type": "text", "text": "Moot."}], "m3"),
    logged("9", "6", "user", "Thanks."),
]


def test_a_log_is_the_conversation_that_went_on_and_keeps_all_else_as_metadata():
    [stored] = converted(lines(*LOG))
    roles = [message["role"] for message in stored["messages"]]
    assert roles == ["user", "assistant", "tool", "tool", "assistant", "user"]
    reply = stored["messages"][1]
    assert (reply["metadata"]["uuid"], reply["content_blocks"][1]["metadata"]["uuid"]) == ("2", "4")
    assert all(words in json.dumps(stored["metadata"]) for words in ("Birds", "sub-agent", "Moot."))
    assert auto("check", lines(*LOG)).exit_code == 0


def test_a_log_is_not_replaced_unasked(tmp_path):
    (log := tmp_path / "log.jsonl").write_text(lines(*LOG))
    assert cli("convert", str(log), "--from", "auto", "--in-place").exit_code == 1
    assert parsed(log.read_text()) == LOG


@pytest.mark.parametrize("command", ["check --repair", "cache plan --apply"])
def test_a_log_is_not_edited_into_a_request(command):
    interrupted = lines(*LOG[:3], logged("3", "2", "user", "Stop."))
    result = cli(*command.split(), "--from", "auto", "--lossy", input=interrupted)
    assert (result.exit_code, result.stdout) == (1, "") and "`convert` first" in result.stderr
    edited = cli(*command.split(), *CLAUDE, input=lines(*converted(interrupted)))
    assert edited.exit_code == 0 and "Birds" in edited.stdout


def test_a_sound_log_passes_repair_as_it_is():
    assert parsed(auto("check", lines(*LOG), "--repair").stdout) == LOG


def test_each_line_of_a_log_finds_its_message_however_many_blocks_it_has():
    messages = [
        *HISTORY,
        {"role": "assistant", "content": "Both.", "tool_calls": [CALL, CALL | {"id": "c2"}]},
        *[{"role": "tool", "tool_call_id": each, "content": "1"} for each in ("c1", "c2")],
        {"role": "user", "content": [{"type": "text", "text": "a"}] * 2},
    ] * 2
    [stored] = converted(lines(*({"type": n, "message": m} for n, m in enumerate(messages))))
    holders = [it for m in stored["messages"] for it in (m, *m["content_blocks"])]
    assert [it["metadata"]["type"] for it in holders if "metadata" in it] == list(range(14))
    assert stored["messages"][-1]["metadata"] == {"type": 13}


BEDROCK_EVENTS = [
    {"messageStart": {"role": "assistant"}},
    {"contentBlockDelta": {"contentBlockIndex": 0, "delta": {"text": "Hi"}}},
    {"contentBlockStop": {"contentBlockIndex": 0}},
    {"messageStop": {"stopReason": "end_turn"}},
]
FRAMES = b"".join(cb.encode_event(event, "bedrock") for event in BEDROCK_EVENTS)


def test_bedrocks_binary_frames_are_a_stream():
    assert converted(FRAMES) == converted(lines(*BEDROCK_EVENTS))
    assert "Hi" in cli("show", "--from", "bedrock", input=FRAMES).stdout
    assert "try --from bedrock" in cli("show", input=FRAMES).stderr
    assert "try --from auto" in cli("validate", input=FRAMES).stderr
    assert "cut off" in auto("show", FRAMES[:-9]).stderr
    assert "checksum of a frame is wrong" in auto("show", FRAMES.replace(b"Hi", b"Ho")).stderr


def test_a_frame_may_have_a_line_feed_in_its_length():
    frames = (frame("messageStart", {"role": "assistant", "p": "a" * n}) for n in range(256))
    first = next(each for each in frames if each[3:4] == b"\n")
    assert converted(first + FRAMES[int.from_bytes(FRAMES[:4]) :]) == converted(FRAMES)


def test_the_frames_of_invoke_model_hold_the_models_own_events():
    [reply] = converted(FRAMES)
    events, _ = cb.write_stream(cb.Response.from_dict(reply), "anthropic")
    encoded = [base64.b64encode(json.dumps(event).encode()).decode() for event in events]
    raw = b"".join(frame("chunk", {"bytes": each}) for each in encoded)
    assert converted(raw) == converted(lines(*events))


@pytest.mark.parametrize(
    "raw",
    [b"\0\0\0 ftypisom\0\0\2\0", FRAMES[:8] + b"1234" + FRAMES[12:]],
    ids=["video", "bad frame"],
)
def test_binary_data_is_not_taken_for_another_encoding(raw):
    assert "this is binary data" in auto("show", raw).stderr


@pytest.mark.parametrize("role", ["User", "usr", "bot", ""])
def test_a_mistyped_role_is_an_error_and_no_other_format(role):
    wrong = {"role": role, "content": "Hi"}
    body = {"model": "gpt-4.1", "messages": [wrong]}
    for text in (lines(body), lines(ask(), body), lines([wrong]), lines(HISTORY[0], wrong)):
        for source in ("auto", "openai-chat"):
            result = cli("show", "--from", source, input=text)
            assert result.exit_code == 1 and "/role: " in result.stderr
            assert "ollama" not in result.stderr


def test_a_body_that_is_plainly_ollamas_may_have_any_role():
    body = {"model": "m", "messages": [{"role": "control", "content": "thinking"}]}
    assert "read as ollama" in auto("show", lines(body | {"options": {"num_ctx": 9}})).stderr
    assert cli("show", "--from", "ollama", input=lines(body)).exit_code == 0


def chunk(reply_id, delta, reason=None):
    choice = {"index": 0, "delta": delta, "finish_reason": reason}
    return {"id": reply_id, "object": "chat.completion.chunk", "model": "m", "choices": [choice]}


def test_a_stream_is_one_reply_however_it_was_saved():
    events = [
        chunk("a", {"role": "assistant", "content": "H"}),
        chunk("a", {"content": "i"}, "stop"),
    ]
    sse = "".join(f"data: {json.dumps(event)}\r\n\r\n" for event in events) + "data: [DONE]\r\n"
    for text in (lines(*events), json.dumps(events, indent=1), sse, "\ufeff: hello\n\n" + sse):
        [reply] = converted(text)
        assert reply["message"]["content_blocks"] == [{"type": "text", "text": "Hi"}]
    assert "cut off" in auto("show", lines(events[0], events[0])).stderr
    two = auto("convert", lines(*events, chunk("b", {"content": "More"})))
    assert two.exit_code == 1 and "another reply begins at event 3" in two.stderr


def test_a_row_may_end_in_a_call_and_a_request_may_not():
    row = {"messages": [HISTORY[0], HISTORY[1] | {"weight": 1}]}
    assert auto("check", lines(row)).exit_code == 0
    assert parsed(auto("check", lines(row), "--repair").stdout) == [row]
    assert auto("check", lines(row | {"model": "gpt-4.1"})).exit_code == 1
    broken = {"messages": [*row["messages"], *row["messages"]]}
    [mended] = parsed(auto("check", lines(broken), "--repair").stdout)
    assert [turn["role"] for turn in mended["messages"]][2:] == ["tool", "user", "assistant"]


def test_a_bare_list_is_not_asked_for_a_token_limit():
    assert cli("check", "--from", "anthropic", input=json.dumps(ask()["messages"])).exit_code == 0
    assert (
        cli("check", "--from", "anthropic", input=lines(ask(model="claude-sonnet-4-5"))).exit_code
        == 1
    )


def test_a_file_may_mix_formats():
    claude = ask(system="Be brief.", model="claude-sonnet-4-5", max_tokens=5)
    result = auto("convert", lines(*[{"model": "gpt-4.1", "messages": HISTORY}] * 9, claude))
    assert parsed(result.stdout)[-1]["messages"][0]["role"] == "system"
    assert "<stdin>:10: note: read as anthropic" in result.stderr


@pytest.mark.parametrize(
    ("text", "looks"),
    [
        (lines(*[{"instruction": "Add.", "input": "1 2", "output": "3"}] * 50), "Alpaca"),
        (lines(*[{"q": "a", "n": 1}] * 50), 'the keys "q", "n"'),
        ("role,content\nuser,Hi\n" * 50, "a table"),
        ("<html>\n<p>Sign in</p>\n", "HTML"),
        (b"PAR1\x15\xff\x00\n" * 9, "Parquet"),
        ("[1, 2]", "no messages"),
    ],
)
def test_a_file_that_cannot_be_read_gets_one_message(text, looks):
    result = auto("convert", text)
    assert (result.exit_code, result.stdout, result.stderr.count("error:")) == (1, "", 1)
    assert looks in result.stderr


def test_rows_have_the_same_columns_and_types_and_no_null():
    rows = converted(lines({"messages": HISTORY}, ask("")), "--to", "rows")
    assert [(row["line"], row["message"], row["type"]) for row in rows] == [
        *[(1, 0, "text"), (1, 1, "tool_use"), (1, 2, "tool_result"), (2, 0, "text")]
    ]
    assert len({tuple((key, type(value)) for key, value in row.items()) for row in rows}) == 1
    assert None not in rows[0].values()


def item(role, text):
    kind = "input_text" if role == "user" else "output_text"
    return {"type": "message", "role": role, "content": [{"type": kind, "text": text}]}


def of_codex(kind, **payload):
    return {"timestamp": "t", "type": kind, "payload": payload}


def turn(text):
    return [of_codex("response_item", **item(role, text)) for role in ("user", "assistant")]


@pytest.mark.parametrize(
    "log",
    [
        [*turn("a"), *turn("gone"), of_codex("event_msg", type="thread_rolled_back", num_turns=1)],
        [
            *turn("gone"),
            of_codex("compacted", replacement_history=[item("user", "a"), item("assistant", "a")]),
        ],
        [of_codex("response_item", type="ghost_snapshot", commit="gone"), *turn("a")],
        [{"id": "gone"}, item("user", "a"), {"record_type": "state"}, item("assistant", "a")],
        [
            logged("1", None, "user", "gone"),
            logged("2", None, "user", "a", isCompactSummary=True),
            logged("3", None, "user", "gone", parent_tool_use_id="c1"),
            logged("4", "2", "assistant", [{"type": "text", "text": "a"}], "m1"),
        ],
    ],
)
def test_what_the_model_would_no_longer_see_is_stored_and_not_sent(log):
    [request] = converted(lines(*log), *CLAUDE)
    assert (len(request["messages"]), "gone" in json.dumps(request)) == (2, False)
    assert request["max_tokens"] and "gone" in json.dumps(converted(lines(*log)))


def test_a_log_of_text_alone_is_told_by_its_replies():
    assert "read as anthropic" in auto("show", lines(LOG[1], LOG[7])).stderr


def test_vertexs_batches_of_claude_move_and_its_failed_lines_are_named():
    body = ask(anthropic_version="vertex-2023-10-16", max_tokens=5, system="Be brief.")
    [moved] = converted(lines({"custom_id": "q", "request": body}), *CLAUDE, "--batch")
    assert moved["custom_id"] == "q" and "anthropic_version" not in moved["params"]
    failed = {"request": body, "response": {}, "status": "Bad request", "processed_time": "t"}
    assert "has no reply" in auto("convert", lines(failed)).stderr


def chat_line(name, role, text):
    return {"conversation_id": name, "message": {"role": role, "content": text}}


def texts_of(stored):
    return [[m["content_blocks"][0]["text"] for m in each["messages"]] for each in stored]


@pytest.mark.parametrize("roles", [("user", "assistant"), ("assistant", "user", "assistant")])
def test_a_plain_log_keeps_the_assistants_turns(roles):
    stored = converted(lines(*(chat_line("a", role, role) for role in roles)))
    assert texts_of(stored) == [list(roles)]


def test_the_conversations_of_one_log_are_kept_apart():
    turns = [chat_line(name, role, name) for role in ("user", "assistant") for name in "ab"]
    assert texts_of(converted(lines(*turns))) == [["a", "a"], ["b", "b"]]
    refused = auto("convert", json.dumps(turns))
    assert (refused.exit_code, refused.stdout) == (1, "") and "several conv" in refused.stderr


def test_a_session_that_is_resumed_under_a_new_id_is_one_conversation():
    first = logged("1", None, "user", "Go.", sessionId="a")
    resumed = logged("2", "1", "user", "On.", sessionId="b")
    other = logged("3", None, "user", "New.", sessionId="c")
    assert texts_of(converted(lines(first, resumed, other))) == [["Go.", "On."], ["New."]]
