"""The C++ that visits each field of a report, and each rule of a game."""

import json

from declarations import Declarations, Field

TRAITS = ("guess", "secret", "remark", "spoiler", "ordinal", "maybe", "whole")


def names_of(declared: Declarations, enum: str) -> str:
    names = ", ".join(map(json.dumps, declared.enums[enum]))
    return (
        f"constexpr auto names_of({declared.qualified[enum]} /*value*/) {{\n"
        f"  return std::to_array<std::string_view>({{{names}}});\n}}\n"
    )


def traits_of(field: Field) -> str:
    traits = [trait for trait in TRAITS if trait in field.type.kinds]
    if field.type.leaf.name == "Wording":
        traits.append("details")
    return ", ".join(f".{trait} = true" for trait in traits)


def reports(declared: Declarations) -> str:
    parts = []
    for name in declared.reachable():
        if name in declared.enums:
            parts.append(names_of(declared, name))
            continue
        visits = "".join(
            f'  visit("{field.key}", value.{field.member}, Traits{{{traits_of(field)}}});\n'
            for field in declared.body_of(name)
        )
        head = f"void visit_fields({declared.qualified[name]}& value, auto&& visit)"
        parts.append(f"{head} {{\n{visits}}}\n")
    return "\n" + "\n".join(parts)


def rules(declared: Declarations) -> str:
    visits = "".join(
        f'  visit(Rule{{"{rule.name}", "{rule.value}", {json.dumps(rule.help)}, '
        f"{json.dumps(rule.kind == 'repeated')}}},\n        options.{rule.member}...);\n"
        for rule in declared.rules()
    )
    enums = [names_of(declared, name) for name in ("Mode", "Vocabulary")]
    visitor = f"void for_each_rule(auto&& visit, auto&... options) {{\n{visits}}}\n"
    return "\n" + "\n".join([*enums, visitor])
