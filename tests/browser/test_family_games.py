"""The table with other faces, covers, halts, moving hands, places, knockouts and sides."""

from playwright.sync_api import expect

from tests.browser.visitor import PHONE

STOCK = "6C 8C TC 6D 8D 6S 8S"


def names_in_hand(ann):
    labels = ann.page.locator(".hand button").evaluate_all("all => all.map(one => one.ariaLabel)")
    return {label.removesuffix(", playable") for label in labels}


def row_of(ann, name):
    return ann.results.get_by_role("row").filter(has_text=name)


def test_the_colour_game_is_named_by_colour_and_power_and_keeps_its_faces(visitor):
    ann = visitor(size=PHONE, saved={"preferences": {"frenchFaces": True}})
    ann.sit_down("Bob", preset="colours")
    ann.arrange("AH TD JC KS XB", "2C 3C", top="5H", stock=STOCK)
    assert names_in_hand(ann) == {"red 1", "yellow 0", "green skip", "blue +2", "wild +4"}
    ann.click_card("XB")
    expect(ann.status).to_contain_text("You may not while you hold the colour to follow.")
    ann.arrange("TD JC XB", "2C 3C", top="5H", stock=STOCK)
    ann.click_card("XB")
    ann.button("Yellow").click()
    ann.expect_top("wild +4, yellow named")
    ann.expect_accessible()
    ann.page.reload()
    expect(ann.page.locator("[aria-live] p").filter(has_text="Top card")).to_have_text(
        "Top card: wild +4. The colour is yellow."
    )


def test_a_swap_is_shown_to_the_two_and_told_to_a_third_without_their_cards(visitor):
    ann, cy = visitor(size=PHONE), visitor("Cy")
    ann.sit_down("Bob", "Di", preset="party_colours")
    cy.open(f"r/{ann.code}").page.locator(".table").wait_for()
    ann.arrange("7H 2D 3D", "4C", "9S 8S", top="5H", stock=STOCK)
    ann.click_card("7H")
    ann.page.get_by_role("dialog", name="Swap hands with").get_by_text("Di").click()
    ann.expect_hand("8S 9S")
    assert "You swapped hands with Di. You were given the blue 9 and the blue 8." in ann.spoken()
    expect(cy.seat(2).locator(".bubble")).to_have_text("⇄ Ann")
    assert "Ann swapped hands with Di." in cy.spoken()


def test_prsi_halts_and_plays_on_for_places(visitor):
    ann = visitor(size=PHONE)
    bob, di = ann.sit_down("Bob", "Di", preset="prsi")
    ann.arrange("QS", "9H 9D", "AH", top="8H", stock=STOCK, turn=2)
    ann.sees(di, "play", card="AH")
    expect(ann.seat(2)).to_contain_text("Place 1")
    expect(ann.status).to_have_text("You cannot pass the skip on, so you miss this turn.")
    ann.button("Miss my turn").click()
    ann.expect_top("Daus of hearts")
    expect(ann.status).to_have_text("Waiting for Bob…")
    ann.sees(bob, "play", card="9H")
    ann.click_card("QS")
    expect(ann.results).to_contain_text("You take place 2 of 3.")
    expect(row_of(ann, "Bob")).to_contain_text("Place 3")


def test_an_ace_must_be_covered_and_a_reader_may_choose_french_faces(visitor):
    ann = visitor(size=PHONE)
    ann.sit_down("Bob", preset="tschau_sepp")
    ann.arrange("AH TS JD", "7C", top="9H", stock=STOCK)
    assert names_in_hand(ann) == {"ace of roses", "Banner of shields", "Under of bells"}
    ann.click_card("AH")
    expect(ann.status).to_have_text("Cover your card: play an Under.")
    french = visitor(size=PHONE, saved={"preferences": {"frenchFaces": True}})
    french.sit_down("Bob", preset="tschau_sepp")
    french.arrange("TS", "7C", top="9H", stock=STOCK)
    assert names_in_hand(french) == {"ten of spades"}


def test_a_knockout_adds_up_and_the_next_round_goes_on_without_who_is_out(visitor):
    ann = visitor(size=PHONE)
    bob, di = ann.sit_down("Bob", "Di", preset="hundred_and_one")
    ann.arrange("QS", "TS", "AD", top="9H", stock=STOCK, scores=(10, 95, 90))
    ann.click_card("QS")
    expect(ann.results).to_contain_text("Bob is out of the game. Di landed on the target")
    expect(row_of(ann, "You")).to_contain_text("-30\u221240")
    expect(row_of(ann, "Di")).to_contain_text("0+11 = 101 → 0")
    ann.server.run(di.caught_up())
    ann.server.run(di.do("ready", round=di.game["round"]))
    ann.button("Next round").click()
    expect(ann.seat(1)).to_contain_text("Out")
    ann.server.run(bob.caught_up())
    assert (bob.game["hand"], bob.game["out"]) == ([], [1])


def test_the_host_arranges_the_sides_and_partners_win_together(visitor, server):
    ann = visitor(size=PHONE)
    code = server.run(server.site.create(ann.token, rules={"partners": True, "target": None}))
    bob, *_ = (server.run(server.site.join(code, name)) for name in ("Bob", "Cy", "Di"))
    ann.open(f"r/{code}").button("Arrange the sides").click()
    sheet = ann.page.get_by_role("dialog")
    for name in ("Bob", "Cy"):
        sheet.get_by_role("button", name=name).click()
    expect(sheet.get_by_role("region", name="Suns")).to_contain_text("AnnBob")
    ann.button("Done").click()
    ann.button("Deal").click()
    ann.arrange("KS 2S", "3C", "4H", "5C", top="9H", stock=STOCK, turn=2)
    expect(ann.seat(2).get_by_role("img", name="Suns")).to_be_visible()
    ann.sees(bob, "play", card="4H")
    expect(ann.results.get_by_role("heading", level=2)).to_have_text("Your side wins!")
    assert "Game won by: you and Bob." in ann.spoken()
    server.run(bob.caught_up())
    assert (bob.game["scores"], bob.room["tally"]) == ([8, 0, 8, 0], [1, 0, 1, 0])
    ann.open("history")
    expect(ann.page.locator(".past-game .won dt")).to_have_text(["You", "Bob"])
