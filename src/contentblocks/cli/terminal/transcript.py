"""Lays a conversation out for a terminal."""

from collections.abc import Iterable

from rich.filesize import decimal

from ... import model as cb
from ...formats.wire.arguments import spaced
from ..reading.reader import Loaded
from .printer import Printer, Span
from .text import counted, safe_lines

_ROLE_COLOURS = {"system": "magenta", "user": "green", "assistant": "blue", "tool": "yellow"}
_MOST_LINES = 12
_MOST_CHARACTERS = 1200
_LONGEST_URL = 200


class Transcript(cb.BlockVisitor[None]):
    """Prints one record. Content stands behind a bar, so that it cannot pass for a heading."""

    def __init__(self, printer: Printer, full: bool) -> None:
        self._printer, self._full = printer, full
        self._bar: Span = ("", "")
        self._in_call = False
        self._results: dict[int, cb.ToolResultBlock] = {}
        """By the identity of the call."""

    def print(self, loaded: Loaded, place: str, *, first: bool) -> None:
        value = loaded.value
        messages: list[cb.Message] = (
            [value.message] if isinstance(value, cb.Response) else value.messages
        )
        if not first:
            self._printer.line()
        self._line((place, "bold"), (f"  {', '.join(_facts_of(value))}", "dim"))
        for tool in (value.tools if isinstance(value, cb.Conversation) else None) or ():
            name = tool.name if isinstance(tool, cb.FunctionTool) else tool.type_name
            self._line(("tool ", "dim"), (name, ""), _mark(tool.cache_control))
        self._results = _results_by_call(messages)
        beside_calls = set(map(id, self._results.values()))
        for index, message in enumerate(messages):
            blocks = [block for block in message.content_blocks if id(block) not in beside_calls]
            if blocks or not message.content_blocks:
                self._message(index, message, blocks)
        self._printer.flush()

    def visit_text(self, block: cb.TextBlock) -> None:
        notes = [_mark(block.cache_control)]
        if block.citations:
            notes.insert(0, (f" [{counted(len(block.citations), 'citation')}]", "dim"))
        self._text(block.text, "", *notes, shorten=self._in_call)

    def visit_refusal(self, block: cb.RefusalBlock) -> None:
        self._line(("refusal", "red"), _mark(block.cache_control))
        self._text(block.text, "", shorten=False)

    def visit_reasoning(self, block: cb.ReasoningBlock) -> None:
        facts = ["reasoning", "redacted" if block.redacted else None, block.signature and "signed"]
        self._label([*facts, block.issuer], block.cache_control)
        if block.text and not block.redacted:
            self._text(block.text, "dim italic")

    def visit_image(self, block: cb.ImageBlock) -> None:
        self._label([block.media_type or "image", _source_of(block.source)], block.cache_control)

    def visit_file(self, block: cb.FileBlock) -> None:
        facts = [block.media_type or "file", block.filename, _source_of(block.source)]
        self._label(facts, block.cache_control)

    def visit_tool_use(self, block: cb.ToolUseBlock) -> None:
        name, mark = (block.name, "bold yellow"), _mark(block.cache_control)
        self._line(("call ", "yellow"), name, (f" {block.id}", "dim"), mark)
        unparsed = block.raw_arguments if block.arguments is None else None
        self._nested([cb.TextBlock(unparsed or spaced(block.arguments))])
        if result := self._results.get(id(block)):
            self._result(result, "")
        else:
            self._line(("no result", "dim"))

    def visit_tool_result(self, block: cb.ToolResultBlock) -> None:
        self._result(block, f" for {block.tool_use_id}, which is no open call")

    def visit_default(self, block: cb.ContentBlock) -> None:
        name = block.type_name if isinstance(block, cb.OtherBlock) else block.type
        text = spaced(block.to_dict())
        self._label([name, _size_of(text)], block.cache_control)
        if self._full:
            self._text(text, "dim")
        elif rendered := cb.render_block(block):
            self._text(rendered, "")

    def _message(self, index: int, message: cb.Message, blocks: Iterable[cb.ContentBlock]) -> None:
        colour = _ROLE_COLOURS[message.role]
        self._bar = ("", "")
        self._printer.line()
        name = f" {message.name}" if message.name else ""
        self._line((message.role, f"bold {colour}"), (name, colour), (f" #{index}", "dim"))
        self._bar = ("| " if self._printer.is_ascii else "│ ", colour)
        for block in blocks:
            self.visit(block)

    def _result(self, block: cb.ToolResultBlock, remark: str) -> None:
        word = ("error", "red") if block.is_error else ("result", "yellow")
        self._line(word, (remark, "red"), _mark(block.cache_control))
        content = block.content
        parts = (
            ([cb.TextBlock(content)] if content else []) if isinstance(content, str) else content
        )
        self._nested(
            parts if block.result is None else [*parts, cb.TextBlock(spaced(block.result))]
        )

    def _nested(self, blocks: Iterable[cb.ContentBlock]) -> None:
        outer = self._bar
        self._bar, self._in_call = (outer[0] + "  ", outer[1]), True
        for block in blocks:
            self.visit(block)
        self._bar, self._in_call = outer, False

    def _label(self, facts: list[str | None], mark: cb.CacheControl | None) -> None:
        self._line((f"[{', '.join(filter(None, facts))}]", "cyan"), _mark(mark))

    def _text(self, text: str, style: str, *notes: Span, shorten: bool = True) -> None:
        shown = text
        if shorten and not self._full:
            shown = "\n".join(text[:_MOST_CHARACTERS].split("\n")[:_MOST_LINES])
        if more := len(text.rstrip()[len(shown) :]):
            notes = ((f" ... {counted(more, 'more character')} (--full)", "dim"), *notes)
        *lines, last = safe_lines(shown.rstrip("\r\n"))
        for line in lines:
            self._line((line, style))
        self._line((last, style), *notes)

    def _line(self, *spans: Span) -> None:
        self._printer.line(spans, self._bar)


