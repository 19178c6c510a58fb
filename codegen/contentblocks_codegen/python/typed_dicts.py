"""Has datamodel-code-generator write the TypedDicts of the JSON form."""

from typing import Any

from ..shapes import (
    Choice,
    Container,
    Definition,
    Free,
    Model,
    Record,
    Scalar,
    Shape,
    Union,
    children,
    reachable,
)


def source(model: Model) -> str:
    import datamodel_code_generator as datamodel  # Slow to load.

    definitions = {f"{name}Dict": _outline(d.shape, d) for name, d in model.definitions.items()}
    text = datamodel.generate(
        {"$defs": definitions},
        input_file_type=datamodel.InputFileType.JsonSchema,
        output_model_type=datamodel.DataModelType.TypingTypedDict,
        target_python_version=datamodel.PythonVersion.PY_311,
        custom_file_header='"""The JSON form of each type, as `to_dict` returns it."""',
        formatters=[],
        skip_root_model=True,
        use_closed_typed_dict=False,
    )
    return str(text)


def _outline(shape: Shape, owner: Definition) -> dict[str, Any]:
    """A schema of structure alone, so that no description or annotation reaches the other tool."""
    match shape:
        case Definition() if _is_alias_loop(shape, owner):
            return {}
        case Definition():
            return {"$ref": f"#/$defs/{shape.name}Dict"}
        case Free() | Scalar():
            return {"type": shape.json_type} if shape.json_type else {}
        case Choice():
            spellable = shape.values and not any(isinstance(v, float) for v in shape.values)
            return {"enum": list(shape.values)} if spellable else {}
        case Container():
            keyword = "items" if shape.json_type == "array" else "additionalProperties"
            return {"type": shape.json_type, keyword: _outline(shape.items, owner)}
        case Union():
            return {"anyOf": [_outline(branch, owner) for branch in shape.branches]}
        case Record():
            # A TypedDict cannot have an empty key.
            stored = [each for each in shape.properties if each is not shape.note and each.key]
            return {
                "type": "object",
                "properties": {each.key: _outline(each.shape, owner) for each in stored},
                "required": [each.key for each in stored if each.required],
            }


def _is_alias_loop(shape: Definition, owner: Definition) -> bool:
    """The other tool leaves out the type of an alias that holds itself."""
    if isinstance(owner.shape, Record):
        return False
    return owner in reachable(shape, by=lambda s: [] if isinstance(s, Record) else children(s))
