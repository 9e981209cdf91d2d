"""The JSON Schema of requests and replies."""

import re
from typing import Any

from declarations import Declarations, Field, Flag, Type

Schema = dict[str, Any]
HIDEABLE = ("guess", "secret", "remark", "spoiler")
TEXT: Schema = {"type": "string"}
NULL: Schema = {"type": "null"}


def public_name(struct: str) -> str:
    return struct.removesuffix("Row")


def verb_of(report: str) -> str:
    return report.removesuffix("Report").lower()


def choices(flag: Flag) -> list[str]:
    return flag.value.split("|") if flag.value[:1].islower() else []


def takes_number(flag: Flag) -> bool:
    return re.fullmatch(r"(N|MB|\d)(\|\w+)*", flag.value) is not None


def reference(name: str) -> Schema:
    return {"$ref": f"#/$defs/{public_name(name)}"}


def array(item: Schema) -> Schema:
    return {"type": "array", "items": item}


def record(properties: dict[str, Schema], required: list[str], doc: str = "") -> Schema:
    described = {"description": doc} if doc else {}
    return {**described, "type": "object", "properties": properties, "required": required}


def is_never_null(outer: Type, inner: Type) -> bool:
    """A hidden secret leaves its list, and a hidden spoiler that may be absent is so."""
    return (outer.kind, inner.kind) in (("array", "secret"), ("maybe", "spoiler"))


def of_type(kind: Type) -> Schema:
    if kind.item:
        item = TEXT if is_never_null(kind, kind.item) else of_type(kind.item)
        if kind.kind == "nullable" and kind.item.kind not in HIDEABLE:
            return {"anyOf": [item, NULL]}
        return array(item) if kind.kind == "array" else item
    if kind.kind in HIDEABLE:
        return {"type": ["string", "null"]}
    return reference(kind.name) if kind.name else {"type": kind.kind.replace("ordinal", "integer")}


def of_fields(fields: list[Field], doc: str) -> Schema:
    def described(field: Field) -> Schema:
        # Beside a reference, a description would make generators copy the type.
        schema = of_type(field.type)
        return schema | {"description": field.doc} if field.doc and "$ref" not in schema else schema

    required = [field.key for field in fields if "maybe" not in field.type.kinds]
    return record({field.key: described(field) for field in fields}, required, doc)


def of_flag(flag: Flag) -> Schema:
    forms: list[Schema] = [{"enum": choices(flag)} if choices(flag) else TEXT]
    if not flag.value:
        forms = [{"type": "boolean"}]
    elif takes_number(flag):
        words = [{"const": word} for word in flag.value.split("|") if word.islower()]
        forms = [{"type": "number"}, *words]
    elif flag.kind == "repeated":
        forms.append(array(TEXT))
    elif flag.kind == "list":
        forms = [reference("WordList")]
    return {"description": f"{flag.help}.", "anyOf": [*forms, NULL]}


def request(declared: Declarations) -> Schema:
    turn = record({"guess": TEXT, "feedback": TEXT}, ["guess", "feedback"])
    fields = {
        "id": {"description": "Anything. It comes back in the reply."},
        "game": TEXT,
        "verb": {"enum": list(map(verb_of, declared.reports()))},
        "turns": array({"anyOf": [TEXT, turn]}),
        "arguments": array(TEXT),
        "input": TEXT,
        "options": reference("Options"),
    }
    return record(fields, ["verb"])


def fields_with_envelope(declared: Declarations, struct: str) -> list[Field]:
    shared = declared.fields("Envelope") if struct in declared.reports() else []
    return declared.body_of(struct) + shared


def schema(declared: Declarations, notice: str) -> Schema:
    weighted = {"type": "array", "items": {"type": ["string", "number"]}, "minItems": 2}
    weights = {"type": "object", "additionalProperties": {"type": "number"}}
    reports = {verb_of(report): reference(report) for report in declared.reports()}
    definitions: dict[str, Schema] = {
        "Request": request(declared),
        "Options": record({flag.name: of_flag(flag) for flag in declared.flags()}, []),
        "WordList": {"anyOf": [TEXT, array({"anyOf": [TEXT, weighted]}), weights]},
        "Reports": record(reports, list(reports), "The report of each verb."),
    }
    for name in declared.reachable():
        if name in declared.enums:
            definitions[name] = {"enum": declared.enums[name]}
        elif name != "Envelope":
            fields = fields_with_envelope(declared, name)
            definitions[public_name(name)] = of_fields(fields, declared.docs[name])
    parts = {"request": "Request", "reports": "Reports", "failure": "ErrorReport"}
    parts["progress"] = "ProgressReport"
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "$comment": notice,
        "title": "Deduce",
        **record({key: reference(name) for key, name in parts.items()}, []),
        "$defs": definitions,
    }
