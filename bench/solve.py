#!/usr/bin/env python3
"""Times exact solves beside the peers whose paths are given, and checks both sides' totals."""

import argparse
import re

from harness import (
    Command,
    Run,
    absolute,
    duration,
    expect,
    measure,
    new_parser,
    print_header,
    print_row,
    salet_seconds,
)

OPENERS = [
    ("salet", False, 7920),
    ("crane", False, 7930),
    ("adieu", False, 8370),
    ("salet", True, 8122),
]
PROOFS = {
    "2315": (2315, 12972, False, "salet", 7920),
    "2315-hard": (2315, 12972, True, "salet", 8122),
    "3158": (3158, 14855, False, "tarse", 11219),
}
PEG_GAMES = [
    ("MM(4,7)", "mastermind solve --colors 7", "p4c7r", 11228),
    ("MM(5,5)", "mastermind solve --length 5 --colors 5", "p5c5r", 13496),
    ("Bulls and Cows", "bulls solve", "bc", 26274),
]
# The peer starts from a stored first guess.
KNUTH = "mastermind simulate --length 5 --colors 8 --strategy worst-case --first 11223"
COLUMNS = ("Total", "Peer", "Deduce", "Ratio", "One thread", "Ratio", "Peak MB")


def ours(options: argparse.Namespace, arguments: Command, total: int, threads: int = 2) -> Run:
    run = measure([options.deduce, *arguments, "--json", "--threads", str(threads)])
    expect(f"{arguments}", (run.json()["total"], run.json().get("proven", True)), (total, True))
    return run


def theirs(command: Command, result: int | str) -> Run:
    run = measure(command)
    printed = re.findall(r"\d+(?:\.\d+)?", run.output)
    expect(f"{result} in the output of {command}", str(result) in printed, True)
    return run


def race(options: argparse.Namespace, name: str, arguments: Command, peer: Run, total: int) -> None:
    both, one = ours(options, arguments, total), ours(options, arguments, total, threads=1)
    cells = [f"{duration(run.seconds)} | {peer.seconds / run.seconds:.0f}" for run in (both, one)]
    print_row(name, total, duration(peer.seconds), *cells, f"{both.megabytes:.0f}")


def wordle(options: argparse.Namespace, answers: int, guesses: int, hard: bool) -> Command:
    return [
        *["wordle", "solve", *(["--hard"] if hard else [])],
        *["--answers", options.data / f"answers-{answers}.txt"],
        *["--guesses", options.data / f"guesses-{guesses}.txt"],
    ]


def wordle_peer(options: argparse.Namespace, opener: str, hard: bool, total: int) -> Run:
    lists = ["-a", options.data / "guesses-12972.txt", "-h", options.data / "answers-2315.txt"]
    return theirs([options.wordle, *lists, *(["-H"] if hard else []), "-w", opener], total)


def openers(options: argparse.Namespace) -> None:
    print_header("Opener", *COLUMNS)
    for opener, hard, total in OPENERS:
        arguments = [*wordle(options, 2315, 12972, hard), "--first", opener]
        name = opener + (", hard mode" if hard else "")
        race(options, name, arguments, wordle_peer(options, opener, hard, total), total)


def proofs(options: argparse.Namespace) -> None:
    unit = salet_seconds(options.wordle, options.data)
    in_units = f"Peer's salets ({duration(unit)} each)"
    print_header("All openers", "Best", "Threads", "Time", in_units, "Peak MB")
    for name in options.proofs:
        answers, guesses, hard, opener, total = PROOFS[name]
        for threads in (2, 1) if name == "2315" else (2,):
            run = ours(options, wordle(options, answers, guesses, hard), total, threads)
            expect(name, run.json()["guess"], opener)
            lists = f"{answers:,} / {guesses:,}" + (", hard mode" if hard else "")
            times = duration(run.seconds), f"{run.seconds / unit:.1f}"
            print_row(lists, f"{opener} {total}", threads, *times, f"{run.megabytes:.0f}")


def pegs(options: argparse.Namespace) -> None:
    print_header("Game", *COLUMNS)
    for name, arguments, rules, total in PEG_GAMES if options.mmstrat else []:
        peer = theirs([options.mmstrat, "-r", rules, "-s", "optimal", "-S"], total)
        race(options, name, arguments.split(), peer, total)
    if options.mastermind:
        peer = theirs([options.mastermind], f"{183775 / 8**5:.4f}")  # it prints the average
        race(options, "Knuth's strategy on MM(5,8)", KNUTH.split(), peer, 183775)


def main() -> None:
    parser = new_parser(__doc__)
    parser.add_argument("--wordle", type=absolute, help="the program of alex1770/wordle")
    parser.add_argument("--proofs", nargs="+", choices=PROOFS, help="instead of single openers")
    parser.add_argument("--mmstrat", type=absolute, help="that of widmaN/mastermind-strategy")
    parser.add_argument(
        "--mastermind", type=absolute, help="that of mikemag/Mastermind, set to Knuth on MM(5,8)"
    )
    options = parser.parse_args()
    if not (options.wordle or options.mmstrat or options.mastermind):
        parser.error("give the path of at least one peer")
    if options.wordle:
        (proofs if options.proofs else openers)(options)
    if options.mmstrat or options.mastermind:
        pegs(options)


if __name__ == "__main__":
    main()
