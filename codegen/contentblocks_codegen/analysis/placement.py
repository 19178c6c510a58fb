"""Refuses an annotation that could do nothing where it stands, which must be a mistake."""

from ..errors import GeneratorError
from ..runtime._pointers import below
from ..shapes import Definition, Field, Model, Record, Scalar, alternatives, is_string
from .features import Features, is_other_text


def check(model: Model, features: Features) -> None:
    for definition in model.definitions.values():
        _check_definition(definition, model, features)
    for record in model.records:
        _check_order(record, model.definitions[record.name])
        _check_note(record, model.definitions[record.name])
        for each in record.properties:
            _check_property(each, record, features)
    if text := features.text:
        required = text.required_fields
        if text not in features.blocks or len(required) != 1 or not is_string(required[0].shape):
            raise GeneratorError(
                model.definitions[text.name].place,
                "the part 'text' needs a block whose one required field is a string.",
            )


def _check_definition(definition: Definition, model: Model, features: Features) -> None:
    shape = definition.shape
    applies = {
        "x-accessor": shape in features.blocks,
        "x-display": shape in features.blocks,
        "x-render": shape in features.blocks,
        "x-positional": isinstance(shape, Record),
        "x-own-prefix": isinstance(shape, Record) and shape.open_tag is not None,
        "x-views": shape is features.message,
        "x-legacy": shape in model.unions,
        "x-role": shape in model.unions,
    }
    _require(applies, definition)


def _check_property(field: Field, record: Record, features: Features) -> None:
    options = alternatives(field.shape)
    is_textual = all(is_string(each) or features.holds_blocks(each) for each in options)
    applies = {
        "x-text": record in features.blocks and (is_textual or is_other_text(field)),
        "x-known": isinstance(field.shape, Scalar) and is_string(field.shape),
        "x-spells": is_string(field.shape) and not field.required,
        "x-exact": is_string(field.shape) and not field.required,
        "x-bytes": is_string(field.shape) and record.required_fields == [field],
    }
    _require(applies, field)


def _check_note(record: Record, definition: Definition) -> None:
    if record.note and record.rest:
        raise GeneratorError(
            definition.place,
            'this object must have "additionalProperties": false, since it holds the note of '
            'the portable form. To take further keys in Python, parse with unknown="keep".',
        )


def _check_order(record: Record, definition: Definition) -> None:
    place = below(definition.place, "x-positional")
    for key in record.positional or ():
        if not any(each.key == key and not each.is_private for each in record.fields):
            message = f"{key!r} is no property that can be passed by position. Restore it."
            raise GeneratorError(place, message)
    follows_optional = False
    for each in record.fields:
        if each.required and each.is_private:
            message = "a private field is left out of what writers see. Make it optional."
            raise GeneratorError(each.place, message)
        if each.required and (follows_optional or not record.is_positional(each)):
            raise GeneratorError(
                below(definition.place, "required"),
                f"{each.key!r} cannot be required: stored documents and the code that builds "
                f"{record.name} do without it. Make it optional.",
            )
        follows_optional = not each.required


def _require(applies: dict[str, bool], owner: Definition | Field) -> None:
    for key, fits in applies.items():
        if key in owner.annotations and not fits:
            raise GeneratorError(below(owner.place, key), f"{key!r} does not apply here.")
