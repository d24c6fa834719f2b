"""Lists as people paste them."""

import csv
import io
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from messages.lists import NameList, read_list, read_name
from messages.text.names import MAX_LABEL

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)


@pytest.mark.parametrize(
    "typed",
    [
        "Claire, Jean-Paul, Mamie Jo, Léo",
        "Claire,Jean-Paul,Mamie Jo,Léo,",
        "Claire\r\nJean-Paul\r\n\r\nMamie Jo\r\nLéo\r\n",
        "Claire, Jean-Paul, Mamie Jo et Léo.",
        "Claire, Jean-Paul, Mamie Jo, and Léo!",
        "Claire ; Jean-Paul ; Mamie Jo & Léo",
        "Claire / Jean-Paul / Mamie Jo + Léo",
        "Claire - Jean-Paul - Mamie Jo - Léo",
        "1. Claire\n2. Jean-Paul\n3) Mamie Jo\n4 - Léo",
        "1. Claire 2. Jean-Paul 3. Mamie Jo 4. Léo",
        "1 Claire\n2 Jean-Paul\n3-Mamie Jo\n10.Léo",
        "- Claire\n* Jean-Paul\n• Mamie Jo\n– Léo",
        "Claire\tJean-Paul\tMamie Jo\tLéo",
        "Les invités : Claire, Jean-Paul, Mamie Jo ET Léo",
        "\ufeffClaire,\xa0Jean-Paul, Mamie\xa0Jo, Le\u0301o",
    ],
)
def test_a_list_is_read_however_it_is_typed(typed):
    assert read_list(typed) == NameList(("Claire", "Jean-Paul", "Mamie Jo", "Léo"))


