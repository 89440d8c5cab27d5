from msgspec import to_builtins

from crazy_eights_protocol.rules import PRESETS, Power

WILD = to_builtins(Power(wild=True, points=50))


async def test_presets_come_with_their_tables_of_powers(site):
    presets = (await site.request("GET", "/api/presets")).json()
    assert list(presets) == list(PRESETS)
    assert (presets["classic"]["powers"], presets["classic"]["rules"]["powers"]) == (
        {"8": WILD},
        None,
    )
    assert presets["mau_mau"]["powers"]["J"] == WILD


async def test_rules_are_explained_or_refused_before_they_are_set(site):
    asked = {"preset": "mau_mau", "seats": 6, "rules": {"powers": {"KH": {"wild": True}}}}
    answer = (await site.request("POST", "/api/rules", json=asked)).json()
    assert (answer["powers"], answer["packs"], answer["rules"]["pack"]) == ({"KH": WILD}, 2, 32)
    asked["rules"]["packs"] = 1
    asked["seats"] = 7
    refused = await site.request("POST", "/api/rules", json=asked)
    assert (refused.status_code, refused.json()["error"]["cause"]) == (400, "too_few_cards")


async def test_a_variant_is_played_recorded_and_replayed_at_twelve_seats(site):
    (ann,) = await site.table(
        "Ann", preset="pesten", seats=12, bots="crazy", rules={"countdown": 2, "finish_on": "any"}
    )
    assert (ann.room["powers"]["X"]["cards"], ann.game["levels"]) == (5, [2] * 12)
    await ann.play_to("match_over")
    path = f"/api/rooms/{ann.room['code']}/rounds/1"
    record = (await site.request("GET", path)).json()
    replay = (await site.request("GET", f"{path}/replay")).json()
    assert (record["version"], len(record["hands"])) == (3, 12)
    assert (replay["powers"], replay["frames"][-1]["levels"]) == (
        ann.room["powers"],
        ann.game["levels"],
    )


async def test_rules_keep_their_name_until_they_change_or_it_would_offend_strangers(site):
    named = {"preset": "mau_mau", "rules": {"hand_size": 4}, "rules_name": " Omas\u202e  Regeln "}
    (ann,) = await site.table("Ann", start=False, **named)

    async def title_after(**settings):
        await ann.do("configure", settings=settings)
        return (await site.request("GET", f"/api/rooms/{ann.code}")).json()["game"]

    title = {"preset": "mau_mau", "house_rules": True, "rules_name": "Omas Regeln"}
    assert await title_after(rules={"target": 200}) == title
    plain = {"preset": "mau_mau", "house_rules": False, "rules_name": None}
    assert await title_after(rules={"hand_size": 5}) == plain
    assert (await title_after(rules_name="Fuck it"))["rules_name"] == "Fuck it"
    assert await title_after(listed=True) == plain
