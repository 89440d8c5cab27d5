"""No locked phone, second tab or absent host stops a table."""

import asyncio

from crazy_eights.rooms.state import Person, PersonSeat
from crazy_eights.store.rooms import UNJOINED_LIFETIME_MS
from tests.support.site import eventually
from tools.harness.player import new_token

HANDS = ("KH 9H 2C", "QH 3H 4C", "JH 6H 7C")


async def table_of_three(site, **settings):
    players = await site.table("Ann", "Bob", "Cy", seats=3, **settings)
    await site.arrange(players[0].code, *HANDS, top="5H")
    return players


async def vanish(player, witness):
    await player.drop()
    await witness.until(lambda: not witness.seat(player.room["you"])["connected"])


async def test_back_on_another_node_a_player_sees_the_table_and_can_move(site):
    ann, bob, _ = await table_of_three(site)
    await vanish(bob, ann)
    await ann.move("play", card="KH")
    bob = await site.rejoin(bob, node=0)
    assert (bob.messages[0]["sync"], bob.hand, bob.game["top"]) == (True, "QH 3H 4C", "KH")
    assert [event["e"] for event in bob.events] == ["dealt", "played"]
    await bob.move("play", card="3H")


async def test_one_seat_in_two_tabs_on_two_nodes(site):
    ann, bob, cy = await table_of_three(site)
    tab = await site.rejoin(ann, node=1)
    await tab.move("play", card="KH")
    await site.in_step(ann, bob)
    assert (ann.hand, tab.hand, tab.room["you"], ann.room["watchers"]) == ("9H 2C", "9H 2C", 0, [])

    version = bob.v
    await tab.drop()
    await bob.until(lambda: bob.v > version)
    assert bob.seat(0)["connected"]
    await bob.move("play", card="QH")
    await site.in_step(cy)
    await cy.move("play", card="JH")
    await site.in_step(ann)
    await ann.move("play", card="9H")


async def test_after_the_grace_time_a_stand_in_plays_and_hosting_passes_on(site):
    ann, bob, cy = await table_of_three(site)
    await vanish(ann, bob)
    site.clock.advance(29)
    await cy.caught_up()
    assert (cy.game["turn"], cy.room["host"], cy.seat(0)["autoplay"]) == (0, 0, False)

    site.clock.advance(1)
    await bob.until(lambda: bob.game["turn"] == 1)
    played = {"e": "played", "seat": 0, "card": "KH", "suit": "H", "wild": False}
    assert bob.events[-1] == played | {"auto": True}
    assert (bob.room["host"], bob.seat(0)["autoplay"]) == (1, True)


async def test_a_return_stops_the_stand_in_and_an_old_socket_closing_changes_nothing(site):
    ann, bob, cy = await table_of_three(site)
    await vanish(bob, ann)
    site.clock.advance(31)
    await ann.until(lambda: ann.seat(1)["autoplay"])

    old = await site.rejoin(bob, node=1)
    bob = await site.rejoin(bob, node=1)
    await old.drop()
    await eventually(lambda: site.nodes[1].node.admission.sockets == 1)
    site.clock.advance(60)
    await ann.move("play", card="KH")
    await site.in_step(bob, cy)
    for player in (ann, bob, cy):
        assert (player.seat(1)["connected"], player.seat(1)["autoplay"]) == (True, False)
    await bob.move("play", card="3H")


async def test_a_host_who_reloads_stays_host_and_one_who_stays_away_does_not(site):
    ann, bob = await site.table("Ann", "Bob", start=False, preset="basic")
    await vanish(ann, bob)
    site.clock.advance(20)
    ann = await site.rejoin(ann)
    site.clock.advance(20)
    assert await bob.ask("start") == "not_host"

    await site.in_step(bob)
    await vanish(ann, bob)
    site.clock.advance(31)
    await bob.until(lambda: bob.room["host"] == 1)
    await bob.do("start")
    assert bob.room["settings"]["preset"] == "basic"


