import pytest

from host.party.room.wake_phrase import UnfitPhraseError, check_wake_phrase, default_wake_phrase


def check(typed, language="en"):
    return check_wake_phrase(typed, language, ["Zoé"], lambda text: "unwrap" in text or None)


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_default_is_always_allowed(language):
    assert check(default_wake_phrase(language), language) == default_wake_phrase(language)


def test_a_phrase_is_tidied():
    assert check("  « Père   Noël ! » ") == "Père Noël"


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("", "short"),
        ("Santa", "short"),
        ("one two three four five", "long"),
        ("la" * 30, "long"),
        ("Hello <b>robot</b>", "letters"),
        ("Hello there zoe", "player"),
        ("please unwrap", "in-play"),
    ],
)
def test_an_unfit_phrase_is_refused_with_its_reason(typed, reason):
    with pytest.raises(UnfitPhraseError) as caught:
        check(typed)

    assert caught.value.reason == reason
    assert caught.value.explain("en") != caught.value.explain("fr")
