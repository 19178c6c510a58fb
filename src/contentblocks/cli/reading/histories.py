"""The lines that a `History` has stored, as the conversation that it resumes."""

from ...history import History
from ...model import Unknown, ValidationError
from ..files.json_text import CUT_OFF
from ..files.kinds import is_canonical_conversation
from ..files.records import Record
from ..findings import BadRecord, Finding
from ..formats import CANONICAL
from ..terminal.text import counted
from .reader import Loaded
from .shapes import Shape


def load_history(record: Record, unknown: Unknown, unique_keys: bool) -> Loaded:
    """Raises `BadRecord`."""
    torn = [part for part in record.parts if _is_torn(part, unique_keys)]
    lines = b"\n" * (record.line - 1) + record.raw  # So that errors have the file's line numbers.
    try:
        conversation = History.resume(lines, unknown=unknown).conversation
    except ValidationError as error:
        raise BadRecord(Finding.of(error)) from None
    notes = [
        Finding("this line was not written to its end", "", "incomplete", "warning", line=part.line)
        for part in torn
    ]
    starts = [at for at, part in enumerate(record.parts) if is_canonical_conversation(part.data)]
    if replaced := starts[-1]:
        message = f"this conversation replaces the {counted(replaced, 'line')} before it"
        notes.append(Finding(message, "", "format", "note", line=record.parts[replaced].line))
    unused = replaced + sum(part.line > record.parts[replaced].line for part in torn)
    message = f"the history no longer has {counted(unused, 'stored line')}; that is left out"
    left_behind = (Finding(message, code="stored-lines", level="omitted"),) if unused else ()
    return Loaded(
        conversation, Shape.CONVERSATION, CANONICAL, notes=tuple(notes), left_behind=left_behind
    )


def _is_torn(line: Record, unique_keys: bool) -> bool:
    """Raises `BadRecord` for a line that is whole, and that commands refuse in any file."""
    try:
        line.parse(unique_keys=unique_keys)
    except BadRecord as error:
        text = line.raw.strip()
        # A cut inside a word or a character gets another error, and leaves no closing brace.
        is_cut = error.findings[0].message.endswith(CUT_OFF) or not text.endswith(b"}")
        if is_cut and text.startswith((b"{", b"\0")):
            return True
        raise BadRecord(*(each._replace(line=line.line) for each in error.findings)) from None
    return False
