"""Asks a generated package in every way whether it accepts some data."""

import json

from tests.formats.support import without


def verdict(package, kind, data):
    """Checks that all five passes and the explanation agree, and that valid data comes back."""
    untouched = exactly(data)
    valid = package.is_valid(data, kind)
    errors = list(package._base.faults(kind, data))
    assert valid == (not errors)
    try:
        built = package._base.decode(kind, data)
    except package.ValidationError as error:
        assert str(error) == str(errors[0])
        return False
    assert valid and exactly(data) == untouched
    assert not list(package._base.faults(kind, built, built=True))
    text = []
    package._base.writers()[kind](built, text)
    written = package._base.encode(kind, built)
    # Random `raw_arguments` seldom spell the arguments beside them, and are then not written.
    assert exactly(without(written, "raw_arguments")) == exactly(without(data, "raw_arguments"))
    assert package._base.decode_json(kind, "".join(text)) == package.checked_copy(built, kind)
    assert exactly(json.loads("".join(text))) == exactly(written)
    return True


def exactly(value):
    """Equal as JSON values are: 1.0 is 1, but True is not."""
    if isinstance(value, dict):
        return {key: exactly(item) for key, item in value.items()}
    if isinstance(value, list):
        return [exactly(item) for item in value]
    return isinstance(value, bool), value
