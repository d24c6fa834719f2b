"""People tap and type at random, on any screen and on old ones. The party must stay sound."""

from dataclasses import replace
from random import Random

import pytest

from engine.timeline import Timeline
from host.party.actions import Action, Command, Outcome, Person, Tap, Typed, Verb
from host.party.draft import Draft
from host.party.handlers import dispatch
from host.party.handlers.context import RefusalError
from host.party.party import Party
from host.party.state import Member, PartyState
from host.party.views import screens
from messages.catalogue import PRESENTERS
from tests.host.party.evening import buttons

PEOPLE = [Person(f"p:{name}", name, "en", channel=f"p:{name}") for name in ("Ana", "Ben", "Cléo")]
PEOPLE.append(Person("p:browser", "", "fr"))
TEXTS = [
    "Ana & Ben, Cléo & Dev",
    "Gran, Leo",
    "Ana",
    "Dev",
    "yes",
    "no",
    "the first one",
    "undo",
    "pause",
    "resume",
    "let's start",
    "100",
    "Ana +500",
    "Dev -20",
    "1.000",
    "unwrap",
    "a robot",
    "next",
    "Leo is leaving",
    "Nadine just arrived",
    "why?",
    "call Gran Mamie",
    "play again",
    "Dev gets 200 and buys a gift for 80",
    "counting mode for everybody",
    "Ana gets 300, Ana pays 40 and Dev gets 5",
    "place: Holly Lane, budget: 20",
    "Gran can't come",
    "hello",
    "I steal the robot",
]
VERBS = (Verb.UNDO, Verb.UNDO, Verb.STOP, Verb.EXPORT, Verb.STATUS, Verb.SHOW)


def random_action(party, rng, old_taps):
    person = PEOPLE[0] if rng.random() < 0.65 else rng.choice(PEOPLE)
    shared, draw = rng.random() < 0.5, rng.random()
    offered = buttons(screens.board(party, None if shared else person.id))
    if draw < 0.6 and offered:
        request = Tap(rng.choice(offered).code, party.version)
        old_taps.append(request)
    elif draw < 0.7 and old_taps:
        request = rng.choice(old_taps[-30:])
    elif draw < 0.97:
        request = Typed(rng.choice(TEXTS), message=rng.choice("123"), edited=rng.random() < 0.15)
    else:
        request = Command(rng.choice(VERBS))
    return Action(party.id, person, request, shared)


def play_an_evening(game, seed, steps):
    rng, old_taps, stored_moves, archives = Random(seed), [], [], {}
    host = replace(Member.of(PEOPLE[0]), is_mc=True)
    state = PartyState(game, "en", shared=True, has_board=True, members={PEOPLE[0].id: host})
    state.options = dict(PRESENTERS[game].first_options)
    party = Party("party", "group", 1, 0, state, PRESENTERS[game], None)
    for _ in range(steps):
        action = random_action(party, rng, old_taps)
        previous = None if party.length else archives.get(party.state.previous_game)
        draft = Draft(party, 0, rng, 1, previous)
        try:
            reply = dispatch.decide(draft, action)
        except RefusalError as refusal:
            assert refusal.reply.text, action
            continue
        assert not reply.secret or isinstance(action.request, Tap), action
        assert reply.outcome is Outcome.DONE or draft.party.length <= party.length, action
        if not draft.changed:
            continue
        draft.finish()
        if draft.archived:
            archives[draft.archived.id] = draft.archived
        stored_moves[draft.moves_kept :] = draft.new_moves
        party = replace(draft.party, revision=party.revision + 1)
        check(party, stored_moves)


def check(party, stored_moves):
    state = party.state
    assert PartyState.from_text(state.as_text()).as_text() == state.as_text()
    phones = [person for info in state.seat_info.values() for person in info.people]
    assert len(phones) == len(set(phones))
    assert set(phones) <= set(state.members)
    if party.timeline is not None:
        replayed, refused = Timeline.start(party.rules, state.setup).play_all(stored_moves)
        assert (refused, replayed.result()) == (None, party.timeline.result())
        assert set(party.view.seats) <= set(state.seat_info)
    assert screens.tv(party).title
    assert all(screens.board(party, person.id).lines for person in PEOPLE)


@pytest.mark.parametrize("game", PRESENTERS)
@pytest.mark.parametrize("seed", range(2))
def test_no_sequence_of_actions_breaks_a_party(game, seed):
    play_an_evening(game, seed, steps=200)
