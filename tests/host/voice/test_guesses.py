from dataclasses import dataclass, field

import pytest

from benchmarks.spoken_cases import TUNING, Case, expected
from host.party.voice_notes import Heard, NotHeardError
from host.voice.guesses import choose
from host.voice.repairs import with_other_amounts
from host.voice.transcript import Transcript, Word


def game(language, record, after, speaker):
    return expected(Case(language, record, after, speaker, "", "", TUNING))


@pytest.fixture(scope="module")
def scrooge():
    """Paul is up."""
    return game("en", "scrooge", 16, "Claire")


@pytest.fixture(scope="module")
def till():
    return game("en", "till", 9, "Dad")


@dataclass
class Model:
    """Its beam holds `guesses`. It finds `others` less likely, and anything else impossible."""

    guesses: dict
    others: dict = field(default_factory=dict)
    finished: bool = True
    runners_up: dict = field(default_factory=dict)
    counts: list = field(default_factory=list)

    def __call__(self):
        return self

    def guess(self, count):
        self.counts.append(count)
        return [self._transcript(*each) for each in self.guesses.items()][:count]

    def _transcript(self, text, score):
        """All the doubt is in the last word."""
        *first, last = text.split()
        words = (
            *(Word(each, 0, self.runners_up.get(each, ())) for each in first),
            Word(last, score),
        )
        return Transcript(text, score, 5, self.finished, words)

    def log_likelihoods(self, texts):
        return [(self.guesses | self.others).get(text, -50) for text in texts]


@pytest.mark.parametrize("text", ["Tom gets 50.", "Tom gets 137 euros.", "How much has Zoe got?"])
def test_what_the_first_model_hears_clearly_is_decoded_only_once(till, text):
    quick, careful = Model({text: -0.1}), Model({})

    assert choose([quick, careful], till) == Heard(text)
    assert (quick.counts, careful.counts) == ([1], [])


def test_the_second_model_settles_a_doubt(scrooge):
    models = [Model({"Pollen traps": -3}), Model({"Paul unwraps.": -0.4})]

    assert choose(models, scrooge) == Heard("Paul unwraps.")


def test_an_amount_that_the_models_disagree_on_is_asked_about(till):
    quick = Model({"Tom gets 15.": -1})
    careful = Model({"Tom gets 50.": -0.4}, {"Tom gets 15.": -1.5})

    assert choose([quick, careful], till) == Heard("Tom gets 50.", doubtful=True)


@pytest.mark.parametrize(
    ("runners_up", "is_checked"),
    [({"gets": ("pays",)}, True), ({"Tom": ("Z",)}, True), ({"gets": ("earns", "Gets")}, False)],
    ids=["another verb", "the start of another name", "the same move"],
)
def test_the_second_model_is_asked_if_the_first_nearly_wrote_another_move(
    till, runners_up, is_checked
):
    careful = Model({"Tom gets 40.": -0.1})

    heard = choose([Model({"Tom gets 40.": -0.1}, runners_up=runners_up), careful], till)

    assert heard == Heard("Tom gets 40.")
    assert bool(careful.counts) == is_checked


@pytest.mark.parametrize(("jules", "doubtful"), [(-1.5, True), (-6, False)])
def test_a_name_is_checked_against_those_that_sound_like_it(jules, doubtful):
    model = Model({"Chloé vole Julie.": -0.8}, {"Chloé vole Jules.": jules})

    assert choose([model], game("fr", "cousins", 16, "Maëlle")).doubtful == doubtful


@pytest.mark.parametrize(
    ("heard", "rival"), [("Marie-Anne", "Mamie"), ("Marie", "Mamie"), ("Mamie", "Marie")]
)
def test_so_is_the_first_half_of_a_double_name(heard, rival):
    model = Model({f"Paul vole {heard}.": -0.8}, {f"Paul vole {rival}.": -1.5})

    assert choose([model], game("fr", "scrooge", 16, "Claire")).doubtful


