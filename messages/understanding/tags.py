"""What a phrase can mean. Each meaning's phrases are in the message `hear-<its-name>`."""

from enum import StrEnum, auto


class Word(StrEnum):
    """In every game."""

    FILLER = auto()
    ASIDE = auto()
    ARTICLE = auto()
    INDEFINITE = auto()
    AUXILIARY = auto()
    ME = auto()
    MY = auto()
    YOU = auto()
    YOUR = auto()
    THEY = auto()
    OWNS = auto()
    THAT = auto()
    OF = auto()
    TO = auto()
    WITH = auto()
    BY = auto()
    LINK = auto()
    AND = auto()
    UNREAL = auto()
    FRAME = auto()
    WISH = auto()
    HEDGE = auto()
    CHECK = auto()
    URGE = auto()
    PLEASE = auto()
    YES = auto()
    NO = auto()
    QUESTION = auto()
    OPENER = auto()
    ASK_TURN = auto()
    UNDO = auto()
    LAST = auto()
    MOVE = auto()
    PLAY = auto()
    CARD = auto()
    GIFT = auto()
    QUALITY = auto()


class Gifting(StrEnum):
    """In Scrooge. A meaning that is one move has that move's name."""

    STEAL = auto()
    TAKE = auto()
    VAGUE = auto()
    ROBBED = auto()
    SWAP = auto()
    UNWRAP = auto()
    OPEN = auto()
    WRAPPED = auto()
    DONE = auto()
    RESUME = auto()
    KEEP = auto()
    END = auto()
    HAND_OVER = auto()
    ACCEPT = auto()
    DECLINE = auto()
    OFFER = auto()
    INVITE = auto()
    BLOCK = auto()
    FREEZE = auto()
    PEEK = auto()
    ADD = auto()
    PLACE = auto()
    BACK = auto()
    ONE = auto()
    IDIOM = auto()
    SCROOGE = auto()
    MARLEY = auto()
    PAST = auto()
    PRESENT = auto()
    PRESENT_OR_GIFT = auto()
    FUTURE = auto()
    BOB = auto()
    TINY_TIM = auto()
    FRED = auto()
    BELLE = auto()
    FEZZIWIG = auto()
    GHOST = auto()
    ASK_HOLDER = auto()
    ASK_HELD = auto()
    ASK_EVERYTHING = auto()
    ASK_LEFT = auto()
    ASK_FROZEN = auto()
    ASK_STEALS = auto()
    ASK_TAKEABLE = auto()
    ABOUT_GIFTS = auto()


class Banking(StrEnum):
    """At the till and for the referee."""

    EUROS = auto()
    CENTS = auto()
    POINT = auto()
    THOUSANDS = auto()
    PLUS = auto()
    MINUS = auto()
    GET = auto()
    WIN = auto()
    GIVE = auto()
    WITHDRAW = auto()
    BUY = auto()
    PAY = auto()
    SPEND = auto()
    BANK = auto()
    INCOME = auto()
    CHANCE = auto()
    BILL = auto()
    MISHAP = auto()
    PENALTY = auto()
    SKIP = auto()
    U_TURN = auto()
    JOKER = auto()
    DISCARD = auto()
    MEMBER = auto()
    RELATIVE = auto()
    DEBT_FREE = auto()
    GAME = auto()
    HIT = auto()
    HOLDS = auto()
    ASK_BALANCE = auto()
    ASK_LEADER = auto()
    ABOUT_MONEY = auto()


PREPOSITIONS = frozenset({Word.OF, Word.TO, Word.WITH, Word.BY})
DETERMINERS = frozenset({Word.ARTICLE, Word.INDEFINITE, Word.MY, Word.YOUR, Word.OWNS})
GRAMMAR = (
    PREPOSITIONS
    | DETERMINERS
    | {Word.FILLER, Word.AUXILIARY, Word.ME, Word.YOU, Word.THEY, Word.PLEASE}
)
"""These hold a sentence together, and never need explaining."""
SMALL_TALK = frozenset({Word.FILLER, Word.LINK, Word.AND, Word.ASIDE, Word.YES, Word.NO})
ORDERS = frozenset(
    {Gifting.STEAL, Gifting.TAKE, Gifting.SWAP, Gifting.UNWRAP, Gifting.OPEN, Gifting.KEEP}
    | {Gifting.HAND_OVER, Gifting.ACCEPT, Gifting.DECLINE, Gifting.OFFER, Word.PLAY}
    | {Banking.GET, Banking.BUY, Banking.PAY, Banking.SPEND, Banking.SKIP, Banking.DISCARD}
)
"""The verbs with which one player could tell another what to do."""
IMPLIED: dict[str, set[str]] = {
    Word.AND: {Word.LINK, Word.FILLER},
    Word.LINK: {Word.FILLER},
    Word.CHECK: {Word.FILLER},
    Word.FRAME: {Word.UNREAL},
    Word.WISH: {Word.UNREAL},
}
"""A phrase of one list is in these too."""
