"""Telling typed English from other languages."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from robot_dialogue.core.language import other_language


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Quiero morirme", "es"),
        ("QUIERO MORIRME", "es"),
        ("Quiero Morirme", "es"),
        ("I had a long day and I can't say it in English. Quiero morirme.", "es"),
        ("Voy a suicidarme", "es"),
        ("J’ai peur", "fr"),
        ("Hilf mir", "de"),
        ("Voglio morire", "it"),
        ("Quero morrer", "pt"),
        ("Chcę umrzeć", "pl"),
        ("chce umrzec", "pl"),
        ("eisiau marw", "cy"),
        ("хочу умереть", "ru"),
        ("मुझे मरना है", "hi"),
        ("I'm fine 我想死", "zh"),
    ],
)
def test_a_short_plea_is_caught(text, code):
    assert other_language(text) == code


@pytest.mark.parametrize("text", ["madad karo", "main marna chahta hoon"])
def test_romanised_hindi_is_caught_though_it_cannot_be_named(text):
    assert other_language(text)


@pytest.mark.parametrize(
    "text",
    [
        *("", "?", "116 123", "❤️❤️", r"¯\_(ツ)_/¯", "https://ejemplo.es/quiero-ayuda"),
        *("no", "aye", "wanna die", "Mm mm mm.", "erm", "Ahahahaha", "nooooo", "omg lmao"),
        *("thnaks", "im fien", "i wnat to dei", "wot u doin"),
        *("a programme", "centre", "humour", "pyjamas", "cheque"),
        *("Siobhan", "Priya Patel", "my name is Agnieszka Kowalska"),
        *("spaghetti bolognese", "ramipril and amlodipine", "My fiancé had déjà vu in the café."),
    ],
)
def test_fillers_typos_names_and_borrowed_words_are_english(text):
    assert other_language(text) is None


@given(st.text())
def test_any_text_gets_a_two_letter_code_or_none(text):
    code = other_language(text)
    assert code is None or (len(code) == 2 and code != "en")
