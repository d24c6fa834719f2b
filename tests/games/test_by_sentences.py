"""Each game from its choice to its recap, with no tap and no command but /export."""

import re

import pytest

from tests.games.scrooge_evening import export_and_replay, offers, who_is_up
from tests.support.games import AGAIN, GO_ON, NEXT, UNWRAP, balance

pytestmark = pytest.mark.slow

GUESTS = ["Agathe", "Bruno", "Camille", "Diego"]
KEEP = re.compile("Keep|[Gg]arde")

SCROOGE = {
    "en": {
        "opening": ["let's play Scrooge", "add Agathe, Bruno and Camille", "let's start", "yes"],
        "start": "let's go",
        "late": "Diego has just arrived",
        "gifts": ["a teapot", "a scarf", "a robot", "a candle"],
        "unwrap": "{} unwraps {}",
        "steal": "{} takes the teapot, so {} unwraps {}",
        "question": "who has the teapot?",
        "next": "next please",
        "fred": "{} asks {}, who refuses",
        "go on": "let's carry on",
        "keep": "{} keeps it",
        "reveal": ["reveal all the cards", "yes"],
    },
    "fr": {
        "opening": ["on joue à Scrooge", "ajoute Agathe, Bruno et Camille", "on commence", "oui"],
        "start": "c'est parti",
        "late": "Diego vient d'arriver",
        "gifts": ["une théière", "une écharpe", "un robot", "une bougie"],
        "unwrap": "{} déballe {}",
        "steal": "{} pique la théière, donc {} déballe {}",
        "question": "qui a la théière ?",
        "next": "au suivant",
        "fred": "{} demande à {}, qui refuse",
        "go on": "on continue",
        "keep": "{} garde son cadeau",
        "reveal": ["révèle toutes les cartes", "oui"],
    },
}
TILL = {
    "en": [
        "let's play Eurofamily",
        "Tom, Lila",
        "500 each",
        "Tom gets 150 and buys a gift for 100",
        "Lila pays 20, no, 30",
        "no, it was 15, not 150",
        "yes",
        *["Tom buys a gift for 50"] * 4,
        "Tom has no more debts",
    ],
    "fr": [
        "on joue à Eurofamily",
        "Tom, Lila",
        "500 chacun",
        "Tom reçoit 150 et achète un cadeau à 100",
        "Lila paie 20, non, 30",
        "non c'était 15 pas 150",
        "oui",
        *["Tom achète un cadeau à 50"] * 4,
        "Tom n'a plus de dettes",
    ],
}


def talker(bot, language):
    mc = bot.telegram.user("Claire", language=language)

    def say(*sentences):
        for sentence in sentences:
            mc.say(mc.private, sentence)
            mc.private.settle()

    return mc, mc.private, say


@pytest.mark.parametrize("language", SCROOGE)
def test_scrooge(bot, language, tmp_path):
    words = SCROOGE[language]
    mc, chat, say = talker(bot, language)
    say(*words["opening"], words["start"], words["late"])
    chat.wait_for_button(UNWRAP)
    gifts, holders = iter(words["gifts"]), []

    for _ in range(30):
        if offers(chat, AGAIN):
            break
        if offers(chat, NEXT):
            say(words["next"])
        elif offers(chat, GO_ON):
            say(words["go on"])
        elif offers(chat, KEEP):
            say(words["keep"].format(holders[0]))
        elif not offers(chat, UNWRAP):
            fred = re.search(r"(\w+) \(Fred\)", chat.board.text)[1]
            say(words["fred"].format(fred, next(name for name in holders if name != fred)))
        else:
            up, gift = who_is_up(chat), next(gifts)
            if len(holders) == 1:
                say(words["steal"].format(up, holders[0], gift), words["question"])
                assert up in chat.messages[-1].text
            else:
                say(words["unwrap"].format(up, gift))
            holders.append(up)
    say(*words["reveal"])

    assert "Scrooge" in chat.board.text and offers(chat, AGAIN)
    record, result = export_and_replay(mc, chat, tmp_path)
    assert record["gift_names"] == words["gifts"]
    assert result["over"] and sorted(holders) == GUESTS
    assert [gift["holder"] for gift in result["gifts"]] == [holders[1], holders[0], *holders[2:]]


