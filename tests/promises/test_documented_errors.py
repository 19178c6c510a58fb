"""Invalid objects are refused with a path, and no input raises an error that is not documented."""

import contextlib
import copy
import json
import random

import pytest
from tests.formats.reply_bodies import REPLIES
from tests.formats.support import containers, mutated
from tests.library_formats.samples import every_block
from tests.promises.corpus import BODIES, EFFORT, MODELS, naming, nodes, varied_bodies, write
from tests.shared_data import PROVIDERS
from tests.switching.build import assistant, call, talk, user
from tests.switching.histories import history

import contentblocks as cb
from contentblocks.formats.registry import target_of
from contentblocks.formats.wire.extras import is_hint

JSON_VALUES = (
    None,
    True,
    False,
    0,
    1,
    -1,
    1.5,
    "",
    "x",
    "user",
    [],
    [0],
    [9, 9],
    ["x"],
    ["x", "y"],
)
JSON_VALUES += ({}, {"x": 1}, {"type": 1}, [{}], [None])
NOT_JSON = (float("nan"), {1, 2}, object(), {1: 2}, b"\xff", (1,))


def functions(format):
    """Each public function that takes a conversation."""
    to = {"model": MODELS[format]}
    yield lambda given: cb.write_request(given, format, lossy=True, **to)
    yield lambda given: cb.check(given, format, **to)
    yield lambda given: cb.repair(given, format, **to)
    yield lambda given: cb.plan_breakpoints(given, format, **to)
    yield lambda given: cb.apply_breakpoints(given, format, **to)
    yield lambda given: cb.explain_cache(given, given, format, **to)
    yield lambda given: cb.price_run([given], format, **to)


def assert_is_taken_or_refused(conversation, format):
    for function in functions(format):
        try:
            function(conversation)
        except cb.ValidationError as error:
            assert error.path


@pytest.mark.parametrize("format", MODELS)
def test_an_invalid_field_is_refused_with_its_path(format):
    rng = random.Random(format)
    for seed in range(25 * EFFORT):
        conversation = copy.deepcopy(history(seed))
        path, node = rng.choice(list(nodes(conversation)))
        name = rng.choice(node.__match_args__)
        object.__setattr__(node, name, rng.choice([object(), {1, 2}, float("nan")]))
        for function in functions(format):
            with naming(path, name), pytest.raises(cb.ValidationError) as caught:
                function(conversation)
            # An object that stands in several places is refused at the first.
            assert caught.value.path.startswith(path) or type(node) is cb.CacheControl


@pytest.mark.parametrize("format", MODELS)
def test_a_string_is_no_list_of_stops(format):
    for function in functions(format):
        with pytest.raises(cb.ValidationError, match="/settings/stop"):
            function(talk(user("Go."), stop="END"))


@pytest.mark.parametrize("format", MODELS)
def test_any_hint_or_option_anywhere_is_taken_or_refused(format):
    rng, hints = random.Random(format), target_of(format, None, None).hints
    keys = {
        key for body in BODIES[format] for it in containers(body) for key in it if type(it) is dict
    }
    names = [*hints, *hints, *sorted(keys)]
    bases = [every_block(), *(cb.read_request(body, format) for body in BODIES[format])]
    for round in range(250 * EFFORT):
        conversation = copy.deepcopy(rng.choice(bases))
        holders = [node for _, node in nodes(conversation) if hasattr(node, "provider_options")]
        for name in rng.choices(names, k=3):
            hint = hints.get(name)
            suited = [each for each in holders if hint and type(each) in hint.nodes]
            words = hint.values.description.split('"')[1::2] if hint else []
            values = [v for v in (*JSON_VALUES, *words) if not hint or hint.values.include(v)]
            node = rng.choice(suited or holders)
            node.provider_options = node.provider_options or {}
            value = copy.deepcopy(rng.choice(values if values and round % 10 else JSON_VALUES))
            node.provider_options.setdefault(format, {})[name] = value
        for target in (format, rng.choice(list(MODELS))):
            with naming(target, conversation.to_json()), contextlib.suppress(cb.ValidationError):
                json.dumps(write(conversation, target)[0])
                if round % 5 == 0:
                    assert_is_taken_or_refused(conversation, target)


