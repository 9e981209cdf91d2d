#!/usr/bin/env python3
"""Times the classic helpers, single hints, and the kernels against a plain loop."""

from pathlib import Path

from harness import duration, expect, measure, new_parser, print_header, print_row

CLASSIC_SAMPLES = [
    ("wordle filter", "p 3/t 4/END/e 4/e 1/END/c/a/r/y/s/l/m/o/END/", "inept"),
    ("number answer", "6/4815 1A1B/5716 0A1B/7842 0A1B/4901 0A0B/8585 3A0B/8555 2A1B/", "3585"),
    ("riddle", "bdni,wooood/bind,wrong,wood/", "bind,wood"),
]
HINTS = [
    "wordle hint",
    "wordle hint crane:bygbb",
    "wordle hint --length 8",
    "nerdle hint",
    "mastermind hint --length 7 --colors 10",
    "mastermind hint --length 7 --colors 10 1123456:1A2B",
]


def commands(deduce: Path) -> None:
    print_header("Command", "Time", "Peak MB")
    idle = measure(["true"])
    print_row("none: the measuring alone", duration(idle.seconds), f"{idle.megabytes:.0f}")
    for arguments, lines, answer in CLASSIC_SAMPLES:
        run = measure([deduce, *arguments.split()], lines.replace("/", "\n"))
        expect(arguments, run.output.strip(), answer)
        print_row(f"`{arguments}`, classic sample", duration(run.seconds), f"{run.megabytes:.0f}")
    for arguments in HINTS:
        run = measure([deduce, *arguments.split(), "--json"])
        expect(arguments, len(run.json()["suggestions"]), 5)
        print_row(f"`{arguments}`", duration(run.seconds), f"{run.megabytes:.0f}")


def openers(program: Path, data: Path) -> None:
    lists = [data / "answers-2315.txt", data / "guesses-12972.txt"]
    plain = measure([program, "plain", *lists])
    print_header("Ranking 12,972 openers", "Time", "Ratio")
    print_row("a plain loop, one thread", duration(plain.seconds), 1)
    for threads, name in (("1", "one thread"), ("2", "two threads")):
        fast = measure([program, threads, *lists])
        expect("the best openers", fast.output, plain.output)
        ratio = f"{plain.seconds / fast.seconds:.1f}"
        print_row(f"the kernels, {name}", duration(fast.seconds), ratio)


def main() -> None:
    options = new_parser(__doc__).parse_args()
    commands(options.deduce)
    openers(options.deduce.with_name("rank_openers"), options.data)


if __name__ == "__main__":
    main()
