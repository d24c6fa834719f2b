"""What a sentence should lead to, and the notation in which a set writes it.

| Label | Right if |
|---|---|
| `Ana steal Ben`, `Tom buy #2 12.50` | That move is played. `#2` is a member, a gift or an entry |
| `Ana steal Ben; Ben unwrap` | Those moves are played in that order; with `&`, in any order |
| `Ben unwrap +teapot`, `+teapot` | The gift gets that name too |
| `Ana declare bob` | That card is offered, and its place or target is left to a later step |
| `ask Tom income 15000` | It is the first button offered, and nothing is played |
| `maybe Tom income 70` | It is played or offered first |
| `Ana steal Ben vs Ana steal Cy` | Each is offered, and nothing is played |
| `undo`, `pause`, `rename Ben Benny` | The undo or the task is done |
| `says Ben, !Ana, ~frozen` | Nothing is done, and the answer has these facts (see `facts.py`) |
| `A or B` | Either label is met |

Cards, repairs, corrections and the end need no `ask`: the host must always ask about them.
An underscore in a name stands for a space.
"""

from dataclasses import dataclass
from decimal import Decimal
from enum import Enum, auto

from engine.protocol import Json

CARDS = frozenset(
    ("scrooge", "marley", "past", "present", "future", "bob", "tiny_tim", "belle", "fezziwig")
)
"""The moves that reveal a card. Fred is revealed before he asks."""
_ALWAYS_ASKED = CARDS | {
    "declare",
    "give",
    "set_steals",
    "freeze",
    "thaw",
    "correct",
    "cancel",
    "end",
}
_MAY_BE_ASKED = frozenset(
    ("join", "leave", "play_last", "play_next", "drop_final", "rename", "add_mc", "again")
)
TASKS = frozenset(("undo", "pause", "hold", "rename", "add_mc", "again", "export", "pass_phone"))
"""Steps that a record does not hold."""
_NUMBERED = {"correct": "entry", "cancel": "entry"} | dict.fromkeys(
    ("give", "set_steals", "freeze", "thaw"), "gift"
)


class Asking(Enum):
    NEVER = auto()
    ALLOWED = auto()
    REQUIRED = auto()


@dataclass(frozen=True, slots=True)
class Expectation:
    """One acceptable result. With nothing set, the sentence is to be left alone."""

    steps: tuple[Json, ...] = ()
    """Moves as a record writes them. An undo or a task is written like a move."""
    asking: Asking = Asking.NEVER
    any_order: bool = False
    rivals: tuple[Json, ...] = ()
    """The moves that the sentence could equally mean."""
    gift_name: str = ""
    facts: tuple[str, ...] = ()


def read_label(label: str) -> tuple[Expectation, ...]:
    return tuple(_read_expectation(option.strip()) for option in label.split(" or "))


def read_steps(written: str) -> tuple[Json, ...]:
    steps = written.replace("&", ";").split(";")
    return tuple(_read_step(step.split()) for step in steps if step.strip())


def is_always_asked(step: Json) -> bool:
    return step["move"] in _ALWAYS_ASKED or bool(step.get("marley"))


def _read_expectation(written: str) -> Expectation:
    first, _, rest = written.partition(" ")
    if first == "says":
        return Expectation(facts=tuple(fact.strip() for fact in rest.split(",")))
    if " vs " in written:
        return Expectation(rivals=read_steps(written.replace(" vs ", ";")))
    moves, _, gift_name = (rest if first in ("ask", "maybe") else written).partition("+")
    steps = read_steps(moves)
    if first == "ask" or any(map(is_always_asked, steps)):
        asking = Asking.REQUIRED
    elif first == "maybe" or any(step["move"] in _MAY_BE_ASKED for step in steps):
        asking = Asking.ALLOWED
    else:
        asking = Asking.NEVER
    return Expectation(steps, asking, any_order="&" in moves, gift_name=gift_name)


def _read_step(words: list[str]) -> Json:
    """Names start with a capital, and moves do not."""
    step: Json = {} if words[0].islower() else {"by": words.pop(0).replace("_", " ")}
    move = step["move"] = words.pop(0)
    for word in words:
        if word == "marley":
            step["marley"] = True
        elif move == "declare":
            step["card"] = word
        elif word.startswith("#"):
            step[_NUMBERED.get(move, "member")] = int(word[1:])
        elif not word[0].isdigit():
            step["name" if "target" in step else "target"] = word.replace("_", " ")
        elif move == "set_steals":
            step["steals"] = int(word)
        else:
            step["cents"] = int(Decimal(word) * 100)
    return step
