"""Time NetHack's steps and resets through nle's low-level interface, and print them as JSON.

Each walk is chosen first, so that it keeps out of walls and answers prompts. Only playing its keys
again is timed, which leaves Python as little to do as it can have.
"""

import argparse
import json
import random
import time
from dataclasses import dataclass
from importlib.metadata import version

from nle import nethack

OBSERVED = ("chars", "blstats", "message")
WALK = 1000
RESETS = 10
ESCAPE = 27
MOVES = {
    ord("k"): (0, -1),
    ord("u"): (1, -1),
    ord("l"): (1, 0),
    ord("n"): (1, 1),
    ord("j"): (0, 1),
    ord("b"): (-1, 1),
    ord("h"): (-1, 0),
    ord("y"): (-1, -1),
}
ROCK = b" |-"


@dataclass(frozen=True)
class Walk:
    """The keys pressed in the game of one seed, and the game turns that they passed."""

    seed: int
    keys: list[int]
    turns: int


def new_game(*observed: str) -> nethack.Nethack:
    """Make a game that records nothing, and is the same on any day."""
    return nethack.Nethack(observation_keys=observed, ttyrec=None, fix_moon_phase=True)


def choose_walk(game: nethack.Nethack, seed: int) -> Walk:
    """Step in random open directions, until the walk is long enough or the game ends."""
    dice = random.Random(seed)
    game.set_initial_seeds(seed, seed)
    chars, status, prompts = game.reset()
    first_turn = last_turn = int(status[nethack.NLE_BL_TIME])
    height, width = chars.shape
    keys: list[int] = []
    while len(keys) < WALK:
        x, y = int(status[nethack.NLE_BL_X]), int(status[nethack.NLE_BL_Y])
        ways = [
            key
            for key, (dx, dy) in MOVES.items()
            if 0 <= x + dx < width and 0 <= y + dy < height
            if int(chars[y + dy, x + dx]) not in ROCK
        ]
        key = ESCAPE if prompts.any() else dice.choice(ways or list(MOVES))
        _, is_over = game.step(key)
        if is_over or status[nethack.NLE_BL_HP] <= 0:
            break
        keys.append(key)
        last_turn = int(status[nethack.NLE_BL_TIME])
    return Walk(seed, keys, last_turn - first_turn)


def time_walk(game: nethack.Nethack, walk: Walk) -> float:
    """Play a walk again, and give the seconds that its steps took."""
    game.set_initial_seeds(walk.seed, walk.seed)
    _, status, _ = game.reset()
    first_turn = int(status[nethack.NLE_BL_TIME])
    step = game.step
    start = time.perf_counter()
    for key in walk.keys:
        step(key)
    seconds = time.perf_counter() - start
    if int(status[nethack.NLE_BL_TIME]) - first_turn != walk.turns:
        raise SystemExit(f"the walk of seed {walk.seed} went another way the second time")
    return seconds


def time_reset(game: nethack.Nethack, count: int) -> float:
    """Give the mean seconds of a reset."""
    start = time.perf_counter()
    for _ in range(count):
        game.reset()
    return (time.perf_counter() - start) / count


def main() -> None:
    """Print the figures of the best round."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20, help="walks in a round")
    parser.add_argument("--rounds", type=int, default=7)
    arguments = parser.parse_args()
    if min(arguments.games, arguments.rounds) < 1:
        parser.error("--games and --rounds must be at least 1")

    scout = new_game("chars", "blstats", "misc")
    walks = [choose_walk(scout, seed) for seed in range(arguments.games)]
    scout.close()

    game = new_game(*OBSERVED)
    rounds = range(arguments.rounds)
    seconds = min(sum(time_walk(game, walk) for walk in walks) for _ in rounds)
    reset_seconds = min(time_reset(game, RESETS * arguments.games) for _ in rounds)
    game.close()

    figures = {
        "version": version("nle"),
        "steps_per_second": sum(len(walk.keys) for walk in walks) / seconds,
        "turns_per_second": sum(walk.turns for walk in walks) / seconds,
        "reset_seconds": reset_seconds,
    }
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
