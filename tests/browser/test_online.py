"""Strangers meet, talk, and keep each other at a distance."""

import re

from playwright.sync_api import expect

from crazy_eights.features.moderation.actions import Announce, Ban
from crazy_eights.features.moderation.bulletin import Bulletin
from crazy_eights.features.moderation.moderating import carry_out
from crazy_eights.features.moderation.reports import Reports
from crazy_eights.features.people.devices import hash_token
from tests.browser.visitor import PHONE, SIDEWAYS
from tests.support.site import eventually

TWO_SEATS = {"online": {"preset": "classic", "seats": 2}}


def test_two_people_play_a_public_match_each_in_their_own_language(visitor, server):
    ann = visitor(size=PHONE, saved=TWO_SEATS).open()
    bernd = visitor(None, size=PHONE, saved=TWO_SEATS, locale="de-AT").open()
    expect(ann.button("Play online")).to_contain_text("People or bots")
    ann.button("Play online").click()
    ann.button("Cancel").click()
    ann.button("Play online").click()
    expect(ann.page.get_by_role("timer")).to_contain_text("bots take any empty seats")
    ann.expect_accessible()
    bernd.button("Online spielen").click()
    ann.arrange("5H 5C", "9H 2D", top="7H")
    bernd.catch_up()
    name = server.run(server.site.stored(ann.code)).room.with_role("seated").popitem()[1].name
    assert re.fullmatch(r"[A-Z][a-z]+ \d{3}", name)

    ann.button("Menu").click()
    expect(ann.button("New game")).to_have_count(0)
    for set_off in (ann.button("Home").click, lambda: ann.page.evaluate("history.back()")):
        set_off()
        question = ann.page.get_by_role("dialog", name="Leave this match?")
        question.get_by_role("button", name="Cancel").click()

    ann.hear_the_table(), bernd.hear_the_table()
    ann.button("React or say").click()
    expect(ann.page.get_by_role("textbox")).to_have_count(0)
    ann.button("Good luck!").click()
    expect(bernd.page.locator(".talk-bubble")).to_have_text("Viel Glück!Ann")
    bernd.button("Reagieren").click()
    bernd.button("Danke!").click()
    expect(ann.page.get_by_role("log")).to_contain_text(f"{name}: Thanks!")

    for player, card in ((ann, "5H"), (bernd, "9H")):
        player.click_card(card)
        ann.catch_up(), bernd.catch_up()
        expect(player.card(card)).to_have_count(0)
    ann.arrange("5C", "2D", top="9C")
    ann.click_card("5C")
    expect(ann.results).to_contain_text(re.compile(r"Your rating 15\d\d ± \d+ \(\+\d+\)"))
    expect(bernd.page.locator(".results")).to_contain_text(re.compile(r"Deine Wertung 14\d\d"))

    ann.button("React or say").click()
    ann.button("Mute, block or report").click()
    ann.button("Report").click()
    ann.expect_accessible()
    ann.button("Send the report").click()
    expect(ann.page.get_by_role("log")).to_contain_text("Your report has gone")
    (report,) = server.run(server.site.nodes[0].context[Reports].all())
    assert (report.about.name, len(report.talk)) == (name, 2)
    ann.button("Mute, block or report").click()
    ann.button("Block").click()
    ann.page.get_by_role("dialog", name=f"Block {name}?").get_by_text("Block", exact=True).click()
    expect(ann.page.get_by_role("list", name="What was said")).to_have_text("Ann Good luck!")
    ann.page.keyboard.press("Escape")
    expect(ann.results.get_by_role("button", name="Find a game")).to_be_visible()

    ann.open().button("More ways").click()
    ann.page.get_by_label("Show me in the monthly table").check()
    expect(ann.page.locator(".online-rows .own")).to_contain_text("Ann")
    ann.expect_accessible()
    ann.button("Unblock").click()
    expect(ann.page.get_by_role("region", name="People you have blocked")).to_have_count(0)


def test_friends_type_with_the_hand_in_reach_and_their_words_stay_text(visitor, server):
    ann = visitor(size=PHONE)
    (bob,) = ann.sit_down("Bob")
    ann.arrange("5H 9S", "2C 3C", top="7H")
    line = "<a href=//example.com>www.example.com</a> " + "w" * 150
    for _ in range(6):
        server.run(bob.do("say", text=line))
    ann.page.reload()
    ann.button("React or say").click()
    panel = ann.page.get_by_role("region", name="Table talk")
    expect(panel.get_by_role("listitem")).to_have_text([f"Bob {line}"] * 6)
    expect(panel.get_by_role("link")).to_have_count(0)
    ann.page.get_by_label("Say something", exact=True).press_sequentially("r t n l?\n")
    server.run(bob.until(lambda: bob.events[-1].get("text") == "r t n l?"))
    expect(ann.page.get_by_role("textbox")).to_have_value("")
    ann.expect_accessible()
    for width, height in (SIDEWAYS, PHONE):
        ann.page.set_viewport_size({"width": width, "height": height})
        ann.page.wait_for_function(
            """() => document.querySelector('.talk-panel').getBoundingClientRect().bottom
                <= document.querySelector('.hand').getBoundingClientRect().top"""
        )
    ann.click_card("5H")
    ann.expect_top("five of hearts")
    server.run(bob.drop())


def test_a_listed_table_is_found_and_joined_and_a_notice_is_shown(visitor, server):
    ann, bob = visitor(), visitor("Bob")
    ann.open(f"r/{server.run(server.site.create(ann.token))}")
    ann.button("Menu").click()
    ann.page.get_by_label("List as an open table").click()
    expect(ann.page.get_by_label("List as an open table")).to_be_checked()
    ann.button("Close").click()
    context = server.site.nodes[0].context

    async def only_ann_is_counted():
        await context[Bulletin].refresh()
        return context[Bulletin].count.people == 1

    server.run(eventually(only_ann_is_counted))
    expect(bob.open().button("Play online")).to_contain_text("1 person is playing")
    bob.button("More ways").click()
    tables = bob.page.get_by_role("region", name="Open tables")
    expect(tables).to_contain_text("Ann’s tableClassic · Free seats: 3 of 4")
    bob.button("Join").click()
    assert bob.code == ann.code

    server.run(carry_out(context, "Olga", Announce("Back at six")))
    notice = ann.page.get_by_role("region", name="Notice")
    expect(notice).to_have_text("Back at six")
    notice.get_by_role("button").click()
    expect(notice).to_have_count(0)
    server.run(carry_out(context, "Olga", Ban(hash_token(bob.token))))
    expect(bob.page.get_by_role("heading", name="You cannot play here for now")).to_be_visible()
    server.run(carry_out(context, "Olga", Announce()))
