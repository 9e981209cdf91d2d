#!/usr/bin/env python3
"""Writes all that follows from the declarations of the reports, the rules and the options.

With --check it changes nothing, and fails if a file is out of date. It needs `npm ci` in web.
"""

import json
import re
import subprocess
import sys

import to_cpp
import to_markdown
import to_python
import to_schema
from declarations import ROOT, Declarations

NOTICE = "Made by scripts/schema/generate.py. Change the declarations, and run it again."


def typescript(schema: str) -> str:
    command = ["npx", "json2ts", "--no-additionalProperties", "--style.printWidth=100"]
    command.append(f"--bannerComment=// {NOTICE}")
    return subprocess.check_output(command, input=schema, text=True, cwd=ROOT / "web")


def outputs(declared: Declarations) -> dict[str, str]:
    schema = json.dumps(to_schema.schema(declared, NOTICE), indent=1) + "\n"
    manual = re.split(r"(?m)^<!-- Made by .*\n", (ROOT / "docs/requests.md").read_text())[0]
    return {
        "docs/schema.json": schema,
        "docs/requests.md": f"{manual}<!-- {NOTICE} -->\n{to_markdown.tables(declared)}",
        "python/deduce/_generated.py": f"# {NOTICE}\n{to_python.module(declared)}",
        "service/reports.gen.inc": f"// {NOTICE}\n{to_cpp.reports(declared)}",
        "src/games/rules.gen.inc": f"// {NOTICE}\n{to_cpp.rules(declared)}",
        "web/src/engine/reports.gen.ts": typescript(schema),
    }


def main() -> None:
    for name, text in outputs(Declarations()).items():
        path = ROOT / name
        if path.exists() and path.read_text() == text:
            continue
        if "--check" in sys.argv:
            sys.exit(f"{name} is out of date. Run scripts/schema/generate.py.")
        path.write_text(text)


if __name__ == "__main__":
    main()
