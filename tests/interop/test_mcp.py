"""A real server of the official SDK, over stdio."""

import asyncio
import json
import sys
from pathlib import Path

import pytest
from mcp import ClientSession, StdioServerParameters, stdio_client
from tests.promises.corpus import MODELS
from tests.shared_data import PROVIDERS

import contentblocks as cb

ARGUMENTS = {"count": {"bird": "heron"}}


async def use_every_tool():
    script = str(Path(__file__).with_name("mcp_server.py"))
    server = StdioServerParameters(command=sys.executable, args=[script])
    async with stdio_client(server) as streams, ClientSession(*streams) as session:
        await session.initialize()
        tools = (await session.list_tools()).tools
        return tools, {
            t.name: await session.call_tool(t.name, ARGUMENTS.get(t.name)) for t in tools
        }


@pytest.fixture(scope="module")
def served():
    tools, results = asyncio.run(use_every_tool())
    return (
        [cb.tool_from_mcp(tool) for tool in tools],
        {name: cb.result_from_mcp(result, name) for name, result in results.items()},
    )


def test_each_kind_of_content_becomes_its_block(served):
    tools, results = served
    assert (tools[0].description, tools[0].parameters["required"]) == ("Counts a bird.", ["bird"])
    assert json.loads(results["count"].content) == {"heron": 12}
    assert results["count"].metadata["mcp"]["structuredContent"] == {"heron": 12}
    assert [block.text for block in results["names"].content] == ["heron", "ibis"]
    assert results["photo"].content == [cb.ImageBlock.from_bytes(b"\x89PNG\r\n\x1a\n", "image/png")]
    assert results["song"].content[0].media_type == "audio/wav"
    text, blob, link = results["guide"].content
    assert (text.source.text, blob.filename) == ("# Herons", "map.pdf")
    assert "file:///more.md" in link.text
    assert results["fail"].is_error and not results["count"].is_error


@pytest.mark.parametrize("format", PROVIDERS)
def test_a_provider_takes_the_tools_and_results(served, format):
    tools, results = served
    names = ["count", "names", "fail"] + ([] if format == "ollama" else ["photo", "guide"])
    calls = cb.AssistantMessage([cb.ToolUseBlock(name, name, {}) for name in names])
    answers = cb.ToolMessage([results[name] for name in names])
    conversation = cb.Conversation([cb.user_message("Go."), calls, answers], tools)
    body, changes = cb.write_request(conversation, format, model=MODELS[format])
    assert "outputSchema" not in json.dumps(body)
    assert not [change for change in changes if "mcp" in change.path]