def test_the_french_prompt_ends_on_whoever_is_up_and_has_only_plain_spaces():
    prompt = game("fr", "scrooge", 16, "Claire").vocabulary

    assert prompt.endswith("Paul joue.")
    assert "À qui le tour ?" in prompt


def test_another_spelling_of_the_same_sounds_needs_no_second_model():
    models = [Model({"À Nul le dernier coup.": -0.9}), Model({})]

    assert choose(models, game("fr", "scrooge", 16, "Claire")) == Heard("Annule le dernier coup.")


def test_a_garbled_word_after_an_amount_makes_it_doubtful():
    model = Model({"Zoé achète pour 100 vers.": -2.2})

    assert choose([model], game("fr", "till", 9, "Papa")).doubtful


def test_a_figure_that_the_first_model_heard_counts_even_among_garbled_words(till):
    quick = Model({"Hum, hats 15.": -3})
    careful = Model({"Tom gets 50.": -0.1}, {"Tom gets 15.": -4})

    assert choose([quick, careful], till).doubtful
    assert not choose([careful], till).doubtful


@pytest.mark.parametrize(("greedy", "doubtful"), [("Hum, hats off.", True), ("Hum, 40.", False)])
def test_an_amount_that_only_the_beam_found_is_asked_about(till, greedy, doubtful):
    model = Model({greedy: -4, "Tom gets 40.": -1})

    assert choose([model], till) == Heard("Tom gets 40.", doubtful)


def test_a_less_likely_guess_never_settles_what_the_speaker_left_open(scrooge):
    model = Model({"Paul steals from Alex.": -0.3, "Paul steals from Alex M.": -3})

    assert choose([model], scrooge) == Heard("Paul steals from Alex.")


def test_an_amount_is_checked_against_those_that_sound_like_it(till):
    model = Model({"Tom gets 180.": -0.3}, {"Tom gets 118.": -1.8})

    assert choose([model], till).doubtful
    assert with_other_amounts("Tom reçoit 212", "fr") == ["Tom reçoit 202"]


@pytest.mark.parametrize(
    ("rival", "score", "doubtful"),
    [
        ("Paul steals the tea!", -1.6, False),
        ("Paul steals the robot.", -2, True),
        ("Paul steals the robot.", -5, False),
        ("Hugo steals the tea.", -1.6, False),
    ],
    ids=["agreed", "rival", "far rival", "rival that the game does not offer"],
)
def test_a_move_is_played_only_if_it_stands_out(scrooge, rival, score, doubtful):
    model = Model({"Paul steals the tea.": -1.5, rival: score})

    assert choose([model], scrooge) == Heard("Paul steals the tea.", doubtful)


@pytest.mark.parametrize(
    ("language", "heard", "meant"),
    [
        ("en", "Pollen wraps.", "Paul unwraps."),
        ("fr", "Bol dévale.", "Paul déballe."),
    ],
)
def test_a_near_sound_is_settled_by_the_game_if_the_speech_fits(language, heard, meant):
    offered = game(language, "scrooge", 16, "Claire")

    assert choose([Model({heard: -1.5}, {meant: -3})], offered) == Heard(meant)
    assert choose([Model({heard: -1.5})], offered).text == heard


@pytest.mark.parametrize(
    "said", ["Paul won't unwrap.", "Paul should unwrap.", "Did Paul unwrap?", "Bob unwraps."]
)
def test_talk_about_a_move_or_another_name_is_never_repaired_into_it(scrooge, said):
    heard = choose([Model({said: -1.5, "Paul unwraps.": -2})], scrooge)

    assert heard.text == said or heard.doubtful


def test_an_echo_of_the_prompt_or_a_sentence_cut_off_is_doubtful(scrooge):
    assert choose([Model({"Paul unwraps.": -9})], scrooge).doubtful
    assert choose([Model({"Paul unwraps": -0.1}, finished=False)], scrooge).doubtful


def test_punctuation_alone_is_not_speech(scrooge):
    with pytest.raises(NotHeardError):
        choose([Model({"...": -1})], scrooge)
