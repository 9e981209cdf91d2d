#!/usr/bin/env python3
"""Times the first hint of Woodle, Jotto, Word Peaks, Fibble and Mathler, and simulates each."""

from harness import (
    Command,
    absolute,
    duration,
    expect,
    measure,
    new_parser,
    print_header,
    print_row,
    run_once,
    salet_seconds,
)

WORD_GAMES = ["woodle", "jotto", "peaks", "fibble"]
OTHER_GAMES = ["mathler --target 42", "mathler --target 7"]


def main() -> None:
    parser = new_parser(__doc__)
    parser.add_argument("--wordle", type=absolute, help="the program of alex1770/wordle")
    options = parser.parse_args()
    answers, guesses = options.data / "answers-2315.txt", options.data / "guesses-12972.txt"

    # The hints go straight after the peer, before the host's load can change.
    salet = salet_seconds(options.wordle, options.data) if options.wordle else None
    games = WORD_GAMES + OTHER_GAMES
    hints = {game: measure([options.deduce, *game.split(), "hint"]).seconds for game in games}
    print_header("Game", "First hint", "Peer's salets", "Games", "Average", "Worst", "Lost")
    for game, seconds in hints.items():
        against: Command = ["--against", answers] if game in WORD_GAMES else []
        played = run_once([options.deduce, *game.split(), "simulate", *against, "--json"]).json()
        in_salets = f"{seconds / salet:.2f}" if salet else "no peer"
        result = f"{played['games']:,}", f"{played['average']:.3f}", played["worst"], played["lost"]
        print_row(f"`{game}`", duration(seconds), in_salets, *result)

    lists: Command = ["--answers", answers, "--guesses", guesses]
    run = measure([options.deduce, "peaks", "solve", *lists, "--json"])
    expect("Word Peaks", (run.json()["total"], run.json()["proven"]), (7246, True))
    print(f"\nWord Peaks is proven at 7246 after {run.json()['guess']} in {duration(run.seconds)}.")


if __name__ == "__main__":
    main()
