"""Nothing in a white elephant speaks of cards or of Scrooge, in any language."""

import re
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from fluent.syntax import ast, parse

from engine.scrooge import Card
from host.party.actions import Action, Command, Person, Tap, Typed, Verb
from host.party.draft import Draft
from host.party.handlers import dispatch
from host.party.handlers.context import RefusalError
from host.party.party import Party
from host.party.state import Member, PartyState, Phase
from host.party.views import screens
from messages.catalogue import PRESENTERS
from messages.context import Speaker
from messages.questions import Question, Term, Topic
from messages.scrooge import answers
from messages.translator import DEFAULT_LANGUAGE, languages, translator_for
from tests.host.party.evening import buttons

PRESENTER = PRESENTERS["whiteelephant"]
OF_SCROOGE = re.compile(
    r"scrooge|marley|fezziwig|tiny tim|villag|🃏|\bcar[dt]e?s?\b|\bdeal[ts]?\b|distribu", re.I
)
LOCALES = Path(__file__).resolve().parents[3] / "locales"
SAID = {
    "en": ("I play my card", "what does Marley do?", "with cards", "help", "Dev just arrived"),
    "fr": ("je joue ma carte", "que fait Marley ?", "avec cartes", "aide", "Dev vient d'arriver"),
}
NAMES = "Gran, Leo"


def words_of(panel):
    shown = [panel.text, *(f"{each.label} {each.hint}" for each in buttons(panel))]
    return [*shown, panel.field.label] if panel.field else shown


class Tour:
    """Follows a game, and at each of its moments tries every button and what lies behind it."""

    def __init__(self, language, *, public):
        self.language, self.read, self.tried = language, set(), set()
        self.mc, self.guest = (
            Person(name, name, language, channel=name) for name in ("Ana", "Ben")
        )
        options = {**PRESENTER.first_options, "public_order": public}
        members = {"Ana": replace(Member.of(self.mc), is_mc=True)}
        state = PartyState(PRESENTER.name, language, True, True, options=options, members=members)
        self.party = Party("party", "group", 1, 0, state, PRESENTER, None)

    def after(self, party, person, request):
        draft = Draft(party, 0, Random(0), 1)
        try:
            reply = dispatch.decide(draft, Action(party.id, person, request, shared=False))
            draft.finish()
            party = draft.party
        except RefusalError as refusal:
            reply = refusal.reply
        self.read.update([reply.text, *(words_of(reply.panel) if reply.panel else ())])
        tv = screens.tv(party)
        self.read.update([tv.title, tv.headline, tv.prompt, tv.speech, *tv.news])
        self.read.update(words_of(screens.board(party, person.id)))
        if party.has_secrets:
            self.read.update(words_of(screens.card(party, person.id)))
        return party

    def explore(self, party, person, depth=3):
        for button in buttons(screens.board(party, person.id)):
            kind = (person.id, party.phase, party.over, re.sub(r":\w*\d+$", "", button.code))
            if depth and kind not in self.tried:
                self.tried.add(kind)
                after = self.after(party, person, Tap(button.code, party.version))
                self.explore(after, person, depth - 1)

    def go(self, *codes, person=None):
        for code in codes:
            request = Typed(code) if code == NAMES else Tap(code, self.party.version)
            before, self.party = self.party, self.after(self.party, person or self.mc, request)
            assert self.party is not before, code
        for each in (self.mc, self.guest):
            self.explore(self.party, each)

    def ask(self):
        party, tr = self.party, self.party.translator()
        requests = [*map(Typed, SAID[self.language]), Command(Verb.EXPORT), Command(Verb.STATUS)]
        for request in requests:
            self.after(party, self.mc, request)
        questions = [
            *(Question(topic, seats) for topic in Topic for seats in ((), ("s1",))),
            *(Question(topic, term=term) for topic in (Topic.RULE, Topic.HELP) for term in Term),
            *(Question(topic, card=Card.MARLEY) for topic in Topic),
        ]
        for question in questions:
            if party.phase is Phase.LOBBY:
                self.read.add(answers.answer_in_lobby(party.lobby(tr), question))
            else:
                self.read.add(
                    answers.answer(party.render_context(tr), question, Speaker("s1", True))
                )


@pytest.mark.slow
@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("public", [True, False])
def test_no_screen_or_answer_speaks_of_cards(language, public):
    tour = Tour(language, public=public)
    tour.go("JOIN", person=tour.guest)
    for codes in (("JOIN", NAMES), ("deal",), ("START", "unwrap")):
        tour.go(*codes)
        tour.ask()
    tour.go(f"steal:{next(iter(tour.party.view.held))}")
    for codes in (("unwrap",) * 3, ("keep",)):
        tour.go(*codes)
        tour.ask()
    tour.read.update(PRESENTER.recap.story(tour.party.render_context(tour.party.translator())))

    assert tour.party.over and len(tour.read) > 200
    assert sorted(text for text in tour.read if OF_SCROOGE.search(text)) == []


@pytest.mark.parametrize("language", languages())
def test_nor_do_the_help_and_the_rules_in_a_chat(bot, language):
    claire = bot.telegram.user("Claire", language)
    for command in ("/whiteelephant", "/rules", "/help"):
        claire.command(claire.private, command)
    claire.private.wait_for("/undo")
    told = " ".join(map(str, claire.private.messages))

    assert translator_for(language)("house-rules-title") in told
    assert OF_SCROOGE.findall(told) == []


def keys_in(folder):
    files = (parse(path.read_text("utf-8")).body for path in folder.glob("*.ftl"))
    entries = [entry for body in files for entry in body]
    assert not any(isinstance(entry, ast.Junk) for entry in entries)
    return sorted(entry.id.name for entry in entries if isinstance(entry, ast.Message))


@pytest.mark.parametrize("language", languages())
def test_every_language_rewords_the_same_messages_and_only_those_that_exist(language):
    reworded = keys_in(LOCALES / language / PRESENTER.name)

    assert reworded == sorted(set(keys_in(LOCALES / DEFAULT_LANGUAGE / PRESENTER.name)))
    assert [key for key in reworded if not translator_for(language).has(key)] == []
