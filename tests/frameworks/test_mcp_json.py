"""MCP's results as JSON. `tests/interop` has a real server."""

import pytest

import contentblocks as cb


def text(words, **more):
    return {"type": "text", "text": words, **more}


@pytest.mark.parametrize(
    ("result", "content", "value"),
    [
        ({"content": []}, "", None),
        ({"content": [], "structuredContent": {"n": 1}}, "", {"n": 1}),
        ({"content": [text("1")], "structuredContent": {"result": 1}}, "1", None),
        (
            {"content": [text("Done.")], "structuredContent": {"n": 1}},
            [cb.TextBlock("Done."), cb.TextBlock('{"n":1}')],
            None,
        ),
        ({"content": [{"type": "hologram", "of": "x"}]}, '{"type":"hologram","of":"x"}', None),
    ],
)
def test_the_model_is_shown_everything_once(result, content, value):
    block = cb.result_from_mcp(result, "c1")
    assert (block.content, block.result) == (content, value)


def test_what_is_for_the_client_is_kept_as_metadata():
    block = cb.result_from_mcp(
        {"content": [text("a", annotations={"priority": 1})], "_meta": {"k": 1}}, "c1"
    )
    assert block.metadata == {"mcp": {"_meta": {"k": 1}}}
    assert block.content[0].metadata == {"mcp": {"annotations": {"priority": 1}}}


@pytest.mark.parametrize(
    ("result", "path"),
    [
        ("ok", ""),
        ({"error": {}}, "/content"),
        ({"content": [{"type": "image"}]}, "/content/0/data"),
    ],
)
def test_what_is_no_result_is_refused_with_its_place(result, path):
    with pytest.raises(cb.FormatError) as caught:
        cb.result_from_mcp(result, "c1")
    assert caught.value.path == path
