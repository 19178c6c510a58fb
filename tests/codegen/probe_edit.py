"""Run in a copy of the checkout whose schema has a new field. It fails unless the field is safe.

The arguments are the field's JSON Pointer in the conversation below, and its value as JSON.
"""

import copy
import json
import sys

import contentblocks as cb

MARK = {"type": "ephemeral"}
IMAGE = {"type": "image", "source": {"type": "base64", "data": "iVBORw0KGgo="}}
PLAIN = {
    "messages": [
        {
            "role": "user",
            "content_blocks": [
                IMAGE | {"media_type": "image/png", "detail": "low"},
                {"type": "text", "text": "What is it?", "cache_control": MARK},
            ],
        },
        {
            "role": "assistant",
            "content_blocks": [
                {"type": "text", "text": ""},
                {"type": "tool_use", "id": "c1", "name": "look", "arguments": {}},
            ],
        },
        {"role": "user", "content_blocks": [{"type": "text", "text": "Well?"}]},
        {
            "role": "tool",
            "content_blocks": [{"type": "tool_result", "tool_use_id": "c1", "content": ""}],
        },
    ],
    "tools": [{"type": "function", "name": "look"}],
    "settings": {"max_tokens": 99},
}


def with_field(pointer, value):
    holder = data = copy.deepcopy(PLAIN)
    *steps, key = pointer.split("/")[1:]
    for step in steps:
        holder = holder[int(step) if step.isdigit() else step]
    holder[key] = value
    return data


def main(pointer, text):
    data = with_field(pointer, json.loads(text))
    edited, plain = cb.Conversation.from_dict(data), cb.Conversation.from_dict(PLAIN)
    assert cb.SCHEMA_ID != "urn:contentblocks:schema:v1"
    assert cb.ImageBlock(cb.UrlSource("u"), "image/png", "low").detail == "low"
    assert cb.Conversation.from_json(edited.to_json(portable=True)).to_dict() == data
    assert cb.migrate(data) == edited
    for format in cb.FORMATS:
        body, changes = cb.write_request(edited, format, model="m", lossy=True)
        assert body == cb.write_request(plain, format, model="m", lossy=True)[0], format
        assert ("unknown-field", pointer) in [(each.code, each.path) for each in changes], format
        assert cb.write_request(cb.read_request(body, format), format)[0] == body, format
        assert text in cb.repair(edited, format, model="m")[0].to_json(), format
    assert text in cb.apply_breakpoints(edited, "anthropic", model="claude-sonnet-4-5").to_json()


if __name__ == "__main__":
    main(*sys.argv[1:])
