"""Reads the C++ declarations of the reports, the rules and the options."""

import re
import sys
from dataclasses import dataclass, replace
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
REPORTS = ROOT / "service/reports.hpp"
HEADERS = [
    *sorted(ROOT.glob("include/deduce/*.hpp")),
    ROOT / "src/formats/classic_format.hpp",
    ROOT / "src/games/description.hpp",
    ROOT / "src/referee/causes.hpp",
    REPORTS,
]

WRAPPERS = {
    "std::vector": "array",
    "std::span": "array",
    "Listing": "array",
    "std::optional": "nullable",
    "Maybe": "maybe",
    "Whole": "whole",
    "Flat": "flat",
}
LEAVES = {
    **dict.fromkeys(["int", "std::size_t", "std::int64_t", "std::uint64_t", "Tally"], "integer"),
    **dict.fromkeys(["char", "std::string_view", "text::Plain", "Message"], "string"),
    **{f"text::{kind.title()}": kind for kind in ("guess", "secret", "remark", "spoiler")},
    "Told": "remark",
    "Ordinal": "ordinal",
    "bool": "boolean",
    "double": "number",
}
UNREPORTED = "(not in reports)"


@dataclass(frozen=True)
class Type:
    """`kind` is a wrapper's with an `item`, a leaf's, or "struct" or "enum" with a `name`."""

    kind: str
    item: "Type | None" = None
    name: str = ""

    @property
    def leaf(self) -> "Type":
        return self.item.leaf if self.item else self

    @property
    def kinds(self) -> list[str]:
        return [self.kind, *(self.item.kinds if self.item else [])]


@dataclass(frozen=True)
class Field:
    key: str  # in JSON
    member: str  # in C++, from its struct
    type: Type
    doc: str


@dataclass(frozen=True)
class Flag:
    name: str
    value: str  # empty for a switch
    help: str
    kind: str  # single, repeated or list
    shapes_game: bool
    member: str = ""  # of `GameOptions`


def sentence(comment: str) -> str:
    text = " ".join(re.sub("///<?", "", comment).split())
    return text[:1].upper() + text[1:] + ("." if text and text[-1] != "." else "")


def renamed(name: str, doc: str) -> tuple[str, str]:
    """A comment that starts like `other`: gives the name in JSON."""
    found = re.match(r"`([\w-]+)`(?:: |\.$)(.*)", doc)
    return (found[1], sentence(found[2])) if found else (name, doc)


