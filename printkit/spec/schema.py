"""Derives the JSON Schema of the layout format from the declared fields."""

import inspect
from collections.abc import Iterable, Mapping
from dataclasses import MISSING
from typing import Annotated, Any, Literal, get_args, get_origin

from printkit.spec.fields import Declared, Field, fields_of
from printkit.spec.list_choice import ListChoice
from printkit.spec.markdown import Markdown
from printkit.spec.migrations import OLDER_BLOCK_KEYS, OLDER_LAYOUT_KEYS
from printkit.spec.model import Argument, Blocks, Layout, PerRow, Section, shared_keys
from printkit.spec.positions import Points
from printkit.spec.source import BRITISH
from printkit.spec.use import Use
from printkit.spec.values import DECIMAL, OTHER_SPELLINGS, TRUTH, Condition

Schema = dict[str, Any]
# An editor's YAML parser reads 007 as a number and `no` as a boolean, but printkit accepts both as text.
TEXT: Schema = {"type": ["string", "number", "boolean"]}
PLACEHOLDER: Schema = {"type": "string", "pattern": r"\$"}
RANGE: Schema = {"type": "string", "pattern": r"^-?\d+ *\.\. *-?\d+$"}
BLOCK: Schema = {"$ref": "#/$defs/block"}
LIST_CHOICE: Schema = {"$ref": "#/$defs/list-choice"}
JSON_TYPES = {int: "integer", float: "number", bool: "boolean"}


def _in_any_case(words: Iterable[str]) -> Schema:
    """Returns a schema that matches the words in any letter case, since JSON Schema's patterns have no such flag."""
    spelled = ("".join(f"[{char}{char.upper()}]" if char.isalpha() else char for char in word) for word in words)
    return {"type": "string", "pattern": f"^({'|'.join(spelled)})$"}


# An editor's YAML parser may read `yes`, `2,5` or a number in quotes as a string, but printkit accepts them.
WRITTEN_AS_STRING: dict[type, Schema] = {
    int: {"type": "string", "pattern": "^[-+−]?[0-9]+$"},
    float: {"type": "string", "pattern": f"^[-+]?{DECIMAL}$"},
    bool: _in_any_case(TRUTH),
}


def layout_schema(layout: type[Layout], kinds: Mapping[str, type]) -> Schema:
    one_kind = {
        "type": "object",
        "properties": {
            kind: _or_placeholder(_class_schema(block, OLDER_BLOCK_KEYS.get(kind, {}))) for kind, block in kinds.items()
        },
        "minProperties": 1,
        "maxProperties": 1,
        "additionalProperties": False,
    }
    bare_kind = {"enum": [kind for kind in kinds if _may_be_empty(kinds[kind])]}
    use = _class_schema(Use)
    # The other keys of a `use` are the part's arguments.
    use["anyOf"][0]["additionalProperties"] = True
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "printkit layout",
        **_class_schema(layout, OLDER_LAYOUT_KEYS),
        "$defs": {
            "block": {"anyOf": [one_kind, bare_kind, one_kind | {"properties": {"use": use}}, PLACEHOLDER]},
            "list-choice": _class_schema(ListChoice) | {"type": "object", "minProperties": 1},
        },
    }


def _may_be_empty(declared: type) -> bool:
    return all(field.default is not MISSING for field in fields_of(declared).values())


def _required_unless(declared: type) -> tuple[str, Iterable[str]] | None:
    """Returns a key that is required only if certain other keys are absent, together with those other keys."""
    if issubclass(declared, Layout):
        # A file that is only included needs no sections.
        return "sections", shared_keys(declared)
    return ("blocks", ["from"]) if declared is Section else None


