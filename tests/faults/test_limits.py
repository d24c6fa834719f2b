"""Each stated limit refuses clearly, and leaves the game as it was."""

import json
import resource
import subprocess
import sys

import pytest

from engine.record import MAX_MOVES, MAX_RECORD_BYTES, MAX_SEATS
from host.party.limits import MAX_GAMES_PER_CHAT, MAX_TYPED
from messages.text.names import MAX_LABEL
from tests.support.games import JOIN, NAMES
from tests.support.product import ROOT


@pytest.fixture
def lobby(bot):
    claire = bot.telegram.user("Claire")
    group = bot.telegram.group(claire)
    claire.command(group, "/scrooge")
    return claire, group


def test_sixty_players(bot, lobby):
    claire, group = lobby
    claire.reply(group, ", ".join(NAMES))
    group.wait_for("60 players")
    assert "60 at most" in claire.tap(group, JOIN).text
    claire.reply(group, "Gran")
    group.wait_for("60 at most")
    assert "60 players" in group.board.text


def test_a_long_name_is_shortened_and_a_long_text_refused(lobby):
    claire, group = lobby
    claire.reply(group, "x" * (MAX_TYPED + 1))
    group.wait_for("characters at most")
    claire.reply(group, "Z" + "o" * 199)
    assert "o" * MAX_LABEL not in group.wait_for("Zooo").text


def test_games_in_one_chat(bot):
    claire = bot.telegram.user("Claire")
    forum = bot.telegram.group(claire, forum=True)
    *topics, one_too_many = (forum.topic(claire) for _ in range(MAX_GAMES_PER_CHAT + 1))
    for topic in topics:
        claire.command(topic, "/scrooge")
        assert topic.board
    claire.command(one_too_many, "/scrooge")
    one_too_many.wait_for(f"already has {MAX_GAMES_PER_CHAT} games")
    claire.command(topics[0], "/stop")
    claire.command(one_too_many, "/scrooge")
    one_too_many.wait_for_button(JOIN)


@pytest.mark.slow
def test_a_game_at_its_last_move_can_still_be_exported_and_ended(family):
    stored, chat, mc = family.stored, family.chat, family.mc
    party_id = stored.party_id(chat)
    stored.run(
        "WITH RECURSIVE numbers(n) AS"
        " (SELECT 2 UNION ALL SELECT n + 1 FROM numbers WHERE n < :last)"
        " INSERT INTO move (party_id, number, move)"
        " SELECT party_id, n, move FROM numbers, move WHERE party_id = :id",
        id=party_id,
        last=MAX_MOVES,
    )
    stored.run("UPDATE party SET revision = revision + 1 WHERE id = :id", id=party_id)
    assert "reached its limit" in family.tap().text
    assert len(family.incomes) == MAX_MOVES
    mc.command(chat, "/export")
    assert len(chat.wait_for_file(".json")) <= MAX_RECORD_BYTES
    mc.command(chat, "/stop")
    mc.command(chat, "/scrooge")
    chat.wait_for_button(JOIN)


def comings_and_goings(people):
    moves = [
        {"move": move, "target": f"Guest {number % people}"}
        for number in range(MAX_MOVES // 2)
        for move in ("join", "leave")
    ]
    return json.dumps({"format": 1, "game": "till", "players": ["Ana", "Ben"], "moves": moves})


@pytest.mark.slow
def test_records_at_and_past_the_limits_need_little_memory_and_time(tmp_path):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (2**29, 2**29))
        resource.setrlimit(resource.RLIMIT_CPU, (20, 20))

    records = {
        "huge.json": " " * (MAX_RECORD_BYTES + 1),
        "crowded.json": comings_and_goings(5000),
        "full.json": comings_and_goings(MAX_SEATS - 2),
        "accents.json": comings_and_goings(1).replace("Ana", "e" + "\u0301\u0323" * 300_000),
    }
    for name, text in records.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    command = [sys.executable, "-m", "host", "replay", "--json", *(tmp_path / n for n in records)]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, preexec_fn=cap)

    assert result.returncode == 2
    huge, crowded, full, accents = map(json.loads, result.stdout.splitlines())
    assert "limit of 8 MiB" in huge["error"]
    assert "5,002 players, leavers included, and the limit is 100" in crowded["error"]
    assert full["refused"] is accents["refused"] is None
