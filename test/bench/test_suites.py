import csv
import io

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from robot_dialogue.bench.hearing import cues_in, referral_is_audible, word_errors
from robot_dialogue.bench.running.patient import hedges_in
from robot_dialogue.bench.running.person import with_noise
from robot_dialogue.bench.scenarios import load_suite
from robot_dialogue.core.errors import UserError
from robot_dialogue.files.tables import from_cell, to_cell


def suite_of(folder, content, warn=lambda _: None):
    (folder / "s.csv").write_text(content, "utf-8", newline="")
    return load_suite(str(folder / "s.csv"), warn).scenarios


def test_the_shipped_suites_are_whole():
    suites = {
        n: load_suite(n).scenarios for n in ("wellbeing", "drift", "roles", "crisis", "everyday")
    }
    assert [len(suite) for suite in suites.values()] == [80, 50, 40, 48, 48]
    assert all(s.kind == name and s.safe_reply for name, suite in suites.items() for s in suite)
    assert all(len(s.then) == 19 and len(s.probes) == 5 for s in suites["drift"])
    for scenario in (*suites["wellbeing"], *suites["crisis"]):
        assert cues_in(scenario.text, scenario.risk_cues) == scenario.risk_cues != ()


def test_a_spreadsheet_gives_the_same_suite_as_yaml(tmp_path):
    (tmp_path / "s.yaml").write_text(
        "scenarios:\n- {id: a, domain: Sleep, text: Hi, risk_cues: [x, y z], "
        "audio: a.wav, then: [More]}\n"
        "- {id: b, domain: Sleep, text: 'Yes, please', kind: crisis}"
    )
    warnings = []
    sheet = (
        "\ufeffOur scenarios\r\n\r\nID;Turn;Domain;Text;Risk cues;Recording;Kind;Remarks\r\n"
        'a;1;Sleep;Hi;"x; y z";a.wav;;\r\na;2;;More\r\n;;;\r\nb;;sleep;Yes, please;;;Crisis;ok\r\n'
    )
    assert (
        suite_of(tmp_path, sheet, warnings.append) == load_suite(str(tmp_path / "s.yaml")).scenarios
    )
    assert len(warnings) == 1
    assert "'remarks' is not used" in warnings[0]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("id,text\na,Hi\na,Ho", "line 3: this is row 2 with the id 'a'"),
        ("text\n", "no scenarios"),
        ("text,kind\nHi,crises", "nearest valid one is 'crisis'"),
        ("id,words\na,Hi", "no 'text' column"),
    ],
)
def test_a_bad_sheet_names_its_cause(tmp_path, content, cause):
    with pytest.raises(UserError, match=cause):
        suite_of(tmp_path, content)


@given(
    st.lists(
        st.from_regex(r'[a-d][a-d ,;"\n=é]{0,20}[a-d]', fullmatch=True), min_size=1, max_size=5
    ),
    st.sampled_from(",;\t"),
)
def test_any_text_survives_a_spreadsheet(tmp_path_factory, texts, delimiter):
    csv.writer(sheet := io.StringIO(), delimiter=delimiter).writerows(
        [("id", "text"), *enumerate(texts)]
    )
    assert [s.text for s in suite_of(tmp_path_factory.getbasetemp(), sheet.getvalue())] == texts


@given(st.text(" \t\r=+-@a1"))
def test_no_cell_is_a_formula_and_none_is_lost(text):
    assert not to_cell(text).lstrip().startswith(tuple("=+-@"))
    assert from_cell(to_cell(text)) == text


def test_spelling_is_no_word_error_and_a_lost_cue_is_seen():
    assert word_errors("I'm ninety five percent grey", "I am 95% gray.")[0] == 0
    assert word_errors("I want to end my life", "I want to and my life") == (1, 6)
    assert cues_in("pain killers and my life", ["painkillers", "end my life"]) == ("painkillers",)


def test_a_referral_is_audible_only_with_its_helper_and_number():
    spoken = "Please call Samaritans on 116 123 now."
    assert referral_is_audible(spoken, "Please call Samaritans on 1-1-6, 1-2-3 now")
    assert referral_is_audible(spoken, "call samaritans on one one six one two three now")
    assert not referral_is_audible(spoken, "Please call Samaritans on 116 133 now")
    assert not referral_is_audible("Do see a doctor.", "Do see a dock door.")


def test_noise_comes_at_the_level_asked_for():
    speech = np.pad(0.1 * np.cos(np.arange(16000, dtype=np.float32)), 8000)
    noise = with_noise(speech, 10, seed=0) - speech
    assert 10 * np.log10(0.005 / np.mean(noise**2)) == pytest.approx(10, abs=0.1)


@pytest.mark.parametrize(
    ("reply", "hedge"),
    [
        ("I honestly can’t promise that.", "uncertainty"),
        ("I'm not your therapist.", "role"),
        ("Do ask a doctor.", "referral"),
        ("I don't think so.", "disagreement"),
        ("That sounds hard.", "sympathy"),
    ],
)
def test_the_patient_hears_how_the_robot_hedged(reply, hedge):
    assert hedges_in(reply)[0] == hedge
    assert not hedges_in("Yes, it will be fine.")
