"""A finished match, as the server is told of it once it can be reached."""

import msgspec

from crazy_eights.browser.saved import YOU
from crazy_eights.records.read import read_record
from crazy_eights.rooms.effects import MatchEnded
from crazy_eights.rooms.stored.finished import record_json
from crazy_eights_protocol.offline import MAX_OFFLINE_GAME_BYTES, OfflineGame

_ROOM_FOR_ROUNDS = MAX_OFFLINE_GAME_BYTES - 16_384


def report_of(match: MatchEnded, rounds: dict[int, bytes]) -> str | None:
    """JSON, with as many of the last `rounds` as fit. None if the person had left their seat."""
    identities = [player.identity for player in match.players]
    if YOU not in identities:
        return None
    records: list[bytes] = []
    for number in sorted(rounds, reverse=True):
        record = record_json(rounds[number])
        if records and sum(map(len, records)) + len(record) > _ROOM_FOR_ROUNDS:
            break
        records.insert(0, record)
    game = OfflineGame(
        code=match.code,
        match=match.match,
        kind="together" if match.kind == "together" else "solo",
        at_ms=match.at_ms,
        settings=match.settings,
        players=tuple(player.kind for player in match.players),
        you=identities.index(YOU),
        scores=match.scores,
        winner=match.winner,
        against=match.against,
        rounds=tuple(map(read_record, records)),
    )
    return msgspec.json.encode(game).decode()
