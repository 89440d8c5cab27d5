from importlib import import_module

import pytest

from crazy_eights.names.decency import (
    is_decent,
    look_to_strangers,
    made_up_name,
    name_for_strangers,
)
from crazy_eights.rooms.names import unique_name

LOCALES = "en_US en_GB en_IN de_DE nl_NL fr_FR es_ES es_MX pt_BR ru_RU ar_AA"
MERELY_CONTAIN_ONE = """
    Scunthorpe, Penistone, Cockburn, Hancock, Dickens, Dick, Cassandra, Titus, Essex, Sexton,
    Analise, Ana L., Shital, Matsushita, Nazim, Cummings, Van Dyke, Bassett, Marschall, Fickert,
    Conchita, Constance, Culver, Computadora, Lulu, Kutlu, Mama, Grandpa Joe, Peter, Péter, Anita,
    María del Carmen, Pik Dame, McCoy, DeShawn, J. R. R., Ann 2, Player 1, R2D2, Суворов, Глеб,
    Сукачёв, Мандарин, كسّاب, 美咲, 🦊,
    Kike García, Semen Petrov, Alan Cumming, Jan De Cock, Sam 455, Yury, Paddy, Ann!, Wang Fang, Gay
"""
OBSCENE = """
    fuck, FUCK YOU, FuckYou, fuck_you, xXfuckXx, f.u.c.k, s h i t, sh1t, $hit, shiiit, asssss, fück,
    \uff43\uff55\uff4e\uff54,
    cu\u200dnt, cunt69, BigCock, n1gger, Hitler, blow job, 🖕, Arschloch, Scheiße, SCHEISSE,
    klootzak, connard, Enculé, hijo de puta, Maricón, caralho, хуй, Сука, شرموطة,
    dickhead, whores, niggas, Шлюха, Pendejo, Pendejas, sh!t, sh*t, a55, Kike, Semen,
    Black Cock, Kike Hater, Ann Fucker, Alan C0ck, ʙɪᴛᴄʜ, fu\u0441k, \u0421UNT, c\u0443\u043aa,
    \u0412I\u0422\u0421\u041d, sh\u2060it
"""


def each(names):
    return [name.strip() for name in names.split(",")]


@pytest.mark.parametrize("name", each(MERELY_CONTAIN_ONE))
def test_an_ordinary_name_is_shown_as_it_is(name):
    assert name_for_strangers(name, "ann") == name


@pytest.mark.parametrize("name", each(OBSCENE))
def test_an_obscene_name_fails(name):
    assert not is_decent(name)


def test_the_first_names_and_surnames_of_our_languages_pass():
    people = [import_module(f"faker.providers.person.{each}").Provider for each in LOCALES.split()]
    names = {name for each in people for name in (*each.first_names, *each.last_names)}
    assert len(names) > 10_000
    # Both are names in Spain, and slurs to most who would read them.
    assert {name for name in names if not is_decent(name)} == {"Kike", "Marica"}


def test_a_person_keeps_their_generated_name():
    names = [name_for_strangers("shit", f"person {number}") for number in range(200)]
    assert name_for_strangers("merde", "person 0") == names[0]
    assert len(set(names)) > 190


def test_a_made_up_name_passes_whatever_its_number():
    assert all(is_decent(f"Koala {number} 2") for number in range(100, 1000))
    assert all(is_decent(made_up_name(f"person {number}")) for number in range(100))


def test_strangers_cannot_borrow_a_letter_to_pass_for_somebody():
    assert unique_name("\u0410nn", ["Ann"], look_to_strangers) == "\u0410nn 2"
