"""Who may read a file that a command writes."""

import os
import stat
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from ..files.identity import input_status
from ..files.records import STDIN

_OWNER = 0o700


def access_limits(files: Sequence[str], output: str) -> list[os.stat_result]:
    """What keeps others from these inputs: their modes, and their folders that `output` is not in."""
    around_output = set(Path(output).resolve().parents)
    named = [Path(file).resolve() for file in files if file != STDIN]
    folders = {folder for path in named for folder in path.parents} - around_output
    return list(filter(None, map(input_status, [*files, *map(str, folders)])))


def set_permissions(
    draft: str, old: os.stat_result | None, sources: Sequence[os.stat_result]
) -> None:
    """Those of the file that `draft` replaces, or of a new one, but none that `sources` withhold."""
    if old is None:
        os.umask(umask := os.umask(0o077))
        mode = 0o666 & ~umask
    else:
        mode = stat.S_IMODE(old.st_mode)
        _take_owner(draft, old)
        sources = [old, *sources]
    group = os.stat(draft).st_gid
    for source in sources:
        mode &= _allowed_by(source, group)
    os.chmod(draft, mode)


def _take_owner(draft: str, old: os.stat_result) -> None:
    if sys.platform != "win32":
        # Only root can give a file away, but any member can give it to a group.
        for owner, group in ((-1, old.st_gid), (old.st_uid, -1)):
            with suppress(OSError):
                os.chown(draft, owner, group)


def _allowed_by(source: os.stat_result, group: int) -> int:
    if group == source.st_gid:
        return source.st_mode | _OWNER
    others = source.st_mode & stat.S_IRWXO  # To the source, another group is just others.
    return _OWNER | others << 3 | others
