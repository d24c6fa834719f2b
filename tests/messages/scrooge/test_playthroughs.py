"""Whole games kept as text, so that a changed ruling, a changed wording or a leak is a diff.

After a deliberate change: REWRITE_PLAYTHROUGHS=1 pytest tests/messages/scrooge
"""

import os
from pathlib import Path

import pytest

from tests.engine.scrooge.room import random_game
from tests.messages.scrooge.scenes import PRESENTER, as_text, context

GIFTS = {
    "en": ["a robot", None, "tea", "the blanket", "Woolly socks"],
    "fr": ["un robot", None, "du thé", "une écharpe", "chaussettes"],
}


def boards(timelines, language):
    for timeline in timelines:
        if timeline.last_move:
            yield "> " + " ".join(map(str, timeline.last_move.as_json().values()))
        shown = context(timeline, language, gifts=GIFTS[language])
        yield as_text(PRESENTER.board(shown))
        yield f"🔊 {PRESENTER.tv(shown).speech}\n"


def story(timelines, language):
    return PRESENTER.recap.story(context(timelines[-1], language, gifts=GIFTS[language]))


@pytest.mark.parametrize(
    ("tell", "language", "players", "seed"),
    [(boards, "en", 5, 11), (boards, "fr", 5, 24), (story, "en", 13, 3), (story, "fr", 13, 6)],
)
def test_a_game_reads_as_it_did(tell, language, players, seed):
    timelines = list(random_game(seed, players=players, hosted=tell is story, options={}))
    text = "\n".join(tell(timelines, language)).rstrip() + "\n"
    kept = Path(__file__).with_name("playthroughs") / f"{tell.__name__}-{language}.txt"
    if os.environ.get("REWRITE_PLAYTHROUGHS"):
        kept.write_text(text, encoding="utf-8")

    assert text == kept.read_text(encoding="utf-8")
