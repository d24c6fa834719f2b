import argparse
import gzip
from pathlib import Path

from messages.translator import languages
from messages.understanding.clauses.model import read_weights, weights_file
from messages.understanding.training.fitting import digest, games, train


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the models whose sentence data changed.")
    parser.add_argument("models", nargs="*", metavar="LANGUAGE/GAME", help="train these regardless")
    asked = parser.parse_args().models
    for language in languages():
        for game in games(language):
            path = Path(str(weights_file(language, game)))
            is_current = path.exists() and read_weights(language, game).digest == digest(
                language, game
            )
            if f"{language}/{game}" in asked if asked else not is_current:
                path.write_bytes(gzip.compress(train(language, game), mtime=0))
                print(f"{language}/{game}: {path.stat().st_size:,} bytes", flush=True)


if __name__ == "__main__":
    main()
