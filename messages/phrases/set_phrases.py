"""Short orders that the sentence reader leaves to the host, such as "skip" or "stop listening"."""

import re

from messages.text.names import words_of
from messages.translator import languages, translator_for

_LONGEST = 60


def is_set_phrase(key: str, text: str) -> bool:
    """Whether the whole text fits this message's regular expression, in any language.

    It is matched in lower case, with no accent or punctuation, and a space after every word.
    """
    if len(text) > _LONGEST:
        return False
    said = "".join(f"{word} " for word in words_of(text))
    patterns = (translator_for(language)(key) for language in languages())
    return any(re.fullmatch(pattern, said, re.VERBOSE) for pattern in patterns)
