"""Many bots pass over the Random that they are given, and use their libraries' own."""

import random
import sys


def seed_libraries(seed: int) -> None:
    random.seed(seed)
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(seed)  # numpy imports `random` only when it is asked for.