CLEAR = [
    "Ana - 12 rue des Lilas, 75011 Paris\nBen - 4 Elm Street, Leeds",
    "BEGIN:VCARD\nFN:Ana\nTEL:0612345678\nEND:VCARD\nBEGIN:VCARD\nFN:Ben\nEND:VCARD",
    "Ana\ta@example.org\nBen\tb@example.org",
    "a@example.org\tAna\nb@example.org\tBen",
    "Name,Email\nAna,a@example.org\nBen,b@example.org",
    "Ana,a@example.org\nBen,b@example.org",
    "Ana,a@example.org\nBen",
    "Ana, a@example.org, Ben, b@example.org",
    "Ana\na@example.org\nBen\nb@example.org",
    "Ana\nana@example.org\n06 12 34 56 78\nBen\nben@example.org\n07 12 34 56 78",
    '\ufeff"Prénom";"Nom";"Courriel"\r\n"Ana";"Roy";"a@example.org"\r\n"Ben";"Diaz";""\r\n',
    "Nom\tPrénom\tÂge\nRoy\tAna\t34\nDiaz\tBen\t8",
    "Last name,First name\nRoy,Ana\nDiaz,Ben",
    "Roy\tAna\nDiaz\tBen",
    "Roy,Ana,a@example.org\nDiaz,Ben,b@example.org",
    'Name,Diet\n"Roy, Ana","vegan, no nuts"\n"Diaz, Ben",',
    "sep=;\nGuest list;;\n;;\nNo;Name;Paid\n1;Ana;yes\n2;Ben;no\n;;\nTotal;2;",
    "Timestamp,Your name,Diet\n2026/12/01 10:02:11,Ana,vegan\n2026/12/02 11:15:00,Ben,none",
    "| Name | Phone |\n|---|---|\n| Ana | 555-123-4567 |\n| Ben | |",
    'Name,Notes\nAna,"arrives late\nParis"\nBen,\nMerci',
    "```csv\nName,Age\nAna,34\nBen,8\n```",
    "Ana\tyes\nBen\tyes",
    "Ana\tSales\t€15\nBen\tFinance\t€15",
    "Name\nAna\nBen",
    "Prénom\nAna\nBen",
    '"Ana","Ben"',
    "1\tAna\n2\tBen",
    "1,Ana\n2,Ben",
    "Roy, Ana <a@example.org>; Diaz, Ben <b@example.org>",
    "Roy, Ana <a@example.org>\nDiaz, Ben <b@example.org>",
    "Roy, Ana <a@example.org>, Diaz, Ben <b@example.org>",
    'To: "Roy, Ana" <a@example.org>, "Diaz, Ben" <b@example.org>',
    "À : Ana <a@example.org>\nCc : 'Ben' <b@example.org>\nObjet : Noël chez Mamie",
    "Ana <a@example.org> Ben <b@example.org>",
    "Ana (a@example.org), Ben [mailto:b@example.org]",
    "Ana 06 12 34 56 78, Ben +1 (555) 123-4567",
    "Ana: 06.12.34.56.78\nBen - tél. +33 6 12 34 56 78",
    "Ana (vegan, no nuts), Ben",
    "Ana(vegan), Ben [late]",
    "Ana (vegan (strict), no nuts), Ben",
    "Ana 34 ans\nBen 8 years old",
    "Famille Roy\n\nAna\nBen",
    "~Ana\n~Ben",
    "Ana +1\nBen x2",
    "1. Ana - brings dessert\n2. Ben: wine, cheese",
    "1. Ana, vegan\n2. Ben",
    "\u200e1. Ana\n\u200e2. Ben",
    "1.\u2060 \u2060Ana\n2\u2060. Ben",
    "•\u2060  \u2060Ana\n•\u2060  \u2060Ben",
    "Christmas 2026:\n1. Ana\n2. Ben\n3.",
    "*Noël chez Mamie* 🎄\n1- Ana\n2- Ben\n3-\n4- ...",
    "Hogmanay\n1) Ana\n2) Ben",
    "🎄 Secret Santa 🎄\nAna\nBen",
    "Noël 2026\n\nAna\nBen",
    "Hi all, here is the list\nAna\nBen\nSee you soon!",
    "Adults: Ana\nKids: Ben",
    "Christmas 2026: Ana, Ben",
    "1️⃣ Ana\n2️⃣ Ben",
    "✅ Ana\n✅ Ben",
    "Ana ✅\nBen ✔️",
    "🎁 Ana\n🎅🏽 Ben",
    "- [x] Ana\n- [ ] Ben",
    "a) Ana\nb) Ben",
    "[24/12/2026, 19:02:11] Claire: 1. Ana\n2. Ben",
    "24/12/2026 19:02 - +33 6 12 34 56 78: Ana, Ben",
    "Ana & Ben",
    "Ana&Ben",
    "We are Ana and Ben",
    "il y a Ana et Ben",
    "Ana\u2028Ben",
    "Ana\rBen",
]


@pytest.mark.parametrize("pasted", CLEAR)
def test_a_clear_paste_seats_the_same_people_as_a_clean_list(pasted):
    assert read_list(pasted) == read_list(pasted, spaces=True) == NameList(("Ana", "Ben"))


DOUBTFUL = [
    "Name\tRSVP\nAna\tYes\nCleo\tNo\nBen\tYes",
    "Ana ✅\nCleo ❌\nBen ?",
    "1. Ana\n2. ~Cleo~\n3. Ben",
    "ana.roy@example.org, ben@example.org",
    "Ana\nben.diaz@example.org",
    "Ana <a@example.org>; ben.diaz@example.org",
    "Ana (vegan, no nuts\nBen",
    "Ana, Ben and me",
    "Ana, Ben, thanks",
    "Ana ✅\nCleo ❌\nBen ✅",
    "Name,RSVP\nAna,Accepted\nCleo,Declined\nBen,Accepted",
    "Roy, Ana\nDiaz, Ben",
    "Ana, Ben <b@example.org>",
    "[19:02, 24/12/2026] Ana: I'm in\n[19:03, 24/12/2026] Ben: moi aussi",
    "Ana Ben",
]


