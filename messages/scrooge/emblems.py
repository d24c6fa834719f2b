"""Each card's emblem. They are the project's own drawings."""

from collections.abc import Iterable, Mapping

from engine.protocol import Event
from engine.scrooge import Card
from engine.scrooge.events import CardDeclared, CardPlayed
from messages.ui.emblem import Emblem

EMBLEMS: Mapping[Card, Emblem] = {
    Card.SCROOGE: Emblem(
        "🎩",
        "M14 26v8m20-8v8",
        "M11 7q13-4 26 0l-2 19q-11 3-22 0z"
        "M2 32q3-2 6 0t5 0q11 3 22 0 2 2 5 0t6 0q-3 11-22 11T2 32z",
    ),
    Card.MARLEY: Emblem(
        "⛓️",
        "M27 14l7-7a5 5 0 0 1 9 8l-8 7a5 5 0 0 1-8-8zM13 26a5 5 0 0 1 8 8l-7 7a5 5 0 0 1-9-8z",
        "M29.6 15.6a2 2 0 0 1 3.8 3.4l-15 13.4a2 2 0 0 1-3.8-3.4z",
    ),
    Card.PAST: Emblem(
        "🕯️",
        "M19 38V22h10v16M24 22v-4M19 26q3 0 3 3t3 0 4-3M37 39a4 4 0 1 0-3-5"
        "M13 12H9M35 12h4M15 5l-3-2M33 5l3-2",
        "M24 2q6 7 5 11a5 5 0 0 1-10 0q-1-4 5-11zM8 38h31q-2 7-10 7H18q-8 0-10-7z",
    ),
    Card.PRESENT: Emblem(
        "❄️",
        "M24 3v42M5.8 13.5l36.4 21M5.8 34.5l36.4-21M19 6l5 5 5-5M19 42l5-5 5 5"
        "M37.1 10.7l-1.8 6.8 6.8 1.8M42.1 28.7l-6.8 1.8 1.8 6.8"
        "M10.9 10.7l1.8 6.8-6.8 1.8M5.9 28.7l6.8 1.8-1.8 6.8",
        "M24 17l6 3.5v7L24 31l-6-3.5v-7z",
    ),
    Card.FUTURE: Emblem(
        "🔮",
        "M15 34a16.5 16.5 0 1 1 18 0M13 19q1-7 7-9",
        "M14 35h20l5 10H9zM26 12q1 8 8 9-7 1-8 9-1-8-8-9 7-1 8-9z",
    ),
    Card.BOB: Emblem(
        "🪶",
        "M14 34l-7 9M16 44q4-4 7-1t7 0 7 0h4",
        "M44 3q-1 10-6 15l-6 1 4 3q-3 4-6 6h-6l3 3q-6 3-13 3L33 13 12 32q0-9 6-16l2 4 1-7"
        "Q30 4 44 3z",
    ),
    Card.TINY_TIM: Emblem(
        "🗝️",
        "M14 4a10 10 0 1 0 .01 0zM21 21l22 22M22 28l6-6",
        "M14 9l5 5-5 5-5-5zM33 32l8 8-6 6-3-3 2-2-2-2-2 2-3-3z",
    ),
    Card.FRED: Emblem(
        "💌",
        "M4 11h40v28H4zM4 11l14 12M44 11L30 23M4 39l12-11M44 39L32 28",
        "M24 33q-7-5-7-9a3.7 3.7 0 0 1 7-1.5A3.7 3.7 0 0 1 31 24q0 4-7 9z",
    ),
    Card.BELLE: Emblem(
        "💍",
        "M24 18a13.5 13.5 0 1 0 .01 0zM24 23a8.5 8.5 0 1 0 .01 0zM9 8H5M39 8h4",
        "M18 2h12l4 5H14zM14 9h20L24 19z",
    ),
    Card.FEZZIWIG: Emblem(
        "🎻",
        "M19 17V5M16 6h6M16 10h6M40 4v41M40 5l4 4v30l-4 2",
        "M19 15c8 0 11 6 7 10q-3 3 1 6c7 6 3 15-8 15S4 37 11 31q4-3 1-6c-4-4-1-10 7-10z"
        "M18 20v14h2V20zM14 36v2h10v-2z",
    ),
    Card.GENTLEMAN: Emblem(
        "💰",
        "M19 16C11 21 7 28 7 35q0 9 11 9h12q11 0 11-9c0-7-4-14-12-19M17 15h14l6 3",
        "M19 12l-4-8q5 2 9-1 4 3 9 1l-4 8zM24 23a8 8 0 1 0 .01 0zM24 26l4 5-4 5-4-5z",
    ),
    Card.MARTHA: Emblem(
        "🧵",
        "M10 10v28M28 10v28M10 17l18-4M10 23l18-4M10 29l18-4M10 35l18-4q7 6 10-2T41 11M41 5v39",
        "M5 4h28l-3 7H8zM8 37h22l3 7H5z",
    ),
    Card.VILLAGER: Emblem(
        "🏠",
        "M9 24v19h30V24M4 43h40M27 29h7v7h-7z",
        "M24 5l8 7V6h6v11l8 8-3 3-19-16L5 28l-3-3zM14 43V33a4 4 0 0 1 8 0v10z",
    ),
}


def emblem_just_played(happened: Iterable[Event]) -> Emblem | None:
    cards = (event.card for event in happened if isinstance(event, CardDeclared | CardPlayed))
    return next((EMBLEMS[card] for card in cards), None)
