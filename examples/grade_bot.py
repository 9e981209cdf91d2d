#!/usr/bin/env python3
"""Grades a simple Mastermind bot by the exact regret of each move that it makes."""

from statistics import mean

from deduce import Position
from deduce.gym import GuessEnv


def bot(position: Position) -> str:
    """Plays the first code that could be the secret."""
    return next(iter(position.candidates()))


env = GuessEnv("mastermind", colors=5, regret=True)
regrets: dict[int, list[float]] = {}
for seed in range(50):
    env.reset(seed=seed)
    while not env.position.over:
        *_, info = env.step(bot(env.position))
        regrets.setdefault(len(env.position.turns), []).append(info["regret"])

for turn, lost in regrets.items():
    print(f"Turn {turn} loses {mean(lost):.3f} guesses against the best play.")

start = env.game.position()
print(f"The bot takes {start.simulate(bot).cost:.3f} guesses a game.")
print(f"The best strategy takes {start.solve().cost:.3f}.")