@pytest.mark.parametrize("pasted", DOUBTFUL)
def test_a_doubtful_paste_asks(pasted):
    assert read_list(pasted) == NameList(("Ana", "Ben"), doubtful=True)


CHAT = [
    "hello everyone",
    "Merci",
    "Merci Claire !",
    "Thanks, Ana",
    "C'est le 24 décembre à 19h chez Mamie, budget 15 €",
    "Dec 24, 7pm, $20",
    "Joyeux Noël",
    "Merry Christmas!",
    "ok",
    "ouiiii",
    "hahaha",
    "👍",
    "😂😂",
    "j'arrive",
    "I'll be late",
    "we'll see",
    "qui vient ?",
    "Ana and Ben are late",
    "bring wine, cheese and bread",
    "on se retrouve où",
    "Salut tout le monde\nà ce soir",
    "12 rue des Lilas",
    "https://example.org/list",
    "06 12 34 56 78",
    "a@example.org",
    "Name,Email",
    "14",
    "Tom +100",
    "oh Tom",
    "",
]


@pytest.mark.parametrize("said", CHAT)
def test_chat_seats_nobody(said):
    assert read_list(said) == read_list(said, spaces=True) == NameList()


@pytest.mark.parametrize(
    "name",
    [
        *("<b>Zoé</b> & co", "Alex M.", "Alex 2", "Sam1", "R2D2", "Guest 12", "李明", "محمد"),
        *("Will", "May", "Noël", "Hope", "An", "Ngozi", "Xochitl", "Étienne", "Andy", "O'Day"),
        *("D'Arcy", "Jean Luc", "Mamie Jo", "Uncle Bob", "Marie Dupont", "Anne Marie de la Tour"),
        *("la copine de Tom", "Tom's girlfriend", "Zoé 🎄", "=SUM(A1)", "@ana", "*Léo*"),
    ],
)
def test_an_unusual_name_is_seated_at_once(name):
    assert read_list(name) == NameList((name,))
    assert read_list(f"Ana, {name}") == NameList(("Ana", name))


@pytest.mark.parametrize("name", ["=1+1", "👨\u200d👩\u200d👧"])
def test_a_name_with_no_letter_is_seated_among_others(name):
    assert read_list(f"Ana, {name}") == NameList(("Ana", name))


def test_spaces_part_names_only_when_nothing_else_does():
    assert read_list("Zoé Tom Lila Papa") == NameList(("Zoé", "Tom", "Lila", "Papa"))
    assert read_list("Zoé Tom", spaces=True) == NameList(("Zoé", "Tom"))
    assert read_list("Zoé Tadhg Ngozi", spaces=True) == NameList(("Zoé", "Tadhg", "Ngozi"))
    assert read_list("Zoé Tom Alex M. et Papa").names == ("Zoé", "Tom", "Alex M.", "Papa")
    assert read_list("Mamie Jo et Tonton Marc") == NameList(("Mamie Jo", "Tonton Marc"))
    assert read_list("Eve Finn, Tom") == NameList(("Eve Finn", "Tom"))
    assert read_list("Eve Finn").names == read_list("Eve Finn", spaces=True).names


def test_a_name_may_share_a_word_with_chat():
    assert read_list("Do Yun, Tu Anh, So-yeon") == NameList(("Do Yun", "Tu Anh", "So-yeon"))
    assert read_list("Ana, Doris Day") == NameList(("Ana", "Doris Day"), doubtful=True)
    assert read_list("1. Ana\n2. Sunday") == NameList(("Ana", "Sunday"))


def test_several_names_to_a_line_are_all_seated():
    for pasted in ("Ana, Ben\nCleo, Dev", "Ana\tBen\nCleo\tDev", "Ana, Ben, Cleo\nDev"):
        assert read_list(pasted) == NameList(("Ana", "Ben", "Cleo", "Dev"))


