"""Install the project as a user would, and play whole games far from its source.

Usage: check_package.py install FOLDER, then check_package.py play FOLDER.
"""

import json
import os
import re
import subprocess
import sys
import venv
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import mkdtemp
from urllib.parse import urljoin
from urllib.request import ProxyHandler, build_opener

ROOT = Path(__file__).resolve().parent.parent
PACKAGES = ("engine", "messages", "locales", "host")
INSTALLS = ("wheel", "git")
GAMES = (("scrooge", "fr", "La partie est finie"), ("eurofamily", "en", "The game is over"))
RECORD = ROOT / "tests" / "fixtures" / "0.1.0" / "records" / "till_under_way.json"
SENTENCES = {"en": "Tom gets a hundred and fifty", "fr": "Tom reçoit cent cinquante"}
PIP = ("-m", "pip", "-qq", "--disable-pip-version-check")


def output_of(*command, **options):
    return subprocess.check_output(command, text=True, timeout=900, **options)


def fetch(url):
    with build_opener(ProxyHandler({})).open(url, timeout=30) as response:
        return response.read()


def install(source, folder, *options):
    venv.create(folder)
    python = folder / "bin" / "python"
    # Compiling every module of every library takes longer than all the rest.
    output_of(sys.executable, *PIP, "--python", python, "install", "--no-compile", *options, source)


def check_files(folder):
    """Code, pages, messages, sentence data and weights: whatever the packages hold in git."""
    (site,) = folder.glob("lib/python*/site-packages")
    tracked = output_of("git", "ls-files", "-z", *PACKAGES, cwd=ROOT).split("\0")[:-1]
    missing = [name for name in tracked if not (site / name).is_file()]
    assert tracked and not missing, f"not installed: {missing}"


def new_home(scratch, kind):
    """The options that run a command with nothing of this checkout or of this user."""
    home = Path(mkdtemp(prefix=f"{kind}-home-", dir=scratch))
    variables = {"HOME": str(home), "HOST": "127.0.0.1", "PORT": "0", "LC_ALL": "C.UTF-8"}
    return {"cwd": home, "env": {"PATH": os.environ["PATH"], **variables}}


def check_sentences(command, elsewhere):
    """The reader needs its data and its weights, and none of the libraries that trained it."""
    for language, sentence in SENTENCES.items():
        options = ("--record", RECORD, "--as", "Tom", "--language", language, "--json")
        reading = json.loads(output_of(command, "understand", *options, sentence, **elsewhere))
        assert reading["play"] == {"by": "Tom", "move": "income", "cents": 15_000}, reading


def check_database(command, elsewhere):
    assert output_of(command, "--version", **elsewhere).startswith("party-host ")
    output_of(command, "migrate", **elsewhere)
    databases = elsewhere["cwd"].glob("*/**/party-host/party-host.db")
    assert list(databases), "no database in the data directory"


def check_game(command, elsewhere, game, language, ending):
    arguments = (command, "demo", "--game", game, "--language", language, "--speed", "10")
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True, **elsewhere) as demo:
        link = re.search(r"http\S+", demo.stdout.readline())
        assert link, "the demo gave no link"
        assets = re.findall(r'(?:href|src)="(/static/[^"]+)"', fetch(link[0]).decode())
        assert assets and all(fetch(urljoin(link[0], asset)) for asset in assets)
        told = demo.stdout.read()
    assert demo.returncode == 0 and ending in told, told


def install_each(scratch):
    output_of(sys.executable, *PIP, "wheel", "--no-deps", "--wheel-dir", scratch, ROOT)
    (wheel,) = scratch.glob("*.whl")
    # One install holds the locked versions, and the other the newest that the bounds allow.
    install(wheel, scratch / "wheel", "--constraint", ROOT / "constraints.txt")
    install(f"git+{ROOT.as_uri()}", scratch / "git")
    for kind in INSTALLS:
        check_files(scratch / kind)
        command, elsewhere = scratch / kind / "bin" / "party-host", new_home(scratch, kind)
        check_sentences(command, elsewhere)
        # It also compiles the modules that the games will need.
        output_of(command, "demo", "--help", **elsewhere)
        print(f"{kind}: every file was installed, and sentences were read", flush=True)


def play_each(scratch):
    # A demo mostly waits, so they run together.
    with ThreadPoolExecutor(len(INSTALLS) * len(GAMES)) as threads:
        games = {}
        for kind in INSTALLS:
            command, elsewhere = scratch / kind / "bin" / "party-host", new_home(scratch, kind)
            check_database(command, elsewhere)
            for game in GAMES:
                games[kind, game[0]] = threads.submit(check_game, command, elsewhere, *game)
        for (kind, game), played in games.items():
            played.result()
            print(f"{kind}: {game} was played to the end", flush=True)


if __name__ == "__main__":
    step, folder = sys.argv[1:]
    {"install": install_each, "play": play_each}[step](Path(folder))
