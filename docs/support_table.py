"""Writes support.md by running the library: `python -m docs.support_table`."""

import importlib
import pkgutil
import re
from pathlib import Path

from tests.switching.build import (
    LONG_MARK,
    MARK,
    MODELS,
    SCHEMA,
    assistant,
    call,
    exchange,
    file,
    image,
    marked,
    result,
    results,
    system,
    talk,
    tool,
    user,
)

import contentblocks as cb
from contentblocks import adapt, formats, serving
from contentblocks.adapt.rules import Rule

PAGE = Path(__file__).with_name("support.md")

INTRODUCTION = """\
<!-- Produced by running the code. Do not edit: run `python -m docs.support_table`. -->

# What each provider takes

Each cell is what `write_request` did with a small conversation that holds the row's content. It
gives the gravest change listed, and the code of its [rule](#rules).

| Word | Meaning |
|---|---|
| kept | Sent with no change listed. |
| adapted | Sent in another shape, with the same meaning. |
| omitted | Left out, since it means nothing to the target. |
| **lost** | The model would miss it. Raises `LossError`, unless `lossy` allows it. |

Much depends on the model, so pass yours to `check`. The tables were made with these:
"""

RULES_INTRODUCTION = """\
## Rules

Each `Change` and `Problem` has one of these as its `code`. Where the kind is "check only", the
writer changes nothing, and the last column says what to do. `repair` mends the rules marked †.
"""


def asking(*blocks):
    return talk(user(*blocks))


def replying(*blocks):
    return talk(user("Go."), assistant(*blocks), user("More."))


def answering(content, **fields):
    return talk(*exchange(result("a", content, **fields)))


def offering(offered):
    return talk(user("Go."), tools=[offered])


def setting(**settings):
    return talk(user("Go."), tools=[tool(), tool("clock")], **settings)


def thinking(issuer, signature="c2ln"):
    return replying(cb.ReasoningBlock("Hm.", signature, issuer), "Yes.")


def linked(url):
    return asking(cb.FileBlock(cb.UrlSource(url)))


def uploaded(issuer):
    return asking(cb.FileBlock(cb.FileIdSource("file-1", issuer)))


def with_options(format, **options):
    return talk(user("Go."), options={format: options})


QUESTION, REPLY, ANSWER = exchange("a")
PLAIN_CALL = talk(QUESTION, REPLY, ANSWER)
SEARCH = cb.OtherBlock("anthropic.server_tool_use", {"id": "s", "name": "web_search", "input": {}})
FOUND = cb.OtherBlock("anthropic.web_search_tool_result", {"tool_use_id": "s", "content": "Rain."})
CITED = cb.TextBlock("Yes.", [cb.Citation(url="https://example.com")])
WORD = "application/vnd.openxmlformats-officedocument.wordprocessingml.document"

