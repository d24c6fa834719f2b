"""Gives a page in Chromium a scripted speech synthesis, or none."""

import json
from pathlib import Path

_SYNTHESIS = Path(__file__).with_name("synthesis.js").read_text(encoding="utf-8")
_WATCH = """async () => {
    window.speech = await import("/static/speech.js");
    window.events = [];
    speech.onSpeaking((speaking) => events.push(speaking));
}"""


def with_voices(page, *languages, **behaviour):
    page.add_init_script(f"({_SYNTHESIS})({json.dumps({'languages': languages, **behaviour})})")
    return page


def without_synthesis(page):
    page.add_init_script("delete window.speechSynthesis; delete window.SpeechSynthesisUtterance")
    return page


def watch_speech(page):
    """From now on, the page's `events` lists each start (true) and end of any page's voice."""
    page.evaluate(_WATCH)


def hears(page, words):
    page.wait_for_function("words => voice.said.some((line) => line.includes(words))", arg=words)


def said(page):
    return " ".join(page.evaluate("voice.said"))
