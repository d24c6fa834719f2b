"""What a typed or spoken sentence does: a move, an answer, a gift's name, or nothing."""

import re

from engine.protocol import Move
from engine.scrooge import Act, Gift
from messages.context import Speaker
from messages.intents import Ask, Intent, Play, Popup, Reading, SetNotes, Undo
from messages.names import clean_text, fold, shorten
from messages.scrooge.menu import gift_being_fixed
from messages.scrooge.notes import MAX_GIFT_NAME, with_gift_name
from messages.scrooge.wording import Wording, split_article
from messages.understanding.scrooge import understand

_MAX_WORDS = 6
_MAX_SENTENCE = 200
_MAX_ANSWER = 200
_WORD = re.compile(r"[^\W_]+(?:-[^\W_]+)*")
_LAUGHTER = re.compile(r"a?(?:h[aeio]){2,}h?")


def read_sentence(wording: Wording, text: str, speaker: Speaker, spoken: bool) -> Intent | None:
    """A recogniser hears the whole room, so only typed text ever names a gift."""
    line = "" if spoken else clean_text(text[: 2 * _MAX_SENTENCE], _MAX_SENTENCE)
    if line and (gift := gift_being_fixed(wording)):
        return _name(wording, gift, line)
    reading = understand(wording.context, text, speaker)
    if reading.play or reading.undo:
        return _act_on(reading)
    naming = _name_by_holder(wording, line)
    if naming is None and not reading.answer:
        naming = _name_the_latest(wording, line, could_be_a_move=bool(reading.ask))
    return naming or _act_on(reading)


def _act_on(reading: Reading) -> Intent | None:
    if reading.undo:
        return Undo()
    if reading.play:
        return Play(reading.play)
    if reading.ask:
        moves = dict.fromkeys(_without_place(move) for move in reading.ask)
        return Ask(tuple(Play(move) for move in moves))
    return Popup(shorten(reading.answer, _MAX_ANSWER)) if reading.answer else None


def _without_place(move: Move) -> Move:
    """The buttons may be drawn where the room can see them, so Bob chooses afterwards."""
    return Move(Act.DECLARE, move.by, None, {"card": "bob"}) if move.name == Act.BOB else move


def _name_by_holder(wording: Wording, line: str) -> SetNotes | None:
    """Leo: a robot"""
    for mark in re.finditer("[:=]", line):
        holder, name = fold(line[: mark.start()].strip()), line[mark.end() :].strip()
        for gift in wording.table.held.values():
            if fold(wording.name(gift.holder)) == holder:
                wanted = _has_article(name) or _could_be_a_name(wording, name)
                return _name(wording, gift, name) if wanted else None
    return None


def _name_the_latest(wording: Wording, line: str, *, could_be_a_move: bool) -> SetNotes | None:
    """The more doubt there is, the more it must look like a name: "robot", then "a robot"."""
    table = wording.table
    if not table.gifts or not table.gifts[-1].in_play or table.over:
        return None
    gift, line = table.gifts[-1], line.replace("’", "'")
    name = re.sub(rf"^(?:{wording.tr('scrooge-lead-ins')})\s+", "", line, flags=re.IGNORECASE)
    has_article, on_show = _has_article(name), table.being_shown(gift)
    if wording.bare(gift.index) or could_be_a_move:
        wanted = has_article and on_show
    else:
        is_terse = len(line.split()) <= (3 if on_show else 2) and not line.endswith("!")
        wanted = has_article or (is_terse and name == line)
    return _name(wording, gift, name) if wanted and _could_be_a_name(wording, name) else None


def _has_article(text: str) -> bool:
    return split_article(text)[0] != "none"


def _could_be_a_name(wording: Wording, text: str) -> bool:
    said = _WORD.findall(fold(text))
    banter = set(fold(wording.tr("scrooge-banter")).split())
    people = {
        word for label in wording.context.labels.values() for word in _WORD.findall(fold(label))
    }
    # "A Bob Marley CD" is a gift even with a Bob in the room, but "poor Bob" is not.
    unlikely = banter if _has_article(text) else banter | people
    return (
        len(text.split()) <= _MAX_WORDS
        and any(len(word) > 1 and not word.isdigit() for word in said)
        and "?" not in text
        and not text.startswith(("/", "@"))
        and not any(word in unlikely or _LAUGHTER.fullmatch(word) for word in said)
    )


def _name(wording: Wording, gift: Gift, text: str) -> SetNotes:
    name = shorten(text.rstrip(".! ") or text, MAX_GIFT_NAME)
    notes = with_gift_name(wording.context.notes, wording.table, gift.index, name)
    return SetNotes(notes, wording.tr("scrooge-named", holder=wording.name(gift.holder), name=name))
