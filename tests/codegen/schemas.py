"""Shorthand for the schemas and data that the generator is tested on."""

from tests.shared_data import ROOT

SCHEMA = ROOT / "schema/contentblocks.schema.json"
PUBLISHED = ["agent-client-protocol", "mcp-2025-06", "mcp-2025-11", "otel-input-messages"]
STRING, INTEGER = {"type": "string"}, {"type": "integer"}
DRAFT_4 = "http://json-schema.org/draft-04/schema#"
DRAFT_7 = "http://json-schema.org/draft-07/schema#"


def record(required=(), **properties):
    closed = {"type": "object", "additionalProperties": False}
    return {**closed, "properties": properties, "required": list(required)}


def tagged(tag, **properties):
    return record(["kind"], kind={"const": tag}, **properties)


def message(role, *blocks):
    return {"role": role, "content_blocks": list(blocks)}
