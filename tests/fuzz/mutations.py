"""Seeded mutations of valid input. FUZZ=50 in the environment makes each run 50 times as long."""

import os
import re
from random import Random

SCALE = int(os.environ.get("FUZZ", 1))

NUMBERS = [-1, 0, 1, 2, 3, 4, 5, 13, 14, 25, 108, 144, 2**31, 2**63, -(10**30), 10**400]
WORDS = [
    "",
    " ",
    "0",
    "-1",
    "9" * 5000,
    "٣",
    "²",
    "５ｍ",
    "\0",
    "\ud800",
    "\u202e",
    "%s",
    "{0}",
    "|",
]
WORDS += ["0m", "8z", "9f", "1f", "5m", "55555m", "m", "10", "1S", "10H", "BJ", "LJ", "NT", "A"]
WORDS += ["as", "on", "off", "auto", "pass", "play", "win", "kong", "婆", "<b>", "__class__"]
ODD_VALUES = [None, True, False, 1.5, float("nan"), float("inf"), [], {}, [[]], [None], {"": {}}]


def seeded_rounds(count, name):
    """Yield a separately seeded `Random` for each round, so that a failing round can run alone."""
    return (Random(f"{name} {number}") for number in range(count * SCALE))


def mutate_text(text, rng):
    parts = re.findall(r"\w+|\W", text) if rng.random() < 0.7 else list(text)
    at = rng.randrange(len(parts) + 1)
    here = parts[at : at + 1]
    parts[at : at + 1] = rng.choice(
        [
            [],
            here * rng.choice([2, 5, 300]),
            [rng.choice(WORDS)],
            [rng.choice(WORDS), " ", *here],
            [str(rng.choice(NUMBERS))],
            [rng.choice(parts or WORDS)],
        ]
    )
    return "".join(parts[: at + 1] if rng.random() < 0.1 else parts)


def mutate_json(value, rng):
    """Return a copy of a JSON value with one part changed, usually to something nearly valid."""
    if isinstance(value, dict | list) and value and rng.random() < 0.93:
        copy = value.copy()
        key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
        if rng.random() < 0.1:
            del copy[key]
        elif isinstance(copy, list) and rng.random() < 0.1:
            copy.insert(key, rng.choice(copy))
        else:
            copy[key] = mutate_json(value[key], rng)
        return copy
    if rng.random() < 0.25:
        return rng.choice([*ODD_VALUES, *rng.sample(WORDS, 3), *rng.sample(NUMBERS, 3)])
    if isinstance(value, str):
        return mutate_text(value, rng)
    return not value if isinstance(value, bool) else rng.choice(NUMBERS)


def mutate_bytes(data, rng):
    at = rng.randrange(len(data))
    return data[:at] + rng.randbytes(rng.randrange(3)) + data[at + rng.choice([0, 1, len(data)]) :]