@pytest.mark.parametrize(
    "pasted",
    [
        "First name,Surname\nAlex,Roy\nAlex,Diaz\nBen,Wu",
        "Roy, Alex <a@example.org>; Diaz, Alex <d@example.org>; Wu, Ben <b@example.org>",
    ],
)
def test_surnames_tell_namesakes_apart(pasted):
    assert read_list(pasted) == NameList(("Alex Roy", "Alex Diaz", "Ben"))


def test_a_title_on_each_line_hides_nobody():
    assert read_list("Adults: Ana, Ben\nKids: Cleo, Dev") == NameList(("Ana", "Ben", "Cleo", "Dev"))


def test_a_couple_shares_its_surname():
    assert read_list("M. et Mme Roy, Ana").names == ("M. Roy", "Mme Roy", "Ana")


def test_letter_case_changes_nothing():
    for text in (*CLEAR, *DOUBTFUL, *CHAT, "Tom & Lisa", "Claire Paul Mamie Léo"):
        readings = [read_list(cased) for cased in (text, text.lower(), text.upper())]
        assert len({(str(read.names).lower(), read.doubtful) for read in readings}) == 1, text


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Eve Finn", "Eve Finn"),
        ("Ana & Ben", "Ana & Ben"),
        ("Alex (cousin)", "Alex (cousin)"),
        ("\u200eAna\n", "Ana"),
        ("Ana <a@example.org>", "Ana"),
        ("Ana, 06 12 34 56 78", "Ana"),
        ("ana@example.org", ""),
        ("ana\u200b@example.org", ""),
        ("+33 6 12 34 56 78", ""),
    ],
)
def test_one_typed_name_loses_only_its_address_or_number(typed, name):
    assert read_name(typed) == name


PEOPLE = st.lists(
    st.sampled_from(["Ana", "Léo", "Jean-Luc", "O'Neil", "Mamie Jo", "Ngozi", "李明", "Alex M."]),
    min_size=2,
    unique=True,
)


@seeded
@given(PEOPLE, st.sampled_from("\t,;"), st.sampled_from([0, 1]), st.booleans(), st.randoms())
def test_any_spreadsheet_gives_its_column_of_names(people, delimiter, quoting, header, rng):
    rows = [["Name", "E-mail", "Phone", "No"]] if header else []
    rows += [[name, f"x{n}@example.org", f"06 12 34 56 7{n}", n] for n, name in enumerate(people)]
    order, text = rng.sample(range(4), 4), io.StringIO()
    writer = csv.writer(text, delimiter=delimiter, quoting=quoting)
    writer.writerows([row[at] for at in order] for row in rows)

    assert read_list(text.getvalue()) == NameList(tuple(people))


@seeded
@given(PEOPLE, st.sampled_from(["{}. ", "{}) ", "{} - ", "- ", "• ", "✅ ", ""]), st.data())
def test_invisible_marks_change_nothing(people, marker, data):
    text = "\r\n".join(marker.format(n) + name for n, name in enumerate(people, 1))
    for mark in data.draw(st.lists(st.sampled_from("\u200b\u200e\u2060\ufeff\u202a\xad"))):
        at = data.draw(st.integers(0, len(text)))
        text = text[:at] + mark + text[at:]

    assert read_list(text) == NameList(tuple(people))


PIECES = ["Ana", "Ben", "x.y@example.org", "0612345678", "612 345", *' ,;:\t\n"<>()-&1\u200b']


@settings(seeded, max_examples=120)
@given(st.lists(st.sampled_from(PIECES), max_size=20).map("".join) | st.text(max_size=60))
def test_no_text_gives_an_address_a_number_or_an_unfit_name(text):
    read = read_list(text)

    assert all(read.names)
    assert read.names == read_list(text, spaces=True).names
    for name in (*read.names, read_name(text)):
        assert len(name) <= MAX_LABEL
        assert not re.search(r"\w@\w|(?:\d ?){7}", name)
