# Sourced by the other scripts. Sets $root, and defines `prepare`, which sets $bin.

root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)
venv=$root/.venv

fail() {
    echo "party-host: $1" >&2
    exit 1
}

is_recent() {
    "$1" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null
}

# Windows keeps an environment's programs in Scripts.
find_programs() {
    bin=$venv/bin
    [ ! -d "$venv/Scripts" ] || bin=$venv/Scripts
}

create_environment() {
    for python in ${PYTHON:+"$PYTHON"} python3 python3.14 python3.13 python3.12 python3.11 python py; do
        if is_recent "$python"; then
            "$python" -m venv --clear "$venv" && return
            rm -rf "$venv"
            fail "$python cannot make a virtual environment. On Debian or Ubuntu: sudo apt install python3-venv"
        fi
    done
    fail "Python 3.11 or later is needed. Install it, or name it with PYTHON=/path/to/python."
}

# prepare [EXTRA...]: make .venv hold the project and these extras, at the locked versions.
# It needs the network only when something is missing or the lock has changed.
prepare() {
    find_programs
    # An environment holds absolute paths, so it does not survive a move of the folder.
    if ! is_recent "$bin/python" || [ "$(cat "$venv/made-for" 2>/dev/null)" != "$root" ]; then
        create_environment
        find_programs
        echo "$root" >"$venv/made-for"
    fi
    lock=$(cat "$root/pyproject.toml" "$root/constraints.txt" | cksum)
    missing=
    for part in base "$@"; do
        [ "$(cat "$venv/has-$part" 2>/dev/null)" = "$lock" ] || missing=yes
    done
    [ -n "$missing" ] || return 0

    echo "Installing party-host and its libraries in .venv. This happens once." >&2
    extras=$(IFS=,; echo "$*")
    (cd "$root" && "$bin/python" -m pip install --quiet --disable-pip-version-check \
        --constraint constraints.txt --editable ".${extras:+[$extras]}") >&2 ||
        fail "the installation failed. Check the internet connection, and run this again."
    for part in base "$@"; do
        echo "$lock" >"$venv/has-$part"
    done
}
