"""What programs really pass gives one result, or one clear error, in both builds."""

import dataclasses
import datetime
import enum
import re
import uuid

import pydantic
import pytest
from tests.switching.build import assistant, talk, user

import contentblocks as cb
from contentblocks import facts
from contentblocks.formats import Clues, Reasoning, Spelled, Target, Tuning, need, registry


class Word(str, enum.Enum):  # noqa: UP042 (Unlike a StrEnum, it formats as its name.)
    ADA = "ada"
    PNG = "image/png"


class One:
    def __index__(self):
        return 1


@pytest.fixture
def register():
    yield lambda format: cb.register_format("loose", format)
    registry.KNOWN_FORMATS.pop("loose", None)
    registry._target.cache_clear()


@pytest.fixture
def overriding():
    yield cb.override_model
    facts.OVERRIDES.append(facts.Row("test", "^loose", dataclasses.asdict(cb.ModelFacts())))


def test_an_enum_is_sent_as_its_value():
    picture = cb.ImageBlock(cb.Base64Source("iVBORw0KGgo="), Word.PNG)
    said = cb.UserMessage([picture], name=Word.ADA)
    conversation = talk(
        said, assistant("Hi"), cb.SystemMessage([cb.TextBlock(Word.ADA)]), user("Go")
    )
    for format in ("anthropic", "openai-chat", "ai-sdk"):
        assert "Word." not in str(cb.write_request(conversation, format, model="claude-3-haiku")[0])
    long = talk(*[user("Why? " * 50), assistant("So. " * 50)] * 9, user("Go."))
    trimmed, _ = cb.trim(long, 400, "anthropic", summary=Word.ADA)
    assert "\nada\n" in cb.text_of_message(trimmed.messages[0])


@pytest.mark.parametrize(
    ("arguments", "error", "words"),
    [
        ({"format": None}, ValueError, "unknown format"),
        ({"format": "par", "version": 0.13}, ValueError, "versions of par"),
        ({"format": "anthropic", "model": True}, TypeError, "model must be a string"),
        ({"format": "anthropic", "vendor": 5}, TypeError, "vendor must be a string"),
    ],
)
def test_a_wrong_argument_is_named(arguments, error, words):
    with pytest.raises(error, match=words):
        cb.write_request(talk(user("Hi")), **arguments)


def test_unknown_is_named():
    with pytest.raises(ValueError, match="unknown must be"):
        cb.Conversation.from_json('{"messages": []}', unknown=None)


def test_a_candidate_is_any_index():
    choices = [{"index": at, "message": {"content": text}} for at, text in enumerate("ab")]
    for reply in (
        cb.read_response({"choices": choices}, "openai-chat", candidate=One()),
        cb.read_stream([{"choices": choices}], "openai-chat", candidate=One()),
    ):
        assert cb.text_of_message(reply.message) == "b"


def test_facts_take_what_a_file_of_settings_gives(overriding):
    overriding("^loose", context_window=128e3, efforts=["low"], prefill=0, cache_read_price=1)
    found = cb.model_facts("loose-1")
    assert repr((found.context_window, found.efforts, found.prefill)) == "(128000, ('low',), False)"
    conversation = talk(user("Hi"), assistant("So"))
    assert [each.code for each in cb.check(conversation, "openai-chat", model="loose-1")] == [
        "prefill"
    ]


@pytest.mark.parametrize(
    "fact",
    [
        {"sampling": "fixd"},
        {"prefill": "no"},
        {"efforts": "low"},
        {"budgets": [1]},
        {"page_tokens": 1.5},
    ],
)
def test_a_fact_of_the_wrong_kind_is_refused(fact):
    with pytest.raises(ValueError, match=f"{next(iter(fact))} must be"):
        cb.override_model("^never", **fact)


def test_a_target_may_answer_with_any_truth_value(register):
    class Loose(Target):
        error_flag = 0
        call_id = "[a-z]+"

        def takes_response_format(self, response_format):
            return re.match("x", self.model)

    def spell(asked: Reasoning, settings, target):
        return Spelled({"mind.level": asked.level}, True)

    def write(conversation, target):
        wanted = conversation.settings.response_format
        return target.extras.restore({"json": wanted is not None}, conversation)

    tuning = Tuning(spell, reasoning="mind.level")
    register(cb.Format(None, write, Loose, model_keys=["model"], tuning=tuning))
    settings = cb.Settings(response_format=cb.ResponseFormat("json"), reasoning_effort="low")
    conversation = cb.Conversation([user("Hi")], settings=settings)
    for model, takes_json in (("x1", True), ("y1", False)):
        body, _ = cb.write_request(conversation, "loose", model=model, lossy=True)
        assert body == {"json": takes_json, "mind": {"level": "low"}}


def test_a_faulty_format_is_refused_before_it_can_harm_the_others(register):
    with pytest.raises(TypeError, match=r"Clues\.body_keys must be a string"):
        register(cb.Format(None, None, clues=Clues(body_keys=["notes"])))
    assert "loose" not in registry.format_names()


def test_an_integer_is_a_number():
    assert repr(need({"a": 1}, "a", float)) == "1"


def test_a_tools_objects_become_its_result():
    class Order(pydantic.BaseModel):
        day: datetime.date
        count: int = 1

    point = dataclasses.make_dataclass("Point", ["x"])(enum.Enum("Side", {"LEFT": 1}).LEFT)
    outcome = (Order(day="2027-01-02"), point, uuid.UUID(int=0), datetime.date(2027, 1, 3))
    assert cb.tool_message("c1", outcome).content_blocks[0].result == [
        {"day": "2027-01-02", "count": 1},
        {"x": 1},
        "00000000-0000-0000-0000-000000000000",
        "2027-01-03",
    ]
    for wrong in ({"a": b"bytes"}, [float("nan")], cb.TextBlock("Hi")):
        with pytest.raises(cb.ValidationError, match="/content_blocks/0/result"):
            cb.tool_message("c1", wrong)


@pytest.mark.parametrize("name", ["ada@example.com", "Ada Lovelace"])
def test_a_name_that_is_no_identifier_is_redacted(name):
    said = cb.UserMessage([cb.FileBlock(cb.TextSource("Hi"), filename=name)], name=name)
    assert name not in cb.map_text(said, lambda text: "X").to_json()


def test_a_requests_own_mark_may_have_any_lifetime():
    body = {"messages": [{"role": "user", "content": "Hi"}], "cache_control": {"ttl": 300}}
    data, _ = cb.History(cb.read_request(body, "anthropic")).write("anthropic", cache="5m")
    assert b'"cache_control":{"ttl":300}' in data
