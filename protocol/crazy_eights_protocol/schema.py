"""Prints the protocol's JSON Schema: `python -m crazy_eights_protocol.schema`."""

import json
from typing import Any

import msgspec

from crazy_eights_protocol import api, cups, learn, offline, online, profile
from crazy_eights_protocol.commands import Command
from crazy_eights_protocol.events import Event
from crazy_eights_protocol.messages import Message, PatchUpdate
from crazy_eights_protocol.record import RoundRecord
from crazy_eights_protocol.replay import Replay
from crazy_eights_protocol.rules import PRESETS
from crazy_eights_protocol.rules_api import RulesQuestion, RulesSummary

_REFERENCE = "#/$defs/{name}"
_BODIES = (
    api.Refused,
    api.RoomCreated,
    api.RoomInfo,
    api.Invite,
    api.Belongings,
    api.Transfer,
    api.Daily,
    api.DailyHistory,
    PatchUpdate,
    *cups.ANSWERS,
    *learn.ANSWERS,
    *online.ANSWERS,
    *profile.ANSWERS,
    offline.OfflinePack,
    offline.OfflineGame,
    RoundRecord,
    Replay,
    RulesSummary,
)


def json_schema() -> dict[str, Any]:
    """What clients send is closed. What servers send is open, so that a release can add to it."""
    (command, *_), sent = msgspec.json.schema_components(
        [Command, RulesQuestion, *cups.REQUESTS, *learn.REQUESTS, *online.REQUESTS],
        ref_template=_REFERENCE,
    )
    (message, event, *_), received = msgspec.json.schema_components(
        [Message, Event, *_BODIES], ref_template=_REFERENCE
    )
    for update in ("Update", "PatchUpdate"):
        received[update]["properties"]["events"]["items"] = {"$ref": "#/$defs/Event"}
    definitions = _opened(received | {"Message": message, "Event": event})
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Crazy Eights wire protocol, version 1",
        "anyOf": [{"$ref": f"#/$defs/{name}"} for name in ("Command", "Message", "PatchUpdate")],
        "$defs": dict(sorted((definitions | sent | {"Command": command}).items())),
        "x-presets": msgspec.to_builtins(PRESETS),
    }


def _opened(schema: Any) -> Any:
    """Adds an `x-future` branch to each list of values or of tagged maps."""
    if isinstance(schema, list):
        return [_opened(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    schema = {key: _opened(value) for key, value in schema.items()}
    if len(schema.get("enum", ())) > 1:
        kind = "string" if isinstance(schema["enum"][0], str) else "integer"
        schema["anyOf"] = [{"enum": schema.pop("enum")}, {"type": kind, "x-future": True}]
    if discriminator := schema.pop("discriminator", None):
        tag = discriminator["propertyName"]
        unknown = {"type": "string", "not": {"enum": list(discriminator["mapping"])}}
        schema["anyOf"].append(
            {"type": "object", "required": [tag], "properties": {tag: unknown}, "x-future": True}
        )
    return schema


if __name__ == "__main__":
    print(json.dumps(json_schema(), indent=2))
