"""How well and how fast speech is understood: `python -m benchmarks.spoken [PART ...]`."""

import argparse
import sys
from functools import cache

from benchmarks import spoken_notes, spoken_room
from benchmarks.spoken_cases import HELD_OUT, TUNING
from benchmarks.spoken_corpus import LANGUAGES
from host.voice.fetch import fetch
from host.voice.models import locate_all
from host.voice.recogniser import Recogniser
from host.voice.whisper import Whisper

USUAL_PARTS = ("notes", "calls", "talk")
PARTS = (*USUAL_PARTS, "phrases")


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--model", help="as VOICE_MODEL")
    parser.add_argument("--language", choices=LANGUAGES)
    parser.add_argument("--minutes", type=int, default=30, help="of talk")
    parser.add_argument(
        "--tuning", action="store_true", help="use the tuning part, and list its failures"
    )
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    return arguments


def main() -> bool:
    arguments = read_arguments()
    models = locate_all(arguments.model)
    for model in models:
        if not model.is_ready:
            fetch(model)

    @cache
    def recogniser() -> Recogniser:
        return Recogniser([Whisper(model.folder, threads=1) for model in models])

    part = TUNING if arguments.tuning else HELD_OUT
    languages = [arguments.language] if arguments.language else LANGUAGES
    names = " then ".join(model.name for model in models)
    print(f"Whisper {names}, int8. Synthetic voices, {part} sentences.")
    met = []
    for name in arguments.parts or USUAL_PARTS:
        for language in languages:
            if name == "notes":
                met.append(spoken_notes.measure(recogniser(), part, language))
            elif name == "calls":
                met.append(spoken_room.measure_calls(recogniser(), part, language))
            elif name == "talk":
                met.append(
                    spoken_room.measure_talk(recogniser(), part, language, arguments.minutes)
                )
            else:
                spoken_room.compare_phrases(recogniser(), language)
    return all(met)


if __name__ == "__main__":
    sys.exit(not main())
