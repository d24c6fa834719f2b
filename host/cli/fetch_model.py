"""`party-host fetch-model`: download the speech models, once."""

from argparse import ArgumentParser, Namespace

from host.server.settings import load_settings
from host.server.terminal import complain, say, user_language
from host.voice.models import DEFAULT_SIZES, Model, ModelError, has_extra, is_off, locate_all


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "model",
        nargs="?",
        metavar="MODEL",
        help="tiny, base, small, or owner/name[@revision] on Hugging Face"
        f" (default: VOICE_MODEL, or else {' and '.join(DEFAULT_SIZES)})",
    )


def run(arguments: Namespace) -> int:
    setting = arguments.model or load_settings().voice_model
    if is_off(setting):
        print(ModelError("off").explain(user_language()))
        return 0
    try:
        _ensure(setting)
    except ModelError as error:
        complain(error.explain(user_language()))
        return 1
    return 0


def _ensure(setting: str | None) -> None:
    if not has_extra():
        raise ModelError("no-extra")
    models = locate_all(setting)
    had_one = any(model.is_ready for model in models)
    for model in models:
        try:
            _fetch_if_missing(model)
        except ModelError as error:
            # `./scripts/run --voice` must still start, offline, with the model that it has.
            if not had_one:
                raise
            complain(error.explain(user_language()))


def _fetch_if_missing(model: Model) -> None:
    if not model.is_ready:
        from host.voice.fetch import fetch

        say("voice-model-fetching", name=model.name, folder=str(model.folder.parent))
        fetch(model)
    say("voice-model-ready", name=model.name)
