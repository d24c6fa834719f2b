"""Which speech model the setting VOICE_MODEL names, and where it lives on this machine."""

import re
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from platformdirs import user_cache_path

from messages.translator import translator_for

OFF = "off"
DEFAULT_SIZES = ("base", "small")
"""The first hears everything, and the second only what the first is unsure of."""
# OpenAI's own weights, pinned so that every host converts the same bytes.
REVISIONS = {
    "tiny": "169d4a4341b33bc18d8881c4b69c2e104e1cc0af",
    "base": "e37978b90ca9030d5170a5c07aadb050351a65bb",
    "small": "973afd24965f72e36ca33b3055d56a652f456b4d",
}
_REPOSITORY = re.compile(r"(\w[\w.-]*/\w[\w.-]*)(?:@([\w.-]+))?", re.ASCII)


class ModelError(Exception):
    """Worded by the message `voice-model-<reason>`."""

    def __init__(self, reason: str, name: str = "", detail: object = "") -> None:
        super().__init__(f"{name}: {reason} {detail}".strip())
        self.reason = reason
        self.name = name
        self.detail = str(detail).partition("\n")[0].rstrip(".")

    def explain(self, language: str) -> str:
        return translator_for(language)(
            f"voice-model-{self.reason}", name=self.name, cause=self.detail
        ).rstrip()


@dataclass(frozen=True, slots=True)
class Model:
    name: str
    folder: Path
    """Where it is, or will be, in CTranslate2's format."""
    repository: str | None = None
    """None for a folder of the user's own."""
    revision: str | None = None

    @property
    def is_ready(self) -> bool:
        return is_converted(self.folder)


def is_converted(folder: Path) -> bool:
    return all((folder / name).is_file() for name in ("model.bin", "tokenizer.json"))


def has_extra() -> bool:
    return all(find_spec(package) for package in ("faster_whisper", "safetensors"))


def is_off(setting: str | None) -> bool:
    return (setting or "").strip().lower() == OFF


def locate_all(setting: str | None) -> list[Model]:
    """In the order in which they are tried. A setting names a single model."""
    name = (setting or "").strip()
    return [locate(each) for each in ([name] if name else DEFAULT_SIZES)]


def locate(setting: str) -> Model:
    """A size, a folder, or `owner/name[@revision]` on the Hugging Face hub."""
    name = setting.strip()
    if (size := name.lower()) in REVISIONS:
        return _on_hub(size, f"openai/whisper-{size}", REVISIONS[size])
    if (folder := Path(name).expanduser()).is_dir():
        if not is_converted(folder):
            raise ModelError("bad-folder", name)
        return Model(name, folder)
    if match := _REPOSITORY.fullmatch(name):
        return _on_hub(name, match[1], match[2] or "main")
    raise ModelError("unknown", name)


def _on_hub(name: str, repository: str, revision: str) -> Model:
    models = user_cache_path("party-host", appauthor=False) / "models"
    folder = models / f"{repository.replace('/', '--')}--{revision[:12]}"
    return Model(name, folder, repository, revision)
