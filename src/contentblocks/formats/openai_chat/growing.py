"""An object that arrives in pieces."""

from dataclasses import dataclass, field

from ..wire.values import Wire


@dataclass(slots=True)
class Growing:
    """An object whose text fields arrive in pieces, while its other fields are just set."""

    fields: Wire = field(default_factory=dict)
    pieces: dict[str, list[str]] = field(default_factory=dict)

    def extend(self, piece: Wire, *text_keys: str) -> None:
        for key, value in piece.items():
            if key in text_keys and type(value) is str:
                self.pieces.setdefault(key, []).append(value)
            elif value is not None and (value != "" or key not in self.fields):
                self.fields[key] = value

    def whole(self) -> Wire:
        return self.fields | {key: "".join(texts) for key, texts in self.pieces.items()}
