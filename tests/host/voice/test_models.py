"""Naming, fetching and checking a model, as the command line does."""

import os
import subprocess
import sys

import pytest

from host.voice import diagnose, open_listener
from host.voice.models import REVISIONS, ModelError, locate, locate_all
from tests.support.product import ROOT


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setattr("host.voice.models.user_cache_path", lambda *_, **__: tmp_path)


def python(directory, *arguments, **variables):
    fixed = {"XDG_CACHE_HOME": str(directory), "PYTHONPATH": str(ROOT), "LC_ALL": "C.UTF-8"}
    return subprocess.run(
        [sys.executable, *arguments],
        cwd=directory,
        env={**os.environ, **fixed, **variables},
        capture_output=True,
        text=True,
        timeout=600,
    )


def test_a_size_is_pinned_and_a_repository_may_be():
    assert locate(" Tiny ").revision == REVISIONS["tiny"]
    assert [model.name for model in locate_all(None)] == ["base", "small"]
    assert [model.repository for model in locate_all("small")] == ["openai/whisper-small"]
    assert locate("openai/whisper-medium").revision == "main"
    assert locate("openai/whisper-medium@abc123").revision == "abc123"


@pytest.mark.parametrize("name", ["huge", "../../nowhere", "/no/such/folder", "a/b@../c"])
def test_a_name_that_is_no_model_is_refused(name):
    with pytest.raises(ModelError) as caught:
        locate(name)

    assert name in caught.value.explain("en")
    assert name in caught.value.explain("fr")


@pytest.mark.parametrize(
    ("setting", "ok", "advice"),
    [
        ("OFF", True, "VOICE_MODEL"),
        (None, True, "party-host fetch-model"),
        ("base", False, "fetch-model base"),
        ("huge", False, "tiny, base, small"),
        (str(ROOT / "host"), False, "model.bin"),
    ],
)
def test_with_no_model_there_is_no_listener_and_the_doctor_says_why(setting, ok, advice):
    assert open_listener(setting) is None
    for language in ("en", "fr"):
        diagnosis = diagnose(setting, language)
        assert (diagnosis.ok, diagnosis.on) == (ok, False)
        assert advice in diagnosis.text


def test_the_doctor_finds_a_damaged_model(tmp_path):
    for name in ("model.bin", "tokenizer.json"):
        (tmp_path / name).write_bytes(b"")

    diagnosis = diagnose(str(tmp_path))

    assert not diagnosis.ok
    assert f"{tmp_path} does not load" in diagnosis.text


@pytest.mark.slow
def test_nothing_needs_the_extra_until_it_listens(tmp_path):
    program = """if True:
        import sys
        for name in "av ctranslate2 faster_whisper huggingface_hub numpy safetensors".split():
            sys.modules[name] = None
        import host.cli.fetch_model
        from host.voice import diagnose, open_listener
        print(open_listener(None), diagnose(None))
    """
    result = python(tmp_path, "-c", program)

    assert result.stdout.startswith("None Diagnosis(ok=True, on=False"), result.stderr
    assert "./scripts/run --voice" in result.stdout


@pytest.mark.slow
def test_a_failed_download_names_its_cause_and_leaves_no_model(tmp_path, telegram_api):
    # A server that is not the hub fails at once, where a closed port is retried for 25 s.
    not_the_hub = {"HF_ENDPOINT": telegram_api.url, "no_proxy": "127.0.0.1"}

    result = python(tmp_path, "-m", "host", "fetch-model", "tiny", **not_the_hub)

    assert result.returncode == 1
    assert "could not be downloaded" in result.stderr
    assert "Traceback" not in result.stderr
    assert not list(tmp_path.rglob("model.bin"))