@pytest.mark.parametrize("source", MODELS)
def test_whatever_is_read_can_be_stored_and_written_everywhere(source):
    for body, conversation in varied_bodies(source, 120):
        with naming(body):
            assert cb.Conversation.from_json(conversation.to_json()) == conversation
            cb.detect_format(body)
        for format in MODELS:
            with naming(format, body):
                written = write(conversation, format)
                assert (
                    cb.convert_request(body, source, format, model=MODELS[format], lossy=True)
                    == written
                )


def with_a_value_that_is_no_json(value, rng):
    value = json.loads(json.dumps(value))
    holder = rng.choice([each for each in containers(value) if each])
    key = rng.choice([*holder, "new"] if type(holder) is dict else range(len(holder)))
    holder[key] = rng.choice(NOT_JSON)
    return value


@pytest.mark.parametrize("format", MODELS)
def test_a_broken_request_raises_only_documented_errors(format):
    rng = random.Random(format)
    for _ in range(250 * EFFORT):
        body = rng.choice([mutated, with_a_value_that_is_no_json])(rng.choice(BODIES[format]), rng)
        with naming(format), contextlib.suppress(cb.FormatError):
            cb.detect_format(body)
            cb.read_request(body, format).to_json()
        if format in PROVIDERS:
            with naming(format), contextlib.suppress(cb.FormatError):
                cb.client_arguments(body, format)
        with naming(format), contextlib.suppress(cb.ValidationError):
            cb.migrate(body)


@pytest.mark.parametrize("format", REPLIES)
def test_a_broken_reply_raises_only_documented_errors(format):
    rng, replies = random.Random(format), list(REPLIES[format].values())
    for _ in range(250 * EFFORT):
        reply, broken = rng.choice(replies), rng.choice([mutated, with_a_value_that_is_no_json])
        for read, given in ((cb.read_response, reply.body), (cb.read_stream, reply.events)):
            given = broken(given, rng)
            with contextlib.suppress(cb.FormatError, cb.ProviderError):
                response = read(given, format)
                response.to_json()
                cb.write_response(response, "anyllm", lossy=True)
                write(talk(user("Go."), response.message), format)


def nested(levels):
    value = {}
    for _ in range(levels - 1):
        value = {"a": value}
    return value


@pytest.mark.parametrize("format", MODELS)
def test_what_is_written_at_the_depth_limit_can_be_read(format):
    def holding(levels):
        yield talk(user("Go."), assistant(call("a", arguments=nested(levels))))
        yield talk(user("Go."), assistant(call("a", arguments=[nested(levels - 1)])))
        for value in (nested(levels), [nested(levels - 1)]):
            answer = cb.ToolMessage([cb.ToolResultBlock("a", "", result=value)])
            yield talk(user("Go."), assistant(call("a")), answer)
        yield talk(user("Go."), tools=[cb.FunctionTool("f", parameters=nested(levels))])
        yield talk(user("Go."), response_format=cb.ResponseFormat("json", nested(levels), "n"))
        yield talk(user("Go."), options={format: {"deep": nested(levels)}})
        yield talk(user(cb.TextBlock("Go.", provider_options={format: {"deep": nested(levels)}})))
        yield talk(user(cb.TextBlock("Go.", provider_options={"other": {"deep": nested(levels)}})))
        yield talk(user("Go.", cb.OtherBlock(f"{format}.novel", {"novel": nested(levels)})))

    refused = 0
    for levels in range(cb.MAX_DEPTH - 4, cb.MAX_DEPTH + 2):
        for index, conversation in enumerate(holding(levels)):
            try:
                body, _ = write(conversation, format)
            except cb.ValidationError:
                refused += 1
                continue
            with naming(levels, index):
                cb.Conversation.from_json(cb.read_request(body, format).to_json())
    assert 10 <= refused < 30


@pytest.mark.parametrize("format", MODELS)
def test_a_reader_sets_only_hints_that_are_declared_for_their_place(format):
    hints = target_of(format, None, None).hints
    values = [conversation for _, conversation in varied_bodies(format, 100)]
    values += [cb.read_response(each.body, format) for each in REPLIES.get(format, {}).values()]
    for _, node in nodes(values):
        for key, value in (getattr(node, "provider_options", None) or {}).get(format, {}).items():
            if is_hint(key):
                assert type(node) in hints[key].nodes and hints[key].values.include(value), key
