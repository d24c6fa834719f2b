"""Archived games, and stored games that no longer replay."""

import threading
import time
from contextlib import closing
from dataclasses import replace
from random import Random

import pytest
from sqlalchemy import text

from engine.protocol import END, Move
from host.party import repository
from host.party.draft import Draft
from host.party.repository import PartyRepository
from host.store import erasure
from host.store.access import AccessStore
from host.store.errors import StoreError, UnreadablePartyError
from messages.catalogue import PRESENTERS
from tests.host.party.evening import Evening

pytestmark = pytest.mark.database


class StoredGame:
    """A game of Scrooge with three moves, read through repositories that have no cache yet."""

    def __init__(self, evening):
        self.run, self.database = evening.run, evening.database
        (claire,) = evening.people("Claire")
        claire.open("scrooge")
        claire.type("Gran, Leo, Mia, Tom")
        claire.tap("Deal", "Yes")
        self.id = evening.party_id
        draft = self.draft()
        while len(draft.new_moves) < 3:
            timeline = draft.party.timeline
            legal = timeline.game.legal_moves(timeline._state, draft.party.view.waiting_for)
            draft.advance(timeline.play(legal[0]))
        self.commit(draft)

    def load(self, party_id=None):
        return self.run(PartyRepository(self.database, PRESENTERS).load(party_id or self.id))

    def draft(self, **fields):
        return Draft(self.load(), time.time(), Random(1), 1.0, **fields)

    def commit(self, draft):
        self.run(PartyRepository(self.database, PRESENTERS).commit(draft, None))

    def sql(self, statement):
        self.run(self.database.write(lambda connection: connection.execute(text(statement))))

    def archive(self):
        draft = self.draft(archived=replace(self.load(), id="archived"))
        draft.rewind(None)
        draft.party.state.setup = None
        self.commit(draft)


@pytest.fixture
def game(database_url):
    with closing(Evening(database_url)) as evening:
        yield StoredGame(evening)


def test_an_archived_game_is_whole_listed_and_erased_with_its_home(game):
    access = AccessStore(game.database)
    game.run(access.mark_present(game.id, ["web:claire"], 5))
    before = game.load()
    game.archive()
    assert game.load().timeline is None
    assert game.load("archived").timeline.moves() == before.timeline.moves()
    assert set(game.run(access.visits("web:claire", 5))) == {game.id, "archived"}
    game.run(game.database.write(lambda connection: erasure.erase_home(connection, before.home)))
    assert game.load("archived") is None
    assert not game.run(access.visits("web:claire", 5))


def test_an_archived_game_comes_back(game):
    game.archive()
    archived = game.load("archived")
    draft = game.draft(unarchived="archived")
    draft.rewind(archived.timeline)
    draft.moves_kept, draft.new_moves = 0, archived.timeline.moves()
    draft.party.state.setup = archived.state.setup
    game.commit(draft)
    assert game.load().timeline.moves() == archived.timeline.moves()
    assert game.load("archived") is None


@pytest.mark.parametrize(
    ("damage", "left"),
    [
        ("""UPDATE move SET move = '{"move": "steal", "by": "nobody"}' WHERE number = 2""", 2),
        ("""UPDATE move SET move = '{"move": "steal", "by": []}' WHERE number = 2""", 2),
        ("UPDATE move SET move = '{\"mo' WHERE number = 2", 2),
        ("UPDATE move SET move = '7' WHERE number = 2", 2),
        ("DELETE FROM move WHERE number = 2", 1),
    ],
)
def test_moves_that_do_not_replay_are_kept_until_they_are_dropped_on_purpose(game, damage, left):
    game.sql(damage)
    game.commit(game.draft())
    party = game.load()
    assert (len(party.timeline), len(party.unplayable)) == (1, left)

    draft = game.draft()
    draft.advance(party.timeline.play(Move(END)))
    with pytest.raises(StoreError, match="do not all replay"):
        game.commit(draft)
    draft.drops_unplayable = True
    game.commit(draft)
    assert (len(game.load().timeline), game.load().unplayable) == (2, ())


@pytest.mark.parametrize("document", ["", '{"game": "secret card"}', "[]"])
def test_an_unreadable_document_has_an_error_of_its_own_that_does_not_quote_it(game, document):
    game.sql(f"UPDATE party SET room = '{document}'")
    with pytest.raises(UnreadablePartyError) as raised:
        game.load()
    assert "secret" not in str(raised.value)


def test_the_first_game_does_not_load_the_languages_while_it_holds_the_database(
    database_url, monkeypatch
):
    threads = set()

    def read_name(text):
        threads.add(threading.current_thread())
        return text

    monkeypatch.setattr("host.party.state.read_name", read_name)
    with closing(Evening(database_url)) as evening:
        evening.person("Claire").open("scrooge")

    assert threads == {threading.current_thread()}


def test_a_game_is_replayed_once_the_database_has_answered(game, monkeypatch):
    """So that a long game on a slow machine is not taken for a hung database."""
    events, read, replay = [], game.database.read, repository._replay

    async def noted_read(work):
        found = await read(work)
        events.append("answered")
        return found

    def noted_replay(*arguments):
        events.append("replayed")
        return replay(*arguments)

    monkeypatch.setattr(game.database, "read", noted_read)
    monkeypatch.setattr(repository, "_replay", noted_replay)

    assert len(game.load().timeline) == 3
    assert events[-2:] == ["answered", "replayed"]
