"""How well and how fast speech is understood: `python -m benchmarks.spoken [PART ...]`."""

import argparse
import sys
from functools import cache

from benchmarks import spoken_latency, spoken_load, spoken_notes, spoken_room
from benchmarks.spoken_cases import HELD_OUT, TUNING
from benchmarks.spoken_corpus import LANGUAGES
from host.voice.fetch import fetch
from host.voice.models import locate_all
from host.voice.recogniser import Recogniser
from host.voice.whisper import Whisper

RELEASED = "4757325"
"""0.1.0."""
USUAL_PARTS = ("notes", "calls", "talk", "latency", "load")
PARTS = (*USUAL_PARTS, "phrases")


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--model", help="as VOICE_MODEL")
    parser.add_argument("--language", choices=LANGUAGES)
    parser.add_argument("--minutes", type=int, default=30, help="for talk")
    parser.add_argument("--beside", metavar="COMMIT", default=RELEASED, help="for latency")
    parser.add_argument("--notes", type=int, default=30, help="for latency")
    parser.add_argument("--rounds", type=int, default=4, help="for load")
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

    def measure(name: str, language: str) -> bool:
        match name:
            case "notes":
                return spoken_notes.measure(recogniser(), part, language)
            case "calls":
                return spoken_room.measure_calls(recogniser(), part, language)
            case "talk":
                return spoken_room.measure_talk(recogniser(), part, language, arguments.minutes)
            case "latency":
                commit, count = arguments.beside, arguments.notes
                return spoken_latency.measure(commit, arguments.model, part, language, count)
            case "load":
                return spoken_load.measure(arguments.model, part, language, arguments.rounds)
        spoken_room.compare_phrases(recogniser(), language)
        return True

    languages = [arguments.language] if arguments.language else LANGUAGES
    names = " then ".join(model.name for model in models)
    print(f"Whisper {names}, int8. Synthetic voices, {part} sentences.")
    met = [measure(name, each) for name in arguments.parts or USUAL_PARTS for each in languages]
    return all(met)


if __name__ == "__main__":
    sys.exit(not main())
