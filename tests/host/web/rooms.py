"""Games brought to a known point by an MC's phone, for tests, pictures and the benchmark."""

from collections.abc import Callable, Sequence
from random import Random

from tests.host.web.clients import Phone

ONWARD = ("unwrap", "done", "resume", "hand_over", "decline", "keep")


def list_names(mc: Phone, names: Sequence[str]) -> None:
    before = mc.board
    mc.type(", ".join(names))
    mc.page.wait(lambda: mc.board != before)


def claim(guest: Phone, mc: Phone, name: str) -> Phone:
    guest.open(mc.path).press(name)
    return guest


def let_in(guest: Phone, mc: Phone, name: str) -> None:
    """Once the game has begun."""
    guest.open(mc.path).type(name)
    mc.press_code("LET")
    guest.page.wait(lambda: guest.page.frame["flags"]["member"])


def deal(mc: Phone) -> None:
    mc.press_code("check")
    mc.press_code("deal")


def start(mc: Phone) -> None:
    deal(mc)
    mc.press_code("START")


def choose(codes: Sequence[str], rng: Random, steals: float = 0.4) -> str:
    """A button that takes Scrooge forward. Nobody plays a card, and every trade is declined."""
    targets = [code for code in codes if code.startswith(("steal:", "aim:"))]
    plain = [code for code in codes if code in ONWARD]
    if targets and (not plain or rng.random() < steals):
        return rng.choice(targets)
    assert plain, codes
    return plain[0]


def is_over(mc: Phone) -> bool:
    return "AGAIN" in mc.page.codes


def play_until(
    mc: Phone, done: Callable[[Phone], bool], seed: int = 0, gifts: Sequence[str] = ()
) -> None:
    """Scrooge's gifts are named as they are shown, for as long as names last."""
    rng, names = Random(seed), list(gifts)
    while not done(mc):
        code = choose(mc.page.codes, rng)
        if code == "done" and names:
            mc.type(names.pop(0))
        move(mc, code)


def move(phone: Phone, code: str) -> bool:
    """False if a hidden card forbade it."""
    version = phone.page.frame["version"]
    played: bool = phone.send(code)["outcome"] == "done"
    phone.page.reach(version + played)
    return played


def enter(mc: Phone, text: object) -> None:
    version = mc.page.frame["version"]
    reply = mc.type(str(text))
    assert reply["outcome"] == "done", reply
    mc.page.reach(version + 1)


def open_bank(mc: Phone, names: Sequence[str], *, referee: bool = False) -> Phone:
    mc.host("eurofamily")
    switch = "on:referee" if referee else "off:referee"
    if switch in mc.page.codes:
        mc.press_code(switch)
    list_names(mc, names)
    return mc


def give_a_debt(mc: Phone) -> None:
    """With the referee, whoever is up gives an opponent a penalty."""
    for start in ("attack", "attack", "penalty"):
        mc.press_code(start)
