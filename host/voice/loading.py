"""From the setting VOICE_MODEL to a listener, or to the reason why there is none."""

import logging
from dataclasses import dataclass
from functools import cache, partial

from host.party.voice_notes import Expected, Heard, NotHeardError, Trouble
from host.voice.listener import SpeechModel, WhisperListener
from host.voice.models import Model, ModelError, has_extra, is_off, locate_all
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
        return WhisperListener(partial(_load, _usable(setting), warm=True))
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
        models = _usable(setting)
        for model in models:
            _load((model,))
    except ModelError as error:
        return Diagnosis(not _is_fault(setting, error), False, error.explain(language))
    tr = translator_for(language)
    lines = [
        tr("voice-model-ready" if model in models else "voice-model-advised", name=model.name)
        for model in locate_all(setting)
    ]
    return Diagnosis(True, True, "\n".join(lines))


def _usable(setting: str | None) -> tuple[Model, ...]:
    if is_off(setting):
        raise ModelError("off")
    if not has_extra():
        raise ModelError("no-extra")
    if ready := tuple(model for model in locate_all(setting) if model.is_ready):
        return ready
    raise ModelError("missing", (setting or "").strip())


def _is_fault(setting: str | None, error: ModelError) -> bool:
    """Having no voice is a fault only for somebody who asked for one."""
    asked = bool(setting) and not is_off(setting)
    return asked or error.reason == "damaged"


@cache
def _load_once(models: tuple[Model, ...]) -> SpeechModel:
    return _load(models)


def _load(models: tuple[Model, ...], *, warm: bool = False) -> SpeechModel:
    """A damaged model is left out, unless no other loads."""
    loaded, errors = [], []
    for model in models:
        try:
            from host.voice.recogniser import Recogniser
            from host.voice.whisper import Whisper

            whisper = Whisper(model.folder)
            (whisper.warm_up if warm else whisper.check)()
            loaded.append(whisper)
        except Exception as error:
            # The tokenizer raises a bare Exception for a file that it cannot parse.
            errors.append(ModelError("damaged", str(model.folder), error))
    if not loaded:
        raise errors[0]
    for each in errors:
        logger.warning("%s", each.explain(DEFAULT_LANGUAGE))
    return Recogniser(loaded)
