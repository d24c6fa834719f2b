import ast
import sys
from pathlib import Path

import engine

# The modules that reach the clock, files, the network or unseeded randomness.
IMPURE = {
    *("asyncio", "datetime", "http", "logging", "os", "pathlib", "secrets", "socket"),
    *("sqlite3", "subprocess", "sys", "threading", "time", "urllib", "uuid"),
}


def imports_of(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.partition(".")[0]


def test_the_engine_imports_only_the_pure_part_of_the_standard_library():
    sources = Path(engine.__file__).parent.rglob("*.py")
    imported = {name for path in sources for name in imports_of(path)}

    assert "dataclasses" in imported
    assert imported - (sys.stdlib_module_names - IMPURE) == {"engine"}