def _class_schema(declared: type, older_keys: Mapping[str, Field] = {}) -> Schema:
    fields = fields_of(declared)
    properties = {key: {**_field_schema(field), "description": field.help} for key, field in fields.items()}
    properties |= {
        key: {**_field_schema(old), "description": old.help, "deprecated": True} for key, old in older_keys.items()
    }
    properties |= {british: properties[key] for british, key in BRITISH.items() if key in properties}
    required = [key for key, field in fields.items() if field.default is MISSING]
    mapping: Schema = {
        "type": "object" if required or declared is Section else ["object", "null"],
        "properties": properties,
        "required": required,
        "additionalProperties": False,
    }
    if required_unless := _required_unless(declared):
        needed, others = required_unless
        mapping["required"] = [key for key in required if key != needed]
        mapping["anyOf"] = [{"required": [needed]}, {"not": {"properties": dict.fromkeys(others, False)}}]
    short_forms = [{"not": {"type": "object"}, **properties[key]} for key, field in fields.items() if field.main]
    short_forms += [LIST_CHOICE for field in fields.values() if field.main and field.takes_list]
    return {"description": inspect.getdoc(declared), **({"anyOf": [mapping, *short_forms]} if short_forms else mapping)}


def _field_schema(field: Field) -> Schema:
    value = _type_schema(field.hint, field)
    return {"anyOf": [value, LIST_CHOICE]} if field.takes_list else value


def _type_schema(hint: Any, field: Field) -> Schema:
    origin, arguments = get_origin(hint), get_args(hint)
    if hint in (str, Markdown, PerRow, Condition):
        return TEXT
    if hint in JSON_TYPES:
        limits = {} if field.low is None else {"minimum": field.low, "maximum": field.high}
        return {"anyOf": [{"type": JSON_TYPES[hint], **limits}, WRITTEN_AS_STRING[hint], PLACEHOLDER]}
    if origin is Annotated and len(arguments) > 2:
        # An editor offers these names, but any text is allowed.
        return {"anyOf": [{"enum": list(arguments[2])}, PLACEHOLDER, {"type": "string"}]}
    if origin is Annotated:
        return {"type": ["string", "number"], "examples": [arguments[1].example]}
    if origin is Literal:
        return _choice_schema(arguments)
    if origin is tuple:
        item = _type_schema(arguments[0], field)
        return _one_or_many({"anyOf": [item, RANGE]} if arguments[0] is int else item)
    if origin is dict:
        return {"anyOf": [{"type": "object", "additionalProperties": _type_schema(arguments[1], field)}, PLACEHOLDER]}
    if hint is Argument:
        return {}
    if hint is Points:
        return {"type": ["array", "string", "number"]}
    if hint is Blocks:
        return _one_or_many(BLOCK)
    if issubclass(hint, Declared):
        return BLOCK if hasattr(hint, "lay_out") else _or_placeholder(_class_schema(hint))
    # Any other type holds the rows of a table, and parses them itself.
    rows: Schema = {"type": ["array", "string"]}
    return {"anyOf": [rows, LIST_CHOICE]} if hint.__name__ in ("Data", "NamedList") else rows


def _choice_schema(choices: tuple[str, ...]) -> Schema:
    """Returns the schema of a choice. An editor offers the usual spellings, and accepts all that printkit does."""
    others = [other for other, usual in OTHER_SPELLINGS.items() if usual in choices]
    switches = [True, False] if "yes" in choices else []
    numbers = [int(choice) for choice in choices if choice.isdigit()]
    return {"anyOf": [{"enum": [*choices, *switches, *numbers]}, _in_any_case([*choices, *others]), PLACEHOLDER]}


def _or_placeholder(mapping: Schema) -> Schema:
    """Widens a mapping's schema to allow a placeholder, which within a part may stand for the whole mapping."""
    forms = (
        [{key: value for key, value in mapping.items() if key != "description"}]
        if "type" in mapping
        else mapping["anyOf"]
    )
    return {"description": mapping["description"], "anyOf": [*forms, PLACEHOLDER]}


def _one_or_many(item: Schema) -> Schema:
    return {"anyOf": [{"type": "array", "items": item}, item]}
