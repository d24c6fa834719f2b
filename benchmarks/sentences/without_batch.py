"""Do what `understand --batch FILE` does, for a commit that has no such flag."""

import json
import sys
from pathlib import Path

from host.cli import main

if __name__ == "__main__":
    batch = Path(sys.argv[1])
    record = batch.with_name("record.json")
    for line in map(json.loads, batch.read_text(encoding="utf-8").splitlines()):
        record.write_text(json.dumps(line["record"]), encoding="utf-8")
        flags = ["--record", str(record), "--as", line["as"], "--language", line["language"]]
        if status := main(["understand", *flags, "--json", "--", line["text"]]):
            sys.exit(status)
