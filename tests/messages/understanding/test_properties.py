"""What must hold for any sentence."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.protocol import Move, Refused
from engine.scrooge import Card
from engine.scrooge.moves import card_of
from engine.scrooge.objections import objection
from messages.intents import Ask, Play
from messages.understanding.words.lexicon import lexicon_for
from tests.messages.understanding.games import bank, scrooge

pytestmark = pytest.mark.slow

GIFTS = {"Leo": "robot", "Gran": "tea"}
WAITING = ["Paul", "Zoe", "Tom"]
PLAYERS = [*GIFTS, *WAITING]
# Fred shows himself at the end of a round, which makes it another game.
HIDDEN = [card.value for card in Card if card is not Card.FRED]
ODDITIES = [
    ",",
    "?",
    "12",
    "0",
    "1.000",
    "1,2,3",
    "9" * 60,
    "-",
    "½",
    "٣",
    "'",
    "\0",
    "🎁",
    "€",
    "#",
]

seats = st.sampled_from(PLAYERS)
clauses = st.builds(
    str.format,
    st.sampled_from(
        [
            "{} steals from {}",
            "Paul takes the robot",
            "Leo takes the tea",
            "{} unwraps",
            "{} plays Scrooge",
            "{} plays her card",
            "{} plays Christmas Past on {}",
            "can {} steal?",
            "what is {}'s card?",
            "who is Scrooge?",
            "why?",
        ]
    ),
    seats,
    seats,
)
quick = settings(derandomize=True, deadline=None, max_examples=60, database=None)


def soup(language, game, names):
    phrases = sorted(
        {" ".join(p) for ps in lexicon_for(language, game).phrases.values() for p in ps}
    )
    words = st.sampled_from(phrases) | st.sampled_from(names) | st.sampled_from(ODDITIES)
    return st.lists(words, max_size=7).map(" ".join)


def plays_in(intent):
    return intent.plays if isinstance(intent, Ask) else [intent] if isinstance(intent, Play) else []


@quick
@given(st.lists(clauses, min_size=1, max_size=3), st.permutations(HIDDEN), seats)
def test_no_reading_depends_on_a_hidden_card(said, cards, speaker):
    text = ", then ".join(said)
    dealt = scrooge("en", GIFTS, WAITING, cards=dict(zip(PLAYERS, cards, strict=False)))
    assert dealt.hears(text, by=speaker) == scrooge("en", GIFTS, WAITING).hears(text, by=speaker)


def test_a_steal_that_a_hidden_card_forbids_is_still_read_as_the_attempt():
    room = scrooge("en", GIFTS, WAITING, cards={"Leo": "gentleman"})
    moves = room.plays("Paul takes the robot, Leo takes the tea")
    assert moves == [Move("steal", "Paul", "Leo"), Move("steal", "Leo", "Gran")]
    refused = room.game.timeline.play_all(moves)[1]
    assert isinstance(refused, Refused) and refused.hidden


@quick
@given(st.data(), st.sampled_from(["en", "fr"]), st.booleans())
def test_word_soup_never_reveals_a_card_without_asking(data, language, is_mc):
    room = scrooge(language, GIFTS, WAITING)
    intent = room.hears(data.draw(soup(language, "scrooge", [*PLAYERS, "robot"])), is_mc=is_mc)
    for play in plays_in(intent):
        room.game.timeline.game.check_shape(play.move)
    if isinstance(intent, Play) and (card_of(intent.move) or intent.move.name == "declare"):
        assert objection(room.game.context.view, intent.move)


@quick
@given(st.data(), st.sampled_from(["en", "fr"]), st.sampled_from(["till", "eurofamily"]))
def test_word_soup_only_ever_gives_well_formed_entries(data, language, game):
    room = bank(language, game=game)
    for play in plays_in(room.hears(data.draw(soup(language, "eurofamily", ["Zoe", "Tom"])))):
        for move in (play.move, *play.then):
            room.game.timeline.game.check_shape(move)