async def test_a_person_alone_with_bots_is_waited_for(site):
    (ann,) = await site.table("Ann")
    tv = await site.join(ann.code, "TV", node=1, watch=True)
    await vanish(ann, tv)
    site.clock.advance(3600)
    assert (await site.rejoin(ann)).game == ann.game


async def test_somebody_who_waits_is_dealt_in_when_all_the_seated_have_left(site):
    (ann,) = await site.table("Ann", rules={"target": None})
    await site.arrange(ann.code, "KH", "2C", "3C", "4C", top="5H")
    bob = await site.join(ann.code, "Bob")
    await ann.send("leave")
    await bob.until(lambda: bob.game["phase"] == "match_over")
    site.clock.advance(20)
    await bob.until(lambda: bob.room["you"] == 1)
    assert (bob.room["host"], bob.game["match"]) == (1, 2)


async def test_next_game_night_a_guest_takes_a_bots_seat_in_a_lobby_with_no_host(site):
    (ann,) = await site.table("Ann")
    await ann.do("to_lobby")
    await ann.drop()
    await eventually(lambda: not site.nodes[0].node.rooms)
    site.clock.advance(7 * 86_400)
    bob = await site.join(ann.code, "Bob")
    assert (bob.room["you"], bob.room["host"], bob.seat(0)["name"]) == (1, 1, "Ann")
    await bob.do("start")


async def test_a_double_tap_and_a_resend_draw_one_card(site):
    ann, _ = await site.table("Ann", "Bob", seats=2)
    await site.arrange(ann.code, "2C", "3C", top="5H", stock="4S 6S 7S")
    tab, step = await site.rejoin(ann, node=1), ann.game["step"]
    answers = await asyncio.gather(ann.ask("draw", step=step), tab.ask("draw", step=step))
    assert set(answers) == {None, "stale"}

    await ann.drop()
    ann = await site.rejoin(ann, node=1)
    assert (await ann.ask("draw", step=step), ann.hand) == ("stale", "2C 4S")


async def test_rooms_that_nobody_is_in_cost_nothing_and_expire(site):
    tasks = len(asyncio.all_tasks())
    unjoined = await site.create(new_token())
    tables = [await site.table("Ann", "Bob", bot_delay_ms=800, turn_seconds=9) for _ in range(5)]
    for player in site.players:
        await player.drop()

    async def unsubscribed():
        return not await site.redis.pubsub_shardchannels(f"{site.config.key_prefix}*")

    await eventually(lambda: not any(each.node.rooms for each in site.nodes))
    await eventually(unsubscribed)
    await eventually(lambda: len(asyncio.all_tasks()) <= tasks)
    assert not site.clock.alarms

    abandoned, keys = tables[0][0].code, site.nodes[0].services.store.keys
    before = await site.stored(abandoned)
    site.clock.advance(600)
    assert 0 < await site.redis.pttl(keys.room(unjoined)) <= UNJOINED_LIFETIME_MS
    lifetime_s = 30 * 86_400 + (before.room.settings.turn_seconds or 0)
    assert lifetime_s - 600 <= await site.redis.ttl(keys.room(abandoned)) <= lifetime_s
    assert await site.stored(abandoned) == before


async def test_the_seats_of_a_dead_node_show_as_away(site):
    ann, _ = await site.table("Ann", "Bob", start=False)

    def seat_cy_on_a_node_with_no_heartbeat(draft):
        draft.set(people=draft.room.people | {"cy": Person(9, "Cy", "seated", nodes=("dead",))})
        draft.set_seat(2, PersonSeat("cy"))

    await site.rewrite(ann.code, seat_cy_on_a_node_with_no_heartbeat)
    await ann.until(lambda: not ann.seat(2)["connected"])
    assert ann.seat(1)["connected"]


async def test_a_slow_game_keeps_its_room_alive(site):
    ann, _ = await site.table("Ann", "Bob")
    await site.arrange(ann.code, "3H 4H", "2C 3C", top="5H")
    await ann.caught_up()
    key = site.nodes[0].services.store.keys.room(ann.code)
    await site.redis.expire(key, 1000)
    site.clock.advance(60)
    await ann.move("play", card="3H")
    assert await site.redis.ttl(key) > 29 * 86_400
