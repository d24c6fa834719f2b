"""Run the benchmarks, each in a process of its own. The status is 1 if a goal is missed."""

import argparse
import os
import platform
import subprocess
import sys

BOT_PARTS = ("taps", "length", "crowd", "calls", "fairness", "kills", "bank_taps")
COMPARED_PARTS = ("taps", "crowd", "calls", "bank_taps", "spoken")
PARTS = (*BOT_PARTS, "table", "photo_moves", "photo_memory", "typed", "reading", "spoken")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}")
    parser.add_argument(
        "--quick",
        action="store_true",
        help="short runs of the bot's parts, to check that they work",
    )
    parser.add_argument(
        "--beside", metavar="COMMIT", help=f"also run {', '.join(COMPARED_PARTS)} on that commit"
    )
    arguments = parser.parse_args()
    allowed = BOT_PARTS if arguments.quick else PARTS
    if unknown := [part for part in arguments.parts if part not in allowed]:
        parser.error(f"{unknown[0]} is not one of {', '.join(allowed)}")

    print(
        f"Python {platform.python_version()}, {platform.system()} {platform.machine()}, "
        f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}"
    )
    failed = []
    for part in arguments.parts or allowed:
        print(f"\n{part}", flush=True)
        options = ["--quick"] if arguments.quick else []
        if arguments.beside and part in COMPARED_PARTS:
            options += ["--beside", arguments.beside]
        if subprocess.call([sys.executable, "-m", f"benchmarks.{part}", *options]):
            failed.append(part)
    if failed:
        print(f"\nFailed, or missed a goal: {', '.join(failed)}")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
