#!/usr/bin/env python3
"""Fits the model's coefficients to a list of answers, and prints them for model.py."""

import argparse
import math
from pathlib import Path

from editions import first_edition
from model import features
from sources import read_sources

RIDGE = 0.3  # keeps a coefficient finite where a feature never goes with an answer
NEWTON_STEPS = 12


def solve(matrix: list[list[float]], vector: list[float]) -> list[float]:
    """Gauss-Jordan elimination; the matrix is positive definite, so it needs no pivoting."""
    rows = [[*row, value] for row, value in zip(matrix, vector, strict=True)]
    for i in range(len(rows)):
        pivot = [value / rows[i][i] for value in rows[i]]
        rows = [[a - row[i] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[i] = pivot
    return [row[-1] for row in rows]


def fit(samples: list[tuple[list[float], bool]]) -> list[float]:
    """Logistic regression by Newton's method."""
    indices = range(len(samples[0][0]))
    coefficients = [0.0 for _ in indices]
    for _ in range(NEWTON_STEPS):
        gradient = [-RIDGE * value for value in coefficients]
        curvature = [[RIDGE * (i == j) for j in indices] for i in indices]
        for values, is_answer in samples:
            chance = 1 / (1 + math.exp(-sum(coefficients[i] * values[i] for i in indices)))
            for i in (i for i in indices if values[i]):
                gradient[i] += (is_answer - chance) * values[i]
                for j in indices:
                    curvature[i][j] += chance * (1 - chance) * values[i] * values[j]
        step = solve(curvature, gradient)
        coefficients = [coefficients[i] + step[i] for i in indices]
    return coefficients


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("answers", type=Path, help="a file of answers, all of one length")
    answers = set(parser.parse_args().answers.read_text("utf-8").lower().split())
    length = len(min(answers))
    words = [word for word in first_edition(read_sources()) if len(word.text) == length]
    coefficients = fit([(list(features(word).values()), word.text in answers) for word in words])
    for name, value in zip(features(words[0]), coefficients, strict=True):
        print(f'    "{name}": {value:.2f},')


if __name__ == "__main__":
    main()
