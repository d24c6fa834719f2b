"""Download a model once, and keep only its int8 conversion."""

import shutil
from pathlib import Path

from huggingface_hub import hf_hub_download
from huggingface_hub.errors import EntryNotFoundError, LocalEntryNotFoundError

from host.voice.convert import SOURCE_FILES, convert
from host.voice.models import Model, ModelError

_CONVERTED_FILES = ("config.json", "tokenizer.json", "model.bin")
_CONVERTED_VOCABULARIES = ("vocabulary.json", "vocabulary.txt")


def fetch(model: Model) -> None:
    """The model's folder appears whole or not at all. Raises ModelError."""
    # A fixed place, so that the next try keeps the files that an interrupted one finished.
    downloads = model.folder.with_name(f"{model.folder.name}.download")
    converted = downloads / "converted"
    try:
        shutil.rmtree(converted, ignore_errors=True)
        converted.mkdir(parents=True)
        if all(_download(model, name, downloads) for name in SOURCE_FILES):
            _convert(model, downloads, converted)
        else:
            _download_converted(model, converted)
        shutil.rmtree(model.folder, ignore_errors=True)
        converted.rename(model.folder)
    except OSError as error:
        raise ModelError("disk", model.name, error) from error
    shutil.rmtree(downloads, ignore_errors=True)


def _download(model: Model, name: str, folder: Path) -> bool:
    """With a progress bar. False if the repository has no such file."""
    assert model.repository is not None
    try:
        hf_hub_download(model.repository, name, revision=model.revision, local_dir=folder)
    except LocalEntryNotFoundError as error:
        raise ModelError("download", model.name, error.__cause__ or error) from error
    except EntryNotFoundError:
        return False
    except Exception as error:
        # The hub's client lets through whatever its HTTP library raises.
        raise ModelError("download", model.name, error) from error
    return True


def _download_converted(model: Model, folder: Path) -> None:
    """For a repository that is in CTranslate2's format already."""
    has_words = any(_download(model, name, folder) for name in _CONVERTED_VOCABULARIES)
    if not (has_words and all(_download(model, name, folder) for name in _CONVERTED_FILES)):
        raise ModelError("not-whisper", model.name, ", ".join(SOURCE_FILES))


def _convert(model: Model, source: Path, target: Path) -> None:
    try:
        convert(source, target)
    except OSError:
        raise
    except Exception as error:
        shutil.rmtree(source, ignore_errors=True)
        raise ModelError("not-whisper", model.name, repr(error)) from error