@pytest.mark.parametrize("language", TILL)
def test_the_till(bot, language, tmp_path):
    mc, chat, say = talker(bot, language)
    say(*TILL[language][:5])
    chat.wait_for(balance("Tom", 550))
    say(*TILL[language][5:])

    assert offers(chat, AGAIN)
    _, result = export_and_replay(mc, chat, tmp_path)
    assert result["winner"] == "Tom"
    assert result["seats"] == {
        "Tom": {"cents": 215_00, "gifts": 5},
        "Lila": {"cents": 470_00, "gifts": 0},
    }


@pytest.mark.parametrize(
    "said",
    [
        ("en", "let's play Eurofamily", "Tom takes the Music family", "Tom gets 50",
         "Tom is saving for the son's present at 120", "what is Tom's goal?"),
        ("fr", "on joue à Eurofamily", "Tom prend la famille Musique", "Tom reçoit 50",
         "Tom économise pour le cadeau du fils à 120", "c'est quoi l'objectif de Tom ?"),
    ],
)  # fmt: skip
def test_a_family_and_a_goal_set_in_the_lobby_reach_the_game(bot, said):
    language, opening, family, income, goal, question = said
    _, chat, say = talker(bot, language)
    say(opening, "Tom, Lila", family, goal, income, question)
    assert "🎵" in chat.board.text
    assert any(re.search(r"\b70\b", message.text) for message in chat.messages[-2:])


WHITE_ELEPHANT = {
    "en": {
        "opening": ["let's play white elephant", "add Agathe, Bruno and Camille",
                    "at most 1 steal per round", "no final round",
                    "let's start", "yes", "let's go"],
        "next": "who is next?",
        "trade": "Agathe and Bruno swap gifts",
        "album": "send me the album",
    },
    "fr": {
        "opening": ["on joue à l'échange de cadeaux", "ajoute Agathe, Bruno et Camille",
                    "un seul vol par tour", "pas de tour final",
                    "on commence", "oui", "c'est parti"],
        "next": "qui est le prochain ?",
        "trade": "Agathe et Bruno échangent leurs cadeaux",
        "album": "envoie l'album",
    },
}  # fmt: skip


@pytest.mark.parametrize("language", WHITE_ELEPHANT)
def test_the_white_elephant(bot, language, tmp_path):
    words, moves = WHITE_ELEPHANT[language], SCROOGE[language]
    mc, chat, say = talker(bot, language)
    say(*words["opening"], words["next"])
    foretold, order = chat.messages[-1].text, []
    for gift in moves["gifts"][:3]:
        order.append(who_is_up(chat))
        say(moves["unwrap"].format(order[-1], gift))
    say(words["trade"], words["album"])
    assert b"Agathe" in chat.wait_for_file(".csv")

    assert foretold.index(order[1]) < foretold.index(order[2]) and order[0] not in foretold
    record, result = export_and_replay(mc, chat, tmp_path)
    assert (record["rules"]["steals_per_round"], record["rules"]["final_round"]) == (1, False)
    traded = {"Agathe": "Bruno", "Bruno": "Agathe"}
    assert [gift["holder"] for gift in result["gifts"]] == [traded.get(n, n) for n in order]


@pytest.mark.parametrize("answer", ["the scarf", "{holder}"])
def test_a_label_taps_its_button_and_a_gift_or_a_name_picks_a_choice(bot, answer, tmp_path):
    mc, chat, say = talker(bot, "en")
    say("let's play white elephant", "Agathe, Bruno, Camille, Diego")
    say("ok draw the numbers", "yes", "go")
    for gift in ("a teapot", "a scarf"):
        holder = who_is_up(chat)
        say(f"{holder} unwraps {gift}")
    thief = who_is_up(chat)
    say(f"{thief} steals", answer.format(holder=holder))

    record, _ = export_and_replay(mc, chat, tmp_path)
    assert {"by": thief, "move": "steal", "target": holder}.items() <= record["moves"][-1].items()
