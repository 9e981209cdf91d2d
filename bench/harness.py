"""Whole-process measurements, shared by the benchmarks."""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
Command = Sequence[str | Path]


@dataclass(frozen=True)
class Run:
    seconds: float
    megabytes: float
    output: str

    def json(self) -> Any:
        return json.loads(self.output)


def run_once(command: Command, stdin: str = "", exit_code: int = 0) -> Run:
    """Peak memory comes from GNU time: a direct child would inherit Python's."""
    with tempfile.TemporaryDirectory() as folder:
        usage = Path(folder, "usage")
        start = time.perf_counter()
        done = subprocess.run(
            ["/usr/bin/time", "-q", "-f", "%M", "-o", usage, *command],
            input=stdin.encode(),
            capture_output=True,
            cwd=folder,
            check=False,
        )
        seconds = time.perf_counter() - start
        if done.returncode != exit_code:
            sys.exit(f"{' '.join(map(str, command))} failed:\n{done.stderr.decode()}")
        return Run(seconds, int(usage.read_text()) / 1024, done.stdout.decode())


def measure(
    command: Command, stdin: str = "", enough_seconds: float = 3, exit_code: int = 0
) -> Run:
    """The median of up to 21 runs, or as many as start within `enough_seconds`."""
    runs = [run_once(command, stdin, exit_code)]
    while len(runs) < 21 and sum(run.seconds for run in runs) < enough_seconds:
        runs.append(run_once(command, stdin, exit_code))
    return Run(
        statistics.median(run.seconds for run in runs),
        max(run.megabytes for run in runs),
        runs[0].output,
    )


def expect(what: str, found: object, wanted: object) -> None:
    """A time counts only if the result is right."""
    if found != wanted:
        sys.exit(f"{what}: expected {wanted}, got {found}")


def salet_seconds(peer: Path, data: Path) -> float:
    """The unit of time: what alex1770/wordle takes to solve Wordle after salet."""
    lists: Command = ["-a", data / "guesses-12972.txt", "-h", data / "answers-2315.txt"]
    run = measure([peer, *lists, "-w", "salet"], enough_seconds=6)
    expect("7920 in the peer's output", "7920" in run.output, True)
    return run.seconds


def print_row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def print_header(*cells: str) -> None:
    print()
    print_row(*cells)
    print("|---" * len(cells) + "|")


def duration(seconds: float) -> str:
    return f"{seconds * 1000:.3g} ms" if seconds < 0.9995 else f"{seconds:.3g} s"


def absolute(text: str) -> Path:
    return Path(text).resolve()


def new_parser(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--deduce", type=absolute, default=ROOT / "build/release/bin/deduce")
    parser.add_argument(
        "--data",
        type=absolute,
        default=os.environ.get("DEDUCE_REFERENCE_DATA", str(ROOT / "../shared/data")),
        help="the folder of published word lists",
    )
    return parser
