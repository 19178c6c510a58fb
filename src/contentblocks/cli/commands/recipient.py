"""What `check` and `cache` make of `--from`, `--to`, `--model` and `--vendor`."""

from dataclasses import dataclass

import click

from ...model import Unknown
from ..findings import BadRecord, Finding
from ..formats import AUTO, CANONICAL
from ..reading.loader import Loader
from ..reading.reader import Loaded, Reader

_NO_PROVIDER = "name the provider whose rules apply, such as --to anthropic"


@dataclass(frozen=True, slots=True)
class Recipient:
    """The provider that records are meant for, and how they are read for it."""

    loader: Loader
    format: str | None
    """None where it is each record's own."""
    model: str | None
    vendor: str | None

    @classmethod
    def of(
        cls,
        source: str,
        at: str | None,
        unknown: Unknown,
        target: str | None,
        model: str | None,
        vendor: str | None,
        *,
        unique_keys: bool = False,
        unique_ids: bool = False,
    ) -> "Recipient":
        target = target or source
        if target == CANONICAL:
            raise click.UsageError(_NO_PROVIDER)
        reader = (
            Reader(source, model, vendor) if target == source else Reader(source, unknown=unknown)
        )
        loader = Loader(
            reader, at, wants_requests=True, unique_keys=unique_keys, unique_ids=unique_ids
        )
        return cls(loader, None if target == AUTO else target, model, vendor)

    def format_for(self, loaded: Loaded) -> str:
        """Raises `BadRecord` for a canonical record, unless the provider was named."""
        if (format := self.format or loaded.format) == CANONICAL:
            raise BadRecord(Finding(f"the record is canonical; {_NO_PROVIDER}", code="format"))
        return format
