"""Published schemas and Zod's exports give packages that other tools find clean."""

import json
import sys

import pytest
from tests.codegen.schemas import PUBLISHED
from tests.shared_data import shared
from tests.vendoring.commands import bare_python, contentblocks, run

ZOD = """
const z = require("zod");
const Step = z.object({ name: z.string(), get then() { return z.array(Step).optional(); } });
const Plan = z.object({
  type: z.literal("plan"),
  id: z.uuid(),
  owner: z.email().nullable(),
  due: z.iso.datetime().optional(),
  size: z.int().min(1).multipleOf(5),
  level: z.enum(["low", "high"]).default("low"),
  scores: z.record(z.string(), z.number()),
  place: z.tuple([z.number(), z.number()]),
  steps: z.array(Step),
  goal: z.union([z.string(), z.object({ a: z.string() }), z.object({ b: z.string() })]),
}).meta({ "x-render": "Plan {id}" });
console.log(JSON.stringify(z.toJSONSchema(Plan, { target: process.argv[1] })));
"""
PLAN = {
    "type": "plan",
    "id": "123e4567-e89b-42d3-a456-426614174000",
    "owner": "team@example.com",
    "size": 5,
    "level": "low",
    "scores": {"a": 1},
    "place": [1, 2],
    "steps": [{"name": "a", "then": [{"name": "b"}]}],
    "goal": {"b": "x"},
}


def tsc(node_project, file):
    return run(
        node_project / "node_modules/.bin/tsc", "--strict", "--noEmit", file, cwd=file.parent
    )


@pytest.mark.parametrize("name", PUBLISHED)
def test_a_published_schema_passes_mypy_ruff_and_tsc(node_project, tmp_path, name):
    contentblocks(
        "generate", "--out", tmp_path / "model", "--schema", shared(f"data/schemas/{name}.json")
    )
    assert "Success" in run(sys.executable, "-m", "mypy", "--strict", "model", cwd=tmp_path)
    run(sys.executable, "-m", "ruff", "check", "--isolated", "model", cwd=tmp_path)
    assert tsc(node_project, tmp_path / "model/typescript/contentblocks.ts") == ""


@pytest.mark.parametrize("target", ["draft-2020-12", "draft-7"])
def test_a_block_is_given_as_zod_exports_it(node_project, tmp_path, target):
    (tmp_path / "plan.json").write_text(run("node", "-e", ZOD, target, cwd=node_project))
    assert (
        "Warning"
        not in contentblocks(
            "vendor", tmp_path / "blocks", "--extend", tmp_path / "plan.json"
        ).output
    )
    source = f"""
import blocks as cb
plan = cb.content_block_from_dict({PLAN})
print(type(plan).__name__, plan.steps[0].then[0].name, plan.to_dict() == {PLAN})
print(cb.write_request(cb.Conversation([cb.UserMessage([plan])]), "gemini")[0]["contents"][0]["parts"])
print(*(error.path for error in cb.list_errors({PLAN | {"size": 6, "owner": "x"}}, "ContentBlock")))
"""
    expected = ["PlanBlock b True", str([{"text": f"Plan {PLAN['id']}"}]), "/owner /size"]
    assert bare_python(source, tmp_path).splitlines() == expected


@pytest.mark.parametrize("length", [42, 200, 5000])
def test_a_long_tag_does_not_break_tsc(node_project, tmp_path, length):
    tag = ("acme.support_ticket_" * length)[:length]
    block = {
        "title": "Ticket",
        "type": "object",
        "properties": {"type": {"const": tag}},
        "required": ["type"],
    }
    (tmp_path / "ticket.json").write_text(json.dumps(block))
    contentblocks("generate", "--out", tmp_path / "model", "--extend", tmp_path / "ticket.json")
    narrows = 'export const f = (b: ContentBlock): string => (b.type === "text" ? b.text : "");\n'
    (tmp_path / "main.ts").write_text(
        'import type { ContentBlock } from "./model/typescript/contentblocks";\n'
        'export const other: ContentBlock = { type: "acme.other" };\n' + narrows * (length <= 200)
    )
    assert tsc(node_project, tmp_path / "main.ts") == ""
