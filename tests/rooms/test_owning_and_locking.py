"""Nobody is shut out of their own table."""

import pytest

from tests.support.evening import Evening


@pytest.mark.parametrize("last", ["ann", "bob"])
def test_a_host_who_locks_the_lobby_and_is_the_last_to_leave_can_return(last):
    evening = Evening("bob", start=False)
    evening.do("bob" if last == "ann" else "ann", "leave")
    evening.do(last, "lock", locked=True)
    evening.do(last, "leave")
    assert (evening.join("eve"), evening.join(last)) == (4403, None)
    evening.do(last, "lock", locked=False)


@pytest.mark.parametrize("start", [False, True])
def test_the_owner_can_lose_a_seat_but_not_the_table(start):
    evening = Evening("bob", start=start)
    evening.join("ann", screen=True)
    evening.drop("ann")
    evening.advance(30)
    owner = evening["bob"].room["owner"]
    evening.do("bob", "remove", person=owner, may_return=False)
    assert evening.room.seat_of("ann") is None
    evening.advance(30)
    evening.do("bob", "remove", person=evening.number("ann/screen"), may_return=False)
    assert evening.join("ann") is None


@pytest.mark.parametrize("start", [False, True])
def test_a_table_is_never_both_locked_and_listed(start):
    evening = Evening(start=start, listed=True)
    evening.do("ann", "lock", locked=True)
    assert not evening["ann"].room["settings"]["listed"]
    assert evening.ask("ann", "configure", settings={"listed": True}) == "bad_message"
