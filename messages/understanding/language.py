"""Which language a sentence is in, when no game says."""

from messages.translator import languages
from messages.understanding.lexicon import lexicon_for, split
from messages.understanding.tags import Banking, Gifting
from messages.understanding.tokens import MAX_CHARACTERS


def likeliest_languages(text: str) -> list[str]:
    """Those that know the most of its words. Names and figures alone fit them all."""
    words = split(text[:MAX_CHARACTERS])
    scores = {tag: sum(_familiarity(tag, word) for word in words) for tag in languages()}
    return [tag for tag, score in scores.items() if score == max(scores.values())]


def _familiarity(language: str, word: str) -> int:
    lexicons = [lexicon_for(language, game) for game in (Gifting, Banking)]
    if any(word in lexicon.known or lexicon.is_unreal(word) for lexicon in lexicons):
        return 2
    respellings = (lexicon.respell(word) for lexicon in lexicons)
    return any(sure for _, sure in filter(None, respellings))