class Declarations:
    """The structs and enums, by the layout that clang-format gives them."""

    def __init__(self) -> None:
        self.bodies: dict[str, tuple[list[str], str]] = {}
        self.docs: dict[str, str] = {}
        self.enums: dict[str, list[str]] = {}
        self.qualified: dict[str, str] = {}
        for header in HEADERS:
            text = header.read_text()
            space = "".join(re.findall(r"^namespace (deduce\S*) \{", text, re.MULTILINE)[-1:])
            structs = r"^((?:///.*\n)*)struct (\w+)(?: : ([\w:, ]+))? \{(?:\};|\n((?:.*\n)*?)\};)"
            for doc, name, bases, body in re.findall(structs, text, re.MULTILINE):
                self.bodies[name] = (re.findall(r"(\w+)(?:,|$)", bases), body)
                self.docs[name] = sentence(doc)
                self.qualified[name] = f"{space}::{name}"
            for name, body in re.findall(r"^enum class (\w+) \{((?s:.*?))\};", text, re.MULTILINE):
                values = re.findall(r"(\w+)(?:,|\s*$)(?: *///<(.*))?", body)
                self.enums[name] = [renamed(value, sentence(doc))[0] for value, doc in values]
                self.qualified[name] = f"{space}::{name}"

    def members(self, struct: str) -> list[tuple[str, str, str]]:
        """Each one's C++ type, name and comment."""
        body = re.sub(r"\n {3,}(?:///<)?", " ", self.bodies[struct][1])  # wrapped lines
        member = r"^((?:  ///.*\n)*)  (\w[\w:<> ]*) (\w+)(?: = [^;]*)?;(?: *(///<.*))?$"
        found = re.findall(member, body, re.MULTILINE)
        for line in re.sub(member, "", body, flags=re.MULTILINE).splitlines():
            if not re.match(r"\s*($|//|\}|struct |.*\) const|.*\(not in reports)", line):
                sys.exit(f"{struct} has a line that is neither a field nor a method: {line}")
        return [(kind, name, sentence(before + after)) for before, kind, name, after in found]

    def type_of(self, text: str, place: str) -> Type:
        if wrapped := re.fullmatch(r"([\w:]+)<(?:const )?(.*)>", text):
            if wrapped[1] in WRAPPERS:
                return Type(WRAPPERS[wrapped[1]], self.type_of(wrapped[2], place))
        name = text.split("::")[-1]
        if text in LEAVES:
            return Type(LEAVES[text])
        if name in self.bodies or name in self.enums:
            return Type("struct" if name in self.bodies else "enum", name=name)
        sys.exit(f"{place} is a {text}. Give it a type of reporting.hpp, or mark it {UNREPORTED}.")

    def fields(self, struct: str, hidden: frozenset[str] = frozenset()) -> list[Field]:
        """With those of its bases first. A field replaces a base's field of the same name."""
        own: list[Field] = []
        members = [member for member in self.members(struct) if member[1] not in hidden]
        for text, name, doc in members:
            if UNREPORTED in doc:
                continue
            key, doc = renamed(name, doc)
            spelled = text.replace("Remarks", "std::vector<Message>")
            kind = self.type_of(spelled, f"{struct}::{name}")
            if kind.kind == "flat":
                inner = self.fields(kind.leaf.name)
                own += [replace(field, member=f"{name}.{field.member}") for field in inner]
            else:
                own.append(Field(key, name, kind, doc))
            if text == "Told" or "Remarks" in text:
                details = Type("struct", name="Wording")
                details = Type("maybe", details if text == "Told" else Type("array", details))
                key = f"{key.removesuffix('s')}_details"
                own.append(Field(key, name, details, "The same as data, with `--details`."))
        hidden |= {name for _, name, _ in members}
        inherited = [f for base in self.bodies[struct][0] for f in self.fields(base, hidden)]
        return inherited + own

    def reports(self) -> list[str]:
        """The struct of each verb's report."""
        body = re.search(r"using Body =\s*std::variant<([^>]*)>", REPORTS.read_text())
        return re.findall(r"\w+", body[1]) if body else []

    def body_of(self, struct: str) -> list[Field]:
        """A report leaves it to the envelope to give the fields that every report may have."""
        shared = {field.member for field in self.fields("Envelope")}
        return self.fields(struct, frozenset(shared if struct in self.reports() else ()))

    def reachable(self, *roots: str) -> list[str]:
        """The structs and enums in these, or in any reply, each after those that it uses."""
        order: list[str] = []
        seen: set[str] = set()

        def visit(name: str) -> None:
            if name and name not in seen:
                seen.add(name)
                for field in self.body_of(name) if name in self.bodies else []:
                    visit(field.type.leaf.name)
                order.append(name)

        others = ["GameSummary", "ErrorReport", "ProgressReport"]
        for root in roots or ["Envelope", *self.reports(), *others]:
            visit(root)
        return order

    def rules(self, struct: str = "GameOptions", path: str = "") -> list[Flag]:
        """The members of `GameOptions` but its lists. One without a flag has no help."""
        rules = []
        for text, name, doc in self.members(struct):
            if text.startswith("Flat<"):
                rules += self.rules(text[5:-1], f"{name}.")
            elif flag := re.match(r"`--([\w-]+) ?([^`]*)`: (.*)\.", doc):
                kind = "repeated" if "may be repeated" in doc else "single"
                key, told = flag[1].replace("-", "_"), sentence(flag[3])[:-1]
                rules.append(Flag(key, flag[2], told, kind, True, path + name))
            elif "WordList" not in text:
                rules.append(Flag(renamed(name, doc)[0], "", "", "single", True, path + name))
        return rules

    def flags(self) -> list[Flag]:
        flags = [rule for rule in self.rules() if rule.help]
        table = (ROOT / "service/option_table.cpp").read_text()
        for group, rows in re.findall(r"(\w+)_group = std::to_array((?s:.*?))^\}\);", table, re.M):
            for row in re.split(r"^  \{(?=\")", rows, flags=re.MULTILINE)[1:]:
                name, value, told = re.findall(r'"([^"]*)"', row)[:3]
                kind = re.search(r", (repeated|list)\},\s*$", row)
                shapes_game = group in ("rule", "list")
                flags.append(Flag(name, value, told, kind[1] if kind else "single", shapes_game))
        return flags

    def flags_of(self, verb: str) -> list[Flag]:
        """Those that the verb names, which leaves out the game's."""
        table = (ROOT / "service/verbs/verbs.cpp").read_text()
        row = rf'\.name = "{verb}",(?s:.*?)\.options =\s*options\(((?:\s*"[^"]*",?)+)'
        names = re.findall(r"\w+", re.findall(row, table)[0])
        return [flag for flag in self.flags() if flag.name in names]
