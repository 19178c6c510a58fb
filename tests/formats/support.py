"""What the tests of the formats share: comparing JSON, the round trip, and seeded mutations."""

import copy
import functools
import json

import jsonschema_rs

import contentblocks as cb

PNG = "iVBORw0KGgr+gA=="
PDF = "JVBERi0xLjcK/oA="
SCHEMA = {"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]}
MODELS = {
    "anthropic": "claude-sonnet-4-5",
    "openai-chat": "gpt-4.1",
    "openai-responses": "gpt-5",
    "gemini": "gemini-3-flash-preview",
    "bedrock": "us.anthropic.claude-sonnet-4-5-20250929-v1:0",
    "ollama": "qwen3",
}

_VALUES = (None, "", [], {}, 0, -1, 1.5, True, False, "x", " ", ["x"], [{}], {"k": None}, [None])
_KEYS = (
    *("extra", "$list", "$$x", "$", "$model", "$as_sent", "", "a/b~", "provider_options"),
    *("type", "id", "name", "role", "text", "content", "cache_control", "index", "status"),
)
_WORDS = ("user", "assistant", "system", "tool", "model", "developer", "function", "text")


def canonical(value):
    """Text that is equal for equal JSON. Unlike `==`, it tells true from 1."""
    return json.dumps(value, sort_keys=True, indent=1)


def cases(table):
    """The (format, name) pairs of a table that is keyed by both."""
    return [(format, name) for format, rows in table.items() for name in rows]


def containers(value):
    """Every dict and list in a JSON value."""
    if isinstance(value, (dict, list)):
        yield value
        for item in value.values() if isinstance(value, dict) else value:
            yield from containers(item)


def shares_values(one, other):
    return not {id(value) for value in containers(one)}.isdisjoint(map(id, containers(other)))


def without(value, *keys):
    if isinstance(value, dict):
        return {key: without(item, *keys) for key, item in value.items() if key not in keys}
    return [without(item, *keys) for item in value] if isinstance(value, list) else value


def blocks_of(conversation, kind):
    return [b for m in conversation.messages for b in m.content_blocks if type(b) is kind]


@functools.cache
def _schema():
    return jsonschema_rs.validator_for(cb.load_schema())


def assert_round_trip(body, format):
    given = copy.deepcopy(body)
    stored = cb.read_request(given, format).to_json()
    assert _schema().is_valid(json.loads(stored))
    written, changes = cb.write_request(cb.Conversation.from_json(stored), format)
    assert json.dumps(given) == json.dumps(body)
    if json.dumps(written, sort_keys=True) != json.dumps(body, sort_keys=True):
        assert canonical(written) == canonical(body)
    assert changes == []


def assert_points_into(body, path):
    """`path` names a value of `body`, or a key that one of its objects lacks."""
    assert path.startswith("/"), "the error has no path"
    *steps, last = [step.replace("~1", "/").replace("~0", "~") for step in path.split("/")[1:]]
    for step in steps:
        body = body[int(step) if isinstance(body, list) else step]
    assert isinstance(body, dict) or int(last) < len(body)


def mutated(value, rng):
    """A copy of `value` with a few keys or items added, dropped, moved or replaced."""
    value = json.loads(json.dumps(value))
    for _ in range(rng.choice((1, 1, 2, 3))):
        node = rng.choice(list(containers(value)))
        (_mutate_object if isinstance(node, dict) else _mutate_array)(node, rng)
    return value


def _mutate_object(node, rng):
    step, new = rng.randrange(5) if node else 0, copy.deepcopy(rng.choice(_VALUES))
    key = rng.choice(list(node) if step else _KEYS)
    if step == 1:
        del node[key]
    elif step == 2:
        node[key] = rng.choice(_WORDS) if key in ("role", "type") else None
    elif step == 3:
        node[key] = type(node[key])()
    else:
        node[key] = new


def _mutate_array(node, rng):
    step = rng.randrange(4) if node else 0
    if step == 0:
        node.append(copy.deepcopy(rng.choice(_VALUES)))
    elif step == 1:
        node.pop(rng.randrange(len(node)))
    elif step == 2:
        node.insert(rng.randrange(len(node) + 1), copy.deepcopy(rng.choice(node)))
    else:
        rng.shuffle(node)


def shown(message):
    """What a reader of `message` sees: its text by kind, and its calls."""
    kinds = {"text": cb.TextBlock, "reasoning": cb.ReasoningBlock, "refusal": cb.RefusalBlock}
    texts = {
        name: "".join(block.text for block in message.content_blocks if type(block) is kind)
        for name, kind in kinds.items()
    }
    return {**texts, "calls": [(call.name, call.arguments) for call in message.tool_calls]}


def assert_deltas_add_up(events, format):
    reader = cb.StreamReader(format)
    deltas = [delta for event in events for delta in reader.feed(event)]
    message = reader.finish().message
    expected = shown(message)
    for kind in ("text", "reasoning", "refusal"):
        assert "".join(delta.text for delta in deltas if delta.kind == kind) == expected[kind]
    pieces = [delta for delta in deltas if delta.kind == "tool_call"]
    assert {delta.call_index for delta in pieces} == set(range(len(message.tool_calls)))
    for index, call in enumerate(message.tool_calls):
        own = [delta for delta in pieces if delta.call_index == index]
        text = "".join(delta.text for delta in own)
        assert [delta.name for delta in own if delta.name] == [call.name]
        assert own[0].call_id in (None, call.id)
        is_verbatim = text in (call.raw_arguments, call.arguments)
        assert is_verbatim or json.loads(text or "{}") == call.arguments


def send(clients, body, format, stream=False):
    client, arguments = clients[format], cb.client_arguments(body, format)
    if format == "gemini":
        method = client.generate_content_stream if stream else client.generate_content
        return method(**{"model": MODELS[format], **arguments})
    if format == "bedrock":
        arguments = {"modelId": MODELS[format], **arguments}
        return (
            client.converse_stream(**arguments)["stream"]
            if stream
            else client.converse(**arguments)
        )
    method = client.chat if format == "ollama" else client.create
    return method(**{**arguments, "stream": True} if stream else arguments)
