"""The replica's states, a step at a time and with no Redis. The simulation tries the rest."""

import itertools

import pytest

from crazy_eights.node.replica import Dismiss, Offline, Replica, Request, Sync
from crazy_eights.rooms.change import Change
from crazy_eights.rooms.stored.commit import Outcome
from crazy_eights.rooms.stored.snapshot import Revision, write_change, write_snapshot
from tests.support.evening import Evening


def actions(replica):
    return list(iter(replica.next_action, None))


def kinds(replica):
    return [type(action).__name__ for action in actions(replica)]


def later(revision, commits):
    """The entry after that many commits by another node."""
    for number in range(commits):
        revision, entry = write_change(revision, Change(revision.room), b"other %2d" % number)
    return entry


@pytest.fixture
def committing():
    """A replica, and the commit that it waits for."""
    ids = itertools.count(1)
    replica = Replica(lambda: next(ids).to_bytes(8))
    replica.submit(Request(Change))
    (read,) = actions(replica)
    replica.replied(read, [write_snapshot(Revision(0, bytes(8), Evening().room))])
    sync, commit = actions(replica)
    assert isinstance(sync, Sync)
    return replica, commit


def test_a_change_is_announced_and_answered_only_once_it_is_stored(committing):
    replica, commit = committing
    assert actions(replica) == []
    for _ in range(2):
        replica.replied(commit, Outcome.MATCHED)
    (announce,) = actions(replica)
    assert (announce.revision, len(announce.requests)) == (commit.revision, 1)


def test_a_commit_that_lost_is_decided_again_on_the_newer_room(committing):
    replica, commit = committing
    replica.replied(commit, [later(commit.base, 1)])
    theirs, again = actions(replica)
    assert (theirs.requests, again.base) == ((), theirs.revision)


def test_a_repeated_commit_that_had_landed_is_not_made_again(committing):
    replica, commit = committing
    replica.replied(commit, [later(commit.revision, 7)])
    assert kinds(replica) == ["Announce", "Sync"]


def test_a_commit_that_may_have_landed_long_ago_is_not_made_again(committing):
    replica, commit = committing
    replica.replied(commit, [later(commit.revision, 8)])
    _, answer, _ = actions(replica)
    assert (answer.no.code, replica.state) == ("unavailable", Offline())


def test_a_wait_ends_only_with_a_commit_of_its_own(committing):
    replica, commit = committing
    replica.replied(commit, Outcome.UNKNOWN)
    assert kinds(replica) == ["Wait", "Answer", "Retry"]
    replica.recover(Change)
    (restore,) = actions(replica)
    replica.replied(restore, [commit.entry])
    (restore,) = actions(replica)
    replica.replied(restore, Outcome.MATCHED)
    assert (kinds(replica)[0], replica.revision.version) == ("Sync", 2)


def test_a_room_in_a_newer_format_is_let_go(committing):
    replica, commit = committing
    replica.replied(commit, [b"\xff\xff" + later(commit.base, 1)[2:]])
    dismiss, answer = actions(replica)
    assert isinstance(dismiss, Dismiss) and answer.no.code == 1012
