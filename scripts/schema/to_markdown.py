"""The manual's tables of the reports."""

from declarations import Declarations, Field, Type
from to_schema import HIDEABLE, is_never_null, public_name, verb_of

LEAVES = {"boolean": "true or false", "ordinal": "integer from 1", "string": "text"}


def of_type(declared: Declarations, kind: Type) -> str:
    if kind.kind == "enum":
        return ", ".join(f"`{value}`" for value in declared.enums[kind.name])
    if kind.kind == "struct":
        return f"[{public_name(kind.name)}](#{public_name(kind.name).lower()})"
    if not kind.item:
        return "text or null" if kind.kind in HIDEABLE else LEAVES.get(kind.kind, kind.kind)
    item = "text" if is_never_null(kind, kind.item) else of_type(declared, kind.item)
    if kind.kind == "nullable" and not item.endswith("or null"):
        return f"{item} or null"
    return {"array": f"list of {item}", "maybe": f"{item}; may be absent"}.get(kind.kind, item)


def table(
    declared: Declarations, title: str, struct: str, fields: list[Field], more: str = ""
) -> str:
    cells = [f"`{field.key}` | {of_type(declared, field.type)} | {field.doc}" for field in fields]
    rows = [f"| {row.strip()} |\n" for row in cells]
    doc = f"{declared.docs[struct]} {more}".strip()
    told = f"{doc}\n\n" if doc else ""
    return f"\n### {title}\n\n{told}| Field | Type | Meaning |\n|---|---|---|\n{''.join(rows)}"


def tables(declared: Declarations) -> str:
    reports = declared.reports()
    counted = declared.fields("Counted")
    text = "\n## The fields of each report\n"
    text += table(declared, "Every report", "Envelope", declared.fields("Envelope"))
    text += table(declared, "Reports on a position", "Counted", counted)
    for report in reports:
        fields = declared.body_of(report)
        own = [field for field in fields if field not in counted]
        more = "It is a report on a position." if own != fields else ""
        text += table(declared, f"`{verb_of(report)}`", report, own, more)
    text += "\n## What reports are made of\n"
    parts = set(declared.reachable()) - {*reports, *declared.enums, "Envelope"}
    for name in sorted(parts):
        text += table(declared, public_name(name), name, declared.fields(name))
    return text
