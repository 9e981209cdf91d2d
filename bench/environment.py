#!/usr/bin/env python3
"""Counts the steps a second of the Gymnasium environments. Run it with scripts/python."""

import time
from typing import Any

import gymnasium
import numpy as np
from harness import expect, new_parser, print_header, print_row

STEPS = 100_000


def steps_a_second(name: str, steps: int, **options: Any) -> float:
    """Plays random legal guesses. The time takes in resets and wrappers, but not the choosing."""
    env = gymnasium.make(f"deduce.gym:deduce/{name}-v0", **options)
    generator = np.random.default_rng(1)
    _, info = env.reset(seed=1)
    seconds = 0.0
    for _ in range(steps):
        action = generator.choice(np.flatnonzero(info["action_mask"]))
        start = time.perf_counter()
        _, _, terminated, truncated, info = env.step(action)
        legal = info["legal"]
        if terminated or truncated:
            _, info = env.reset()
        seconds += time.perf_counter() - start
        expect("the guess is legal", legal, True)
    return steps / seconds


def main() -> None:
    data = new_parser(__doc__).parse_args().data
    published = {"answers": data / "answers-2315.txt", "guesses": data / "guesses-12972.txt"}
    cases: list[tuple[str, str, dict[str, Any]]] = [
        ("Wordle", "Wordle", {}),
        ("Wordle, 2,315 / 12,972", "Wordle", published),
        ("Wordle, hard mode", "Wordle", {"hard": True}),
        ("Wordle, four boards", "Wordle", {"boards": 4}),
        ("Nerdle", "Nerdle", {}),
        ("Mastermind", "Mastermind", {}),
    ]
    print_header("Environment", "Steps a second")
    for title, name, options in cases:
        print_row(title, f"{steps_a_second(name, STEPS, **options):,.0f}")


if __name__ == "__main__":
    main()
