import json

import pytest
from click.testing import CliRunner

import contentblocks as cb
from contentblocks.cli import main

from .builders import LONG, assistant, request, system, user, wire_ttls


def body(*messages):
    return cb.write_request(request(*messages), "anthropic")[0]


def stamped(minute):
    return body(system(f"It is 12:0{minute}. {LONG}"), cb.mark_message(user()))


def call(command, records, *arguments, charset="utf-8"):
    lines = "".join(json.dumps(record) + "\n" for record in records)
    arguments = ["cache", command, "--from", "anthropic", *arguments]
    return CliRunner(charset).invoke(main, arguments, input=lines, catch_exceptions=False)


def test_plan_draws_the_bar_and_lists_the_marks():
    lines = call("plan", [body(system(), user(LONG))]).output.splitlines()
    assert lines[1] == ("▒" * 35 + "|") * 2
    assert lines[3:5] == ["2 marks used:", "  /messages/0/content_blocks/0 (5m)"]


def test_the_bar_has_a_plain_form():
    assert "++|" in call("plan", [body(system(), user())], charset="ascii").output


def test_plan_writes_the_marked_request():
    result = call("plan", [body(system(), user())], "--apply", "--ttl", "1h")
    assert wire_ttls(json.loads(result.stdout)) == ["1h", "1h"]


def test_plan_takes_the_pause_that_its_marks_must_outlive():
    result = call("plan", [body(system(), user())], "--apply", "--pause", "900")
    assert wire_ttls(json.loads(result.stdout)) == ["1h", "1h"]


def test_explain_names_the_cause():
    result = call("explain", [stamped(0), stamped(1)])
    assert result.exit_code == 0
    assert "/messages/0/content_blocks/0/text: a timestamp" in " ".join(result.output.split())


def test_explain_prices_a_log_with_its_times():
    turns = [[system(), user(), *[assistant(), user()] * n] for n in range(4)]
    log = [{"time": f"2027-01-02T12:{n}0:00Z", "request": body(*t)} for n, t in enumerate(turns)]
    *reports, last = map(json.loads, call("explain", log, "--json").stdout.splitlines())
    costs = last["summary"]["costs"]
    assert [report["cause"] for report in reports] == ["no-marks"] * 4
    assert costs["plan_1h"] < costs["as_sent"] == costs["no_caching"] < costs["plan_5m"]


@pytest.mark.parametrize(
    ("second", "message"),
    [
        ({"time": "noon", "request": stamped(0)}, "/time: expected seconds"),
        ({"time": -1, "request": stamped(0)}, "sort the log"),
        ({"request": {"messages": 5}}, "/request/messages"),
    ],
)
def test_a_bad_record_fails_the_run_and_no_cost_is_given(second, message):
    result = call("explain", [stamped(0), second])
    assert result.exit_code == 1
    assert message in result.stderr
    assert "cost" not in result.stdout


@pytest.mark.parametrize("key", ["time", "timestamp"])
@pytest.mark.parametrize("per_second", [1, 1000, 10**9])
def test_unix_time_may_be_in_any_unit(key, per_second):
    log = [{key: (1_735_732_800 + n) * per_second, "request": stamped(0)} for n in (0, 2, 9000)]
    *reports, _ = map(json.loads, call("explain", log, "--json").stdout.splitlines())
    assert [report["cause"] for report in reports] == ["first", None, "expired"]


def test_wrong_calls():
    assert call("explain", [stamped(0)]).exit_code == 2
    assert call("plan", [stamped(0)], "--from", "canonical").exit_code == 2
    assert call("plan", [stamped(0)], "-o", "unused.json").exit_code == 2


def test_a_file_name_cannot_drive_the_terminal(tmp_path):
    file = tmp_path / "a\x1b[31m.json"
    file.write_text(json.dumps(stamped(0)))
    output = call("plan", [], str(file)).output
    assert "a\\x1b[31m.json" in output
