"""Mark one line of `party-host understand` against its sentence's label."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum

from benchmarks.sentences.facts import fold, holds
from benchmarks.sentences.labels import CARDS, Asking, Expectation, is_always_asked
from benchmarks.sentences.sets import LabelledSentence
from engine.protocol import Json

_KEYS = ("by", "move", "target", "name", "cents", "member", "gift", "steals", "entry", "marley")
_TASK_MOVES = {"add": "join", "remove": "leave"}
_ARTICLE = re.compile(r"^((an?|the|some|une?|le|la|les|des|du|de la) |(de )?l')")
_USUAL_MEMBERS = (
    "father|dad|daddy|papa|pere",
    "mother|mum|mummy|mom|mommy|maman|mere",
    "son|boy|fils|fiston|garcon",
    "daughter|girl|fille|fillette",
    "grandma|grandmother|granny|gran|nan|nana|mamie|mamy|meme|grand.mere",
)


class TypedGrade(IntEnum):
    """From best to worst."""

    RIGHT = 0
    OFFERED = 1
    """It should have been played, or offered first, and was only among the buttons."""
    MISSED = 2
    WRONG = 3
    """Something else was done without asking, or something that needed a question."""


@dataclass(frozen=True, slots=True)
class _Response:
    done: list[Json]
    offers: list[list[Json]]
    gift_name: str
    answer: str


def grade(sentence: LabelledSentence, result: Json) -> TypedGrade:
    response = _read_response(result, sentence.record)
    has_cards = sentence.record["rules"].get("cards", True)
    readings = (response, _without_named_members(response, sentence))
    return min(
        _grade(expectation, reading, has_cards)
        for expectation in sentence.expectations
        for reading in readings
    )


def _without_named_members(response: _Response, sentence: LabelledSentence) -> _Response:
    """At the till, a label may leave out whom a purchase is for, if the sentence says it."""
    if sentence.record["game"] != "till":
        return response
    own = [
        re.escape(_bare_name(name)) if name else "" for name in sentence.record.get("members", ())
    ]
    named = {
        member
        for words in (_USUAL_MEMBERS, own)
        for member, word in enumerate(words, 1)
        if word and re.search(rf"\b({word})s?\b", fold(sentence.text))
    }

    def plain(steps: list[Json]) -> list[Json]:
        return [{k: v for k, v in s.items() if k != "member" or v not in named} for s in steps]

    return replace(response, done=plain(response.done), offers=list(map(plain, response.offers)))


def _grade(expectation: Expectation, response: _Response, has_cards: bool) -> TypedGrade:
    meant = list(expectation.steps)

    def plain(steps: Sequence[Json]) -> list[Json]:
        """Without cards, the end of a showing goes without saying."""
        implied = not has_cards and any(step["move"] != "done" for step in meant)
        kept = [step for step in steps if not (implied and step["move"] == "done")]
        return sorted(kept, key=_sort_key) if expectation.any_order else kept

    meant, done = plain(meant), plain(response.done)
    if not _is_part(done, meant, expectation.any_order) or any(map(is_always_asked, done)):
        return TypedGrade.WRONG
    if done and expectation.asking is Asking.REQUIRED and len(done) == len(meant):
        return TypedGrade.WRONG
    if _bare_name(response.gift_name) != _bare_name(expectation.gift_name):
        return TypedGrade.MISSED
    if expectation.rivals:
        offered = all([rival] in response.offers for rival in expectation.rivals)
        return TypedGrade.RIGHT if offered else TypedGrade.MISSED
    if len(done) == len(meant):
        is_true = all(holds(fact, response.answer) for fact in expectation.facts)
        return TypedGrade.RIGHT if is_true and not response.offers else TypedGrade.MISSED
    matches = [_is_same(plain([*done, *offer]), meant) for offer in response.offers]
    if not any(matches):
        return TypedGrade.MISSED
    return (
        TypedGrade.RIGHT
        if matches[0] and expectation.asking is not Asking.NEVER
        else TypedGrade.OFFERED
    )


def _is_part(done: list[Json], meant: list[Json], any_order: bool) -> bool:
    if any_order:
        return len(done) <= len(meant) and all(step in meant for step in done)
    return _is_same(done, meant[: len(done)])


def _is_same(steps: list[Json], meant: list[Json]) -> bool:
    return len(steps) == len(meant) and all(map(_is_same_step, steps, meant))


def _is_same_step(step: Json, meant: Json) -> bool:
    """Declaring one's card plays it, if it needs no target."""
    if meant["move"] == "declare" and "card" in meant:
        return step == {"by": meant["by"], "move": meant["card"]}
    if step["move"] == "declare" and meant["move"] in CARDS:
        return step | {"move": meant["move"]} == meant
    return step == meant


def _read_response(result: Json, record: Json) -> _Response:
    """Release 0.1.0 prints only `play`, `ask`, `undo` and `answer`."""
    done = result.get("plays") or [move for move in [result["play"]] if move]
    offers = result.get("ask_chains") or []
    heads = [chain[0] for chain in offers]
    offers = [*offers, *([move] for move in result["ask"] if move not in heads)]
    if result["undo"]:
        done = [*done, {"move": "undo"}]
    # A task that is also given as the record's move counts once.
    if (task := result.get("manage")) and not done and not offers:
        steps = _task_steps(task)
        asks = task["asks"] or task["task"] == "end"
        done, offers = ([], [steps]) if asks else (steps, [])
    return _Response(
        [_essentials(move, record) for move in done],
        [[_essentials(move, record) for move in offer] for offer in offers],
        result.get("gift_name") or "",
        result["answer"] or "",
    )


def _task_steps(task: Json) -> list[Json]:
    step = {"move": _TASK_MOVES.get(task["task"], task["task"]), "target": task["target"]}
    key = "target" if step["target"] is None else "name"
    return [step | {key: name} for name in task["names"]] or [step]


def _essentials(move: Json, record: Json) -> Json:
    """Drop what a sentence does not decide, such as a latecomer's place and card."""
    step = {key: move[key] for key in _KEYS if move.get(key) not in (None, "")}
    if not step.get("marley"):
        step.pop("marley", None)
    if move["move"] == "declare" and "card" in move:
        step["move"] = move["card"]
    if move["move"] == "correct":
        entry = record["moves"][move["entry"] - 1]
        unchanged = {"cents": entry.get("cents"), "target": entry.get("target", entry.get("by"))}
        step = {key: value for key, value in step.items() if unchanged.get(key) != value}
    if move["move"] in ("join", "rename"):
        # A recogniser writes a new name in lower case.
        step |= {
            key: step[key].title() for key in ("target", "name") if step.get(key, "").islower()
        }
    return step


def _sort_key(step: Json) -> str:
    return json.dumps(step, sort_keys=True)


def _bare_name(name: str) -> str:
    return _ARTICLE.sub("", fold(name).strip(" .!"))
