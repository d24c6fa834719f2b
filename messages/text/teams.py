"""A team is one seat whose label names its members: "Ana & Ben"."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import groupby
from math import ceil

from messages.lists import NameList, read_list
from messages.lists.entries import split_couples
from messages.lists.words import any_phrase
from messages.text.names import MAX_LABEL, fold, visible_lines

MAX_TEAM_SIZE = 4
_JOINER = " & "
MAX_TEAM_LABEL = MAX_TEAM_SIZE * (MAX_LABEL + len(_JOINER))


def team_label(names: Sequence[str]) -> str:
    return _JOINER.join(names)


def team_members(label: str) -> list[str]:
    """One name for a seat that is no team."""
    return label.split(_JOINER)


def read_teams(text: str, *, spaces: bool = False) -> NameList:
    """A list in which people joined by "&" or "and" share a seat.

    It takes two teams, or a team and somebody else, to make teams: "Ana & Ben" alone is two
    players. The last "and" of a line of commas joins no team either: "Ana, Ben and Cléo".
    """
    text = _with_plain_links(text)
    listed = read_list(text, spaces=spaces)
    gaps = _gaps_between(listed.names, text)
    links = [_is_link(gap) for gap in gaps]
    if not any(links) or all(links):
        return listed
    if "\n" in "".join(gaps):
        links = _one_team_a_line(gaps, links)
    elif links.index(True) == len(links) - 1:
        return listed
    teams = [[listed.names[0]]]
    for name, is_linked in zip(listed.names[1:], links, strict=True):
        teams[-1:] = [[*teams[-1], name]] if is_linked else [teams[-1], [name]]
    if max(map(len, teams)) > MAX_TEAM_SIZE:
        return listed
    return replace(listed, names=tuple(map(team_label, teams)))


def form_teams(labels: Sequence[str], seats: int) -> tuple[str, ...]:
    """Put neighbours together, in teams just large enough for these seats. Empty if none are."""
    names = [name for label in labels for name in team_members(label)]
    if not 0 < len(names) <= seats * MAX_TEAM_SIZE:
        return ()
    count = ceil(len(names) / ceil(len(names) / seats))
    teams = groupby(enumerate(names), key=lambda placed: placed[0] * count // len(names))
    return tuple(team_label([name for _, name in team]) for _, team in teams)


def _with_plain_links(text: str) -> str:
    """Rewrites "Red team: Ana, Ben" and "Ana with Dad vs Ben with Mum" with "&" and line breaks."""
    lines = [line for line in visible_lines(text) if line]
    titled = [_titled_team().fullmatch(line) for line in lines]
    if len(lines) > 1 and all(titled):
        teams = [read_list(found[1], spaces=True) for found in titled if found]
        if all(team.names and not team.doubtful for team in teams):
            return "\n".join(team_label(team.names) for team in teams)
    link, against = any_phrase("list-team-links"), any_phrase("list-against")
    linked, count = re.subn(rf"(?<=\w) {link} (?=\w)", _JOINER, text)
    text = linked if count > 1 else text
    sides = re.split(rf" {against}\.? ", text)
    return "\n".join(sides) if any(len(split_couples(side)) > 1 for side in sides) else text


@cache
def _titled_team() -> re.Pattern[str]:
    return re.compile(rf"[^:]{{0,30}}\b{any_phrase('list-team')}\b[^:]{{0,30}}: ?(.+)")


def _gaps_between(names: Sequence[str], text: str) -> list[str]:
    """What stands between each name and the next. Nothing if one is not there as written."""
    rest, gaps = fold("\n".join(visible_lines(text))), []
    for name in names:
        found = re.search(rf"(?<!\w){re.escape(fold(name).rstrip('…'))}", rest)
        if found is None:
            return []
        gaps.append(rest[: found.start()])
        rest = rest[found.end() :]
    return gaps[1:]


def _is_link(gap: str) -> bool:
    return not re.search(r"[\n,;]", gap) and len(split_couples(f"aa{gap}bb")) > 1


def _one_team_a_line(gaps: Sequence[str], links: Sequence[bool]) -> list[bool]:
    """A line such as "Ana, Ben and Cléo" is one team, if each line ends with a link."""
    ends = [at for at, gap in enumerate([*gaps, "\n"]) if "\n" in gap]
    if sum(links) == len(ends) and all(at > 0 and links[at - 1] for at in ends):
        return ["\n" not in gap for gap in gaps]
    return list(links)
