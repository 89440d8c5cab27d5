"""Coverage-guided fuzzing, from a frame's bytes to a room's decision. See docs/reliability.md."""

import sys
import tempfile
from pathlib import Path
from random import Random

import atheris
import msgpack

with atheris.instrument_imports(include=["crazy_eights", "crazy_eights_protocol"]):
    from tools.fuzz.checked_room import CheckedRoom
    from tools.fuzz.monkey import any_command

RULES = dict.fromkeys(["action_cards", "multi_play", "last_card_call", "voluntary_draw"], True)
LOBBY, IN_PLAY = (CheckedRoom(Random(8), seats=3, rules=RULES) for _ in range(2))
IN_PLAY.receive("ann", msgpack.packb({"t": "start"}))


@atheris.instrument_func
def take(frame):
    for prepared in (LOBBY, IN_PLAY):
        prepared.twin(Random(8)).receive("ann", frame)


def main():
    # The decoders are compiled, so coverage cannot lead from noise to a command: start from some.
    with tempfile.TemporaryDirectory() as corpus:
        for seed in range(500):
            Path(corpus, str(seed)).write_bytes(msgpack.packb(any_command(Random(seed), 1, 1)))
        atheris.Setup([*sys.argv, "-max_len=4096", corpus], take)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
