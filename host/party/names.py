"""How the party reads typed names."""

from messages.intents import AddNames
from messages.names import MAX_LABEL, clean_text, fold, split_names


def name_key(name: str) -> str:
    return fold(name)


def read_name(text: str) -> str:
    return clean_text(text, MAX_LABEL)


def read_list(text: str) -> AddNames:
    return AddNames(tuple(split_names(text)))
