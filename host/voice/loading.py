"""From the setting VOICE_MODEL to a listener, or to the reason why there is none."""

import logging
from dataclasses import dataclass
from functools import cache, partial

from host.party.voice_notes import Expected, Heard, NotHeardError, Trouble
from host.voice.listener import SpeechModel, WhisperListener
from host.voice.models import Model, ModelError, has_extra, is_off, locate
from messages.translator import DEFAULT_LANGUAGE, translator_for

logger = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Diagnosis:
    ok: bool
    """Nothing that was asked for is broken."""
    on: bool
    text: str


def open_listener(setting: str | None) -> WhisperListener | None:
    """Returns at once, and warms the model up in the background. Never downloads."""
    try:
        return WhisperListener(partial(_load, _usable(setting)))
    except ModelError as error:
        if _is_fault(setting, error):
            logger.warning("%s", error.explain(DEFAULT_LANGUAGE))
        return None


def transcribe(setting: str | None, audio: bytes, expected: Expected) -> Heard:
    """For a command: blocking, and with no queue. Raises NotHeardError."""
    try:
        recogniser = _load_once(_usable(setting))
    except ModelError as error:
        trouble = Trouble.BROKEN if _is_fault(setting, error) else Trouble.OFF
        raise NotHeardError(trouble) from error
    return recogniser.hear(audio, expected)


def diagnose(setting: str | None, language: str = DEFAULT_LANGUAGE) -> Diagnosis:
    """Blocking: only running the model proves that it works."""
    try:
        model = _usable(setting)
        _load(model, quick=True)
    except ModelError as error:
        return Diagnosis(not _is_fault(setting, error), False, error.explain(language))
    return Diagnosis(True, True, translator_for(language)("voice-model-ready", name=model.name))


def _usable(setting: str | None) -> Model:
    if is_off(setting):
        raise ModelError("off")
    if not has_extra():
        raise ModelError("no-extra")
    model = locate(setting)
    if not model.is_ready:
        raise ModelError("missing", model.name)
    return model


def _is_fault(setting: str | None, error: ModelError) -> bool:
    """Having no voice is a fault only for somebody who asked for one."""
    asked = bool(setting) and not is_off(setting)
    return asked or error.reason == "damaged"


@cache
def _load_once(model: Model) -> SpeechModel:
    return _load(model, quick=True)


def _load(model: Model, *, quick: bool = False) -> SpeechModel:
    try:
        from host.voice.recogniser import Recogniser

        recogniser = Recogniser(model.folder)
        recogniser.warm_up(quick=quick)
    except Exception as error:
        # The tokenizer raises a bare Exception for a file that it cannot parse.
        raise ModelError("damaged", str(model.folder), error) from error
    return recogniser
