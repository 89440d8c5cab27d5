import json
from pathlib import Path

import jsonschema
import msgpack
import pytest

from crazy_eights.node.link import pack
from crazy_eights_protocol.codec import decode_message, encode
from crazy_eights_protocol.events import Passed
from crazy_eights_protocol.rules import Rules, RulesPatch
from crazy_eights_protocol.schema import json_schema
from crazy_eights_protocol.settings import Settings, SettingsPatch

SCHEMA = json.loads((Path(__file__).parents[2] / "protocol" / "schema.json").read_text())


def validator(name):
    return jsonschema.Draft202012Validator({"$ref": f"#/$defs/{name}", "$defs": SCHEMA["$defs"]})


@pytest.fixture
async def messages(site):
    (ann,) = await site.table("Ann", rules={"action_cards": True, "target": None})
    await ann.ask("draw", step=-1, id=1)
    await ann.play_to("match_over")
    return ann.messages


def test_the_committed_schema_is_current():
    assert json.loads(json.dumps(json_schema())) == SCHEMA, (
        "run: python -m crazy_eights_protocol.schema > protocol/schema.json"
    )


@pytest.mark.parametrize(("whole", "patch"), [(Rules, RulesPatch), (Settings, SettingsPatch)])
def test_every_setting_can_be_set(whole, patch):
    assert whole.__struct_fields__ == patch.__struct_fields__


async def test_what_a_server_sends_fits_the_schema_and_both_encoders_agree(messages):
    for message in messages:
        validator("Message").validate(message)
        typed = decode_message(msgpack.packb(message))
        assert msgpack.unpackb(encode(typed)) == msgpack.unpackb(pack(typed)) == message


async def test_a_later_release_may_add_fields_events_values_and_messages(messages):
    sync = messages[0]
    sync["weather"] = "fine"
    sync["events"] = [{"e": "juggled", "balls": 3}, {"e": "passed", "seat": 1, "why": "?"}]
    sync["room"]["settings"]["bots"] = "genius"
    for message in (sync, {"t": "news"}):
        validator("Message").validate(message)

    update = decode_message(msgpack.packb(sync))
    assert (update.events, update.room.settings.bots) == ([Passed(1)], "genius")
    assert decode_message(msgpack.packb({"t": "news"})) is None


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("Message", {"t": "update", "v": 1}),
        ("Event", {"e": "played", "seat": 0}),
        ("Command", {"t": "shout"}),
        ("Command", {"t": "configure", "settings": {"bots": "genius"}}),
    ],
)
def test_the_schema_still_refuses_what_is_wrong(name, value):
    assert not validator(name).is_valid(value)
