import json

import pytest

from crazy_eights.records.read import BadRecord, read_record
from crazy_eights_protocol.record import MAX_RECORD_BYTES
from tests.support.records import VERSION_1

TEXT = VERSION_1.read_text(encoding="utf-8")


def edited(old, new):
    assert old in TEXT
    return TEXT.replace(old, new, 1).encode()


RESAVED = {
    "with a byte order mark": TEXT.encode("utf-8-sig"),
    "as UTF-16": TEXT.encode("utf-16"),
    "with CRLF": TEXT.replace("\n", "\r\n").encode(),
    "sorted, escaped and indented": json.dumps(json.loads(TEXT), sort_keys=True, indent=8).encode(),
    "with a point in a whole number": edited('"points": 69', '"points": 69.0'),
    "with a point in its version": edited('"version": 1', '"version": 1.0'),
    "with its target in quotes": edited('"target": 100', '"target": "100"'),
    "with a note": edited('"round": 1', '"note": "What a game", "round": 1'),
    "padded to the limit": TEXT.encode().ljust(MAX_RECORD_BYTES),
}
REFUSED = {
    "at most 1,048,576 bytes": ("oversized", TEXT.encode().ljust(MAX_RECORD_BYTES + 1)),
    "version 4, and this release reads up to 3": ("newer", edited('n": 1', 'n": 4')),
    "rules have swap_hands,": ("newer", edited('"draw_limit"', '"swap_hands": true, "draw_limit"')),
    'rules have scoring "golf"': (
        "newer",
        edited('"draw_limit"', '"scoring": "golf", "draw_limit"'),
    ),
    'powers.7.does "steal"': (
        "newer",
        edited('"draw_limit"', '"powers": {"7": {"does": "steal"}}, "draw_limit"'),
    ),
    "not a JSON object": ("foreign", b"<!doctype html><title>Crazy Eights</title>"),
    'no "format"': ("foreign", b'{"code": "K7M2QX"}'),
    "deep nesting": ("foreign", b"[" * 500_000),
    "huge number": ("foreign", edited("69", "9" * 5000)),
    "line 4, column 14": ("malformed", edited('"round": 1,', '"round": 1,,')),
    "Extra data": ("malformed", TEXT.encode() + b"Sent from my phone"),
    "Save it as UTF-8": ("malformed", TEXT.encode("cp1252", "replace")),
    "$.moves[0].cards[0]": ("malformed", edited('["3C"]', '["1C"]')),
    "$.rules.hand_size": ("malformed", edited('"hand_size": null', '"hand_size": 60')),
    "$.rules.target": ("malformed", edited('"target": 100', '"target": "100 points"')),
    "missing required field `seed`": ("malformed", edited('"seed"', '"sown"')),
}


@pytest.mark.parametrize("how", RESAVED)
def test_a_record_saved_again_reads_the_same(how):
    assert read_record(RESAVED[how]) == read_record(TEXT.encode())


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_its_cause(cause):
    fault, data = REFUSED[cause]
    with pytest.raises(BadRecord) as refusal:
        read_record(data)
    assert refusal.value.fault == fault
    assert cause in str(refusal.value)


def test_a_record_cut_at_any_byte_is_called_truncated():
    whole = TEXT.strip().encode()
    for length in range(len(whole)):
        with pytest.raises(BadRecord, match="is truncated"):
            read_record(whole[:length])
