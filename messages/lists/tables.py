"""Spreadsheet rows: finds the delimiter, the header and the column of names."""

import csv
import re
from collections.abc import Iterable, Sequence, Sized
from itertools import dropwhile, zip_longest

from messages.lists.contacts import EMAIL, name_in_address
from messages.lists.entries import (
    Findings,
    ListedName,
    bare,
    could_be_a_name,
    declines,
    split_couples,
    without_remarks,
)
from messages.lists.lines import has_aside, without_marker
from messages.lists.words import is_first_name, is_title, phrases, plain

_DELIMITERS = "\t|;,"
_ALSO_TYPED = ";,"
_MAX_COLUMNS = 40
# A quoted cell, which may run over several lines.
_QUOTED_CELL = re.compile(r'(?<![^\n\t;,])"[^"]{0,300}+"(?![^\n\t;,])')

Row = list[str]


def read_table(lines: Sequence[str], found: Findings) -> bool:
    """False, with nothing found, if the lines are not one person to a row."""
    lines = _QUOTED_CELL.sub(lambda cell: cell[0].replace("\n", ", "), "\n".join(lines)).split("\n")
    for delimiter in _DELIMITERS:
        if sum(delimiter in without_remarks(line) for line in lines) < 2:
            continue
        rows = [row for line in lines if any(row := _cells(line, delimiter))]
        if _read_with_header(rows, found):
            return True
        # In "Kids: Ana, Ben" and "Ana - 4 Elm Street, Leeds", the comma makes no column.
        is_prose = delimiter in _ALSO_TYPED and _mostly((has_aside(row[0]) for row in rows), rows)
        if not is_prose and _read_without_header(rows, delimiter, found):
            return True
    return False


def _cells(line: str, delimiter: str) -> Row:
    # Each line is parsed alone, so that one stray quote cannot swallow the rest.
    cells = next(csv.reader([without_remarks(line)], delimiter=delimiter, skipinitialspace=True))
    return [cell.strip() for cell in cells[:_MAX_COLUMNS]]


def _column_of(header: Row, key: str) -> int | None:
    return next((at for at, cell in enumerate(header) if plain(cell) in phrases(key)), None)


def _read_with_header(rows: list[Row], found: Findings) -> bool:
    for at, header in enumerate(rows):
        keys = ("list-column-first-name", "list-column-name", "list-column-surname")
        columns = [column for key in keys if (column := _column_of(header, key)) is not None]
        if columns and len(header) > 1:
            body = [row for row in rows[at + 1 :] if row != header]
            body = _without_refusals(body, _column_of(header, "list-column-answer"), found)
            _read_rows(body, columns[0], columns[-1] if columns[1:] else None, found)
            return True
    return False


def _without_refusals(rows: list[Row], answers: int | None, found: Findings) -> list[Row]:
    kept = [row for row in rows if plain(_at(row, answers)) not in phrases("list-answer-no")]
    found.doubtful |= len(kept) < len(rows)
    return kept


def _read_without_header(rows: list[Row], delimiter: str, found: Findings) -> bool:
    rows = list(dropwhile(_is_heading, rows))
    columns = list(zip_longest(*rows, fillvalue=""))
    named = [at for at, column in enumerate(columns) if _holds_names(column)]
    if len(rows) < 2 or not named or any(sum(map(_has_name_and_address, row)) > 1 for row in rows):
        return False
    # With nothing but names in them, the rows may be several people each.
    if all(at in named for at, column in enumerate(columns) if _mostly(map(bool, column), rows)):
        first_names = sum(_mostly(map(is_first_name, columns[at]), rows) for at in named)
        if first_names > 1:
            return False
        if delimiter in _ALSO_TYPED and any(sum(map(_is_name, row)) > 1 for row in rows):
            if not first_names or len(set(map(len, rows))) > 1 or len(named) == 1:
                return False
            found.doubtful = True
    scores = {at: _first_name_score(rows, at) for at in named}
    best = max(named, key=scores.__getitem__)
    found.doubtful |= list(scores.values()).count(scores[best]) > 1
    _read_rows(rows, best, next((at for at in named if at != best), None), found)
    return True


def _mostly(passed: Iterable[bool], rows: Sized) -> bool:
    return sum(passed) * 2 > len(rows)


def _is_heading(row: Row) -> bool:
    """A title, or a header that names no column that we know."""
    if sum(map(bool, row)) < 2 and not _is_name(max(row)):
        return True
    has_person = any(map(is_first_name, row)) or EMAIL.search(" ".join(row))
    return any(map(is_title, row)) and not has_person


def _is_name(cell: str) -> bool:
    return any(could_be_a_name(bare(part)) for part in split_couples(without_marker(cell)))


def _has_name_and_address(cell: str) -> bool:
    return bool(EMAIL.search(cell)) and _is_name(cell)


def _holds_names(column: Sequence[str]) -> bool:
    names = [cell for cell in column if _is_name(cell) and any(map(str.isalpha, cell))]
    is_varied = len(set(map(plain, names))) > 1 or any(map(is_first_name, names))
    return len(names) * 2 > len(column) and is_varied


def _first_name_score(rows: list[Row], column: int) -> int:
    """Common first names count, and so do cells with the initial of their row's e-mail address."""
    score = 0
    for row in rows:
        cell, address = _at(row, column), EMAIL.search(" ".join(row))
        score += 2 * is_first_name(without_marker(cell))
        score += bool(address and cell and plain(cell)[:1] == plain(address[1])[:1])
    return score


def _at(row: Row, column: int | None) -> str:
    return row[column] if column is not None and column < len(row) else ""


def _read_rows(rows: list[Row], names: int, surnames: int | None, found: Findings) -> None:
    for row in rows:
        cell, surname = without_marker(_at(row, names)), bare(_at(row, surnames))
        if cell.count(",") == 1 and is_first_name(cell.partition(",")[2]) >= is_first_name(cell):
            surname, cell = (bare(part) for part in cell.split(","))
        people = [name for part in split_couples(cell.partition(",")[0]) if (name := bare(part))]
        if not people and (guess := surname or name_in_address(" ".join(row))):
            people, surname, found.doubtful = [guess], "", True
        if people and declines(" ".join(row)):
            found.doubtful = True
            continue
        is_full_row = sum(map(bool, row)) > 1
        for name in people:
            # In a column of names an odd word is a name, but "Total" and a footnote are not.
            is_odd_name = is_full_row and (name.isalpha() or is_first_name(name))
            if could_be_a_name(name) or (is_odd_name and not is_title(name)):
                found.entries.append(ListedName(name, surname))
            else:
                found.doubtful |= is_full_row and not is_title(name)
