"""What the real Zod exports is put in each provider's dialect."""

import json

import jsonschema_rs
import pytest
from tests.switching.test_dialects import CHAT, as_response, assert_sdk_agrees
from tests.vendoring.commands import run

ZOD = """
const z = require("zod");
const Place = z.object({ name: z.string().min(1), at: z.tuple([z.number(), z.number()]) });
const Trip = z.object({
  from: Place.describe("The start."),
  to: Place,
  seats: z.int().min(1).max(9),
  link: z.url().nullable(),
  by: z.discriminatedUnion("kind", [
    z.object({ kind: z.literal("car") }),
    z.object({ kind: z.literal("train"), number: z.string() }),
  ]),
});
console.log(JSON.stringify(z.toJSONSchema(Trip, { target: process.argv[1], reused: "ref" })));
"""
PLACE = {"name": "Oslo", "at": [59.9, 10.7]}
TRIP = {"from": PLACE, "to": PLACE, "seats": 2, "link": None, "by": {"kind": "car"}}


@pytest.mark.parametrize("draft", ["draft-2020-12", "draft-7"])
@pytest.mark.parametrize("format", ["anthropic", CHAT])
def test_it_stays_strict_and_takes_its_values(node_project, draft, format):
    arrived = as_response(json.loads(run("node", "-e", ZOD, draft, cwd=node_project)), format)
    assert arrived.strict or format == "anthropic"  # which enforces every response format
    assert jsonschema_rs.is_valid(arrived.schema, TRIP)
    assert not jsonschema_rs.is_valid(arrived.schema, TRIP | {"by": {"kind": "boat"}})
    assert_sdk_agrees(arrived.schema, format)
