"""A server whose tools return each kind of content."""

from mcp import types
from mcp.server.mcpserver import Audio, Image, MCPServer

server = MCPServer("birds")


@server.tool()
def count(bird: str) -> dict[str, int]:
    """Counts a bird."""
    return {bird: 12}


@server.tool()
def names() -> list[str]:
    return ["heron", "ibis"]


@server.tool()
def photo() -> Image:
    return Image(data=b"\x89PNG\r\n\x1a\n", format="png")


@server.tool()
def song() -> Audio:
    return Audio(data=b"RIFF....WAVE", format="wav")


@server.tool(structured_output=False)
def guide() -> list[types.ContentBlock]:
    text = types.TextResourceContents(uri="file:///guide.md", text="# Herons")
    blob = types.BlobResourceContents(
        uri="file:///map.pdf", blob="JVBERi0x", mimeType="application/pdf"
    )
    return [
        *(types.EmbeddedResource(type="resource", resource=each) for each in (text, blob)),
        types.ResourceLink(type="resource_link", name="more", uri="file:///more.md"),
    ]


@server.tool()
def fail() -> str:
    raise ValueError("no birds")


if __name__ == "__main__":
    server.run()
