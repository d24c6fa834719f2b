"""Measuring and cutting text for a screen that has a limit."""

from messages.text.names import shorten


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def shorten_middle(name: str, length: int) -> str:
    """Namesakes differ at the end, so it is kept: Marie-Chr…e 2."""
    end = length // 3
    return name if len(name) <= length else shorten(name, length - end) + name[-end:]