# fmt: off
SECTIONS = {
    "Text and turns": {
        "Opening system text": talk(system("Be brief."), QUESTION),
        "Later system text": talk(QUESTION, system("Be brief.")),
        "Several texts in a message": asking("One.", "Two."),
        "Empty text": asking(image(), ""),
        "White space alone": asking(image(), " "),
        "History that opens with a reply": talk(assistant("Welcome."), QUESTION),
        "Speaker's name": talk(cb.UserMessage([cb.TextBlock("Go.")], name="ada")),
        "Refusal": replying(cb.RefusalBlock("No.")),
        "Citation built in code": replying(CITED),
    },
    "Media": {
        "Inline image": asking(image()),
        "Image's `detail`": asking(image(detail="low")),
        "Image at a web URL": asking(cb.ImageBlock(cb.UrlSource("https://example.com/a.png"), "image/png")),
        "Image from the assistant": replying(image()),
        "Inline PDF, unnamed": asking("Go.", file()),
        "PDF at a web URL": linked("https://example.com/a.pdf"),
        "Text document": asking(cb.FileBlock(cb.TextSource("Notes."), "text/plain")),
        "Word document": asking("Go.", file(WORD)),
        "WAV audio": asking(file("audio/wav")),
        "MP4 video": asking(file("video/mp4")),
        "File uploaded to Anthropic": uploaded("anthropic"),
        "File uploaded to OpenAI": uploaded("openai"),
    },
    "Reasoning": {
        "Signed by Claude": thinking("anthropic"),
        "Encrypted by OpenAI": thinking("openai"),
        "Signed by Gemini": thinking("gemini"),
        "Unsigned, from Ollama": thinking("ollama", None),
        "Of unknown origin": thinking(None, None),
    },
    "Calls and results": {
        "Unsigned call, with a text result": PLAIN_CALL,
        "Call id with punctuation": talk(*exchange("fn.add:0")),
        "Call id of 50 characters": talk(*exchange("x" * 50)),
        "Call id used twice": talk(*exchange("a"), *exchange("a")),
        "Arguments that were cut off": talk(QUESTION, assistant(call("a", arguments=None, raw_arguments="{")), ANSWER),
        "JSON result": answering("", result={"n": 1}),
        "Failed result": answering("No such city.", is_error=True),
        "Empty result": answering(""),
        "Image in a result": answering([image()]),
        "PDF in a result": answering([file()]),
        "Results in another order": talk(QUESTION, assistant(call("a"), call("b")), results("b", "a")),
        "Result after a user turn": talk(QUESTION, REPLY, user("Wait."), ANSWER),
        "Call with no result": talk(QUESTION, REPLY, user("Never mind.")),
        "Result with no call": talk(ANSWER, QUESTION),
        "Calls, but no tool list": talk(QUESTION, REPLY, ANSWER, tools=[]),
    },
    "Tools": {
        "Function": offering(tool()),
        "Function without parameters": offering(tool(parameters=None)),
        "Strict function": offering(tool(strict=True)),
        "Name with a dot": offering(tool("files.read")),
    },
    "Settings": {
        "No `max_tokens`": setting(max_tokens=None),
        "`temperature` of 0.5": setting(temperature=0.5),
        "`temperature` of 1.5": setting(temperature=1.5),
        "`top_p`": setting(top_p=0.5),
        "`stop`": setting(stop=["END"]),
        "`tool_choice` none": setting(tool_choice="none"),
        "`tool_choice` required": setting(tool_choice="required"),
        "`tool_choice` of one tool": setting(tool_choice=cb.NamedTool("clock")),
        "`allowed_tools`": setting(allowed_tools=["clock"]),
        "`parallel_tool_calls` off": setting(parallel_tool_calls=False),
        "Reply in any JSON": setting(response_format=cb.ResponseFormat("json")),
        "Reply that fits a schema": setting(response_format=cb.ResponseFormat("json", SCHEMA, "city", strict=True)),
    },
    "Cache marks": {
        "On text": asking(marked("Go.")),
        "On a tool": offering(tool(cache_control=MARK)),
        "On a result": answering("Done.", cache_control=MARK),
        "Five marks": asking(*map(marked, "abcde")),
        "`1h` after `5m`": asking(marked("One."), marked("Two.", LONG_MARK)),
    },
    "One provider's own": {
        "Anthropic's search tool": offering(cb.OtherTool("anthropic.web_search_20250305", {"name": "web_search"})),
        "What it did, in the history": replying(SEARCH, FOUND, "Yes."),
        "Anthropic's `top_k`": with_options("anthropic", top_k=5),
        "Responses' `previous_response_id`": with_options("openai-responses", previous_response_id="resp_1"),
        "Block of a type that none has": asking("Go.", cb.OtherBlock("chart", {})),
    },
}
# fmt: on


def changes(conversation, format):
    _, listed = cb.write_request(conversation, format, model=MODELS[format], lossy=True)
    return [(change.kind, change.code) for change in listed]


def cell(conversation, format):
    # What every call needs is shown once, in its own row.
    usual = [] if conversation is PLAIN_CALL else changes(PLAIN_CALL, format)
    found = [change for change in changes(conversation, format) if change not in usual]
    if not found:
        return "kept"
    kind, code = min(found, key=lambda change: ("lost", "omitted", "adapted").index(change[0]))
    return f"{'**lost**' if kind == 'lost' else kind} `{code}`"


def all_rules():
    modules = [
        module
        for package in (adapt, formats, serving)
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}.")
    ]
    values = (
        value for each in modules for value in vars(importlib.import_module(each.name)).values()
    )
    rules = {value for value in values if isinstance(value, Rule)}
    return sorted(rules, key=lambda rule: (rule.code, rule.cause))


def rule_row(rule):
    def shown(text):
        text = re.sub(r"<\w+>", r"`\g<0>`", text)
        return re.sub(r"\{(\w+)\}", r"*\1*", text)

    code = f"`{rule.code}`{' †' if rule.history else ''}"
    return code, rule.kind or "check only", shown(rule.cause), shown(rule.fix)


def table(heading, rows):
    lines = [f"| {' | '.join(row)} |\n" for row in (heading, *rows)]
    return "".join([lines[0], "|---" * len(heading) + "|\n", *lines[1:]])


def page():
    models = [(f"`{format}`", f"`{model}`") for format, model in MODELS.items()]
    parts = [INTRODUCTION, table(("Format", "Model"), models)]
    for title, cases in SECTIONS.items():
        rows = [(name, *(cell(case, format) for format in MODELS)) for name, case in cases.items()]
        parts += [f"## {title}\n", table(("", *MODELS), rows)]
    rules = table(("Code", "Kind", "Cause", "What is done"), map(rule_row, all_rules()))
    return "\n".join([*parts, RULES_INTRODUCTION, rules])


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