def _results_by_call(messages: list[cb.Message]) -> dict[int, cb.ToolResultBlock]:
    """Ids may repeat: a result answers the first open call of the latest message with that id."""
    results: dict[int, cb.ToolResultBlock] = {}
    waiting: dict[str, list[cb.ToolUseBlock]] = {}
    for message in messages:
        asked: dict[str, list[cb.ToolUseBlock]] = {}
        for call in reversed(message.tool_calls):
            asked.setdefault(call.id, []).append(call)
        waiting |= asked
        for block in message.content_blocks:
            if isinstance(block, cb.ToolResultBlock) and waiting.get(block.tool_use_id):
                results[id(waiting[block.tool_use_id].pop())] = block
    return results


def _facts_of(value: cb.Conversation | cb.Response) -> list[str]:
    if isinstance(value, cb.Conversation):
        model = value.settings.model if value.settings else None
        return [counted(len(value.messages), "message"), *filter(None, [model])]
    usage = value.usage.to_dict() if value.usage else {}
    counts = [f"{count:,} {name.replace('_', ' ')}" for name, count in usage.items() if count]
    return ["response", *filter(None, [value.model, value.finish_reason]), *counts]


def _source_of(source: cb.Source) -> str:
    if isinstance(source, cb.Base64Source):
        data = source.data
        return decimal((len(data) - sum(map(data.count, "=\r\n"))) * 3 // 4)
    if isinstance(source, cb.UrlSource):
        return source.url[:_LONGEST_URL] + ("..." if len(source.url) > _LONGEST_URL else "")
    if isinstance(source, cb.FileIdSource):
        return f"file id {source.file_id}"
    return _size_of(source.text)


def _size_of(text: str) -> str:
    return decimal(len(text.encode(errors="surrogatepass")))


def _mark(mark: cb.CacheControl | None) -> Span:
    if mark is None:
        return "", ""
    return f" [cache{f' {mark.ttl}' if mark.ttl else ''}]", "bold magenta"
