#!/usr/bin/env python3
"""Runs the commands in the console blocks of Markdown files, and compares what they print.

A command is a line that starts with `$ `. The lines under it are its standard output and standard
error together, and a line `...` stands for any number of lines. `deduce` must be on the PATH.
"""

import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path


def examples(markdown: str) -> Iterator[tuple[str, str]]:
    for block in re.findall(r"^```console\n(.*?)^```", markdown, re.DOTALL | re.MULTILINE):
        for example in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
            command, _, shown = example.replace("\\\n", "").partition("\n")
            yield command, shown


def lines_of(text: str) -> list[str]:
    return [line.rstrip() + "\n" for line in text.strip().splitlines()]


def matches(shown: str, printed: str) -> bool:
    pattern = "".join(
        r"(?:.*\n)*" if line == "...\n" else re.escape(line) for line in lines_of(shown)
    )
    return re.fullmatch(pattern, "".join(lines_of(printed))) is not None


def run(command: str, folder: str) -> str:
    return subprocess.run(
        ["bash", "-c", command],
        cwd=folder,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        check=False,
    ).stdout


def main(paths: list[str]) -> int:
    checked = failed = 0
    for path in paths:
        with tempfile.TemporaryDirectory() as folder:
            for command, shown in examples(Path(path).read_text(encoding="utf-8")):
                printed = run(command, folder)
                checked += 1
                if not matches(shown, printed):
                    failed += 1
                    print(f"{path}: $ {command}\n--- shown\n{shown}--- printed\n{printed}")
    print(f"{checked} examples, {failed} wrong")
    return 0 if checked > 0 and failed == 0 else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
