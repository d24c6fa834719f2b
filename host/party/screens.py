"""What each screen should be showing. Only `card` is ever given a secret."""

from dataclasses import replace

from host.party import asides
from host.party.codes import Code
from host.party.party import Party
from host.party.room import SHARED_SCREEN, Phase
from messages.intents import Intent
from messages.panel import Button, Line, Panel, Style
from messages.stage import Chart, Stage, Tile
from messages.words import Words, words_in


def board(party: Party, viewer: str | None, language: str | None = None) -> Panel:
    """A person's own board, or with no viewer the one that the room shares."""
    words = words_in(language or party.language)
    if party.phase is Phase.CLOSED:
        return Panel.of([Line(party.script.title(words), Style.TITLE), party.status(words)])
    if viewer is not None and not party.is_member(viewer):
        return asides.at_the_door(party, words, viewer)
    step = party.room.steps.get(viewer or SHARED_SCREEN)
    panel = (step and asides.for_step(party, step, words, viewer)) or _plain(party, words, viewer)
    notices = tuple(Line(text, Style.NEWS) for text in _notices(party, words))
    knocks = asides.knock_rows(party, words) if viewer and party.is_mc(viewer) else []
    return replace(panel, lines=panel.lines + notices, rows=(*knocks, *panel.rows))


def card(party: Party, viewer: str) -> Panel:
    """The message dealt in private. Closed, it is the same for everybody."""
    member, seat = party.room.members.get(viewer), party.seat_of(viewer)
    words = words_in(member.language if member else party.language)
    if party.timeline is None or seat not in party.seats or seat in party.guests:
        return Panel.of([words("party-card-retired")])
    assert seat is not None
    if viewer not in party.room.open_cards:
        lines = [Line(party.script.title(words), Style.TITLE), Line(words("party-card-closed"))]
        return Panel.of(lines, [[Button(words("button-my-card"), Code.OPEN_CARD)]])
    secret = party.timeline.private_view(seat)
    shown = party.script.secret_in_full(party.scene(words, viewer), secret)
    return Panel.of(shown.lines, [[Button(words("party-button-hide"), Code.HIDE_CARD)]])


def stage(party: Party, language: str | None = None) -> Stage:
    words = words_in(language or party.language)
    shown = _stage_in_play(party, words) if party.phase is Phase.PLAYING else _waiting(party, words)
    return replace(shown, news=(*shown.news, *_notices(party, words)))


def chart(party: Party, language: str | None = None) -> Chart | None:
    if party.phase is not Phase.PLAYING or not party.over:
        return None
    return party.script.chart(party.scene(words_in(language or party.language)))


def vocabulary(party: Party) -> str:
    if party.timeline is None:
        return ""
    return party.script.vocabulary(party.scene(words_in(party.language)))


def meaning(party: Party, person_id: str, text: str) -> Intent | None:
    """What this person's spoken sentence would ask for. None for banter."""
    if party.phase is not Phase.PLAYING:
        return None
    scene = party.scene(words_in(party.language))
    return party.script.typed(scene, text, party.speaker(person_id), spoken=True)


def _plain(party: Party, words: Words, viewer: str | None) -> Panel:
    if party.phase is Phase.LOBBY:
        panel = party.script.lobby(party.lobby(words, viewer))
        merges = [] if party.script_step(viewer) else asides.namesake_rows(party, words)
        return replace(panel, rows=(*panel.rows, *merges))
    if party.phase is Phase.DEALT:
        return asides.dealt(party, words, viewer)
    if party.room.paused and not party.script_step(viewer):
        return asides.paused(party, words)
    return party.script.board(party.scene(words, viewer))


def _stage_in_play(party: Party, words: Words) -> Stage:
    shown = party.script.stage(party.scene(words))
    if party.room.paused:
        return replace(shown, headline=words("party-paused-title"), prompt=words("party-paused"))
    return shown


def _waiting(party: Party, words: Words) -> Stage:
    chairs = [party.room.chairs[seat] for seat in party.seats]
    dealt, total = party.phase is Phase.DEALT, len(chairs)
    seen = words("party-seen", seen=sum(chair.seen for chair in chairs), total=total)
    return Stage(
        title=party.script.title(words),
        headline=words(f"party-stage-{party.phase}"),
        prompt=seen if dealt else party.status(words),
        tiles=tuple(Tile(c.label, badge="✓" if dealt and c.seen else "") for c in chairs),
    )


def _notices(party: Party, words: Words) -> list[str]:
    # A notice stored before a language was added has no text in it.
    return [
        notice.texts.get(words.language) or next(iter(notice.texts.values()))
        for notice in party.room.notices
    ]
