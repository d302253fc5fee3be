import pytest
from hypothesis import given
from hypothesis import strategies as st

from robot_dialogue.core.text import for_speech, sentences, stream_sentences
from robot_dialogue.speak.numbers import spell_phone_numbers


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("*hugs* I'm here.", "I'm here."),
        ("Oh *gently pats your hand* dear.", "Oh dear."),
        ("*a long silence* Go on.", "Go on."),
        ("That's (laughs) funny [sighs].", "That's funny."),
        ("That is *really* **good**.", "That is really good."),
        ("## 1. `Rest` well 😊❤️ :)", "1. Rest well"),
        ("- See [this page](http://x.test).", "See this page."),
        ("Say [[ h@loU ]] now.", "Say now."),
        ("Wait <break time='3s'/> there.", "Wait there."),
        ("It's 20°C (quite warm).", "It's 20°C (quite warm)."),
        ("(gently) Add 1½ cups, or 3 * 4.", "Add 1 and 1⁄2 cups, or 3 times 4."),
        ("🙂 ***", ""),
    ],
)
def test_only_words_are_read_out(written, spoken):
    assert for_speech(written) == spoken


@given(st.text())
def test_no_markup_survives(text):
    assert not set(for_speech(text)) & set("*_`#[]<>\n")


def test_titles_decimals_and_list_numbers_do_not_end_a_sentence():
    text = 'Ask Dr. J. Lee at 3 p.m. about 2.5 miles. "Really?" Yes!\n1. Rest\n2. Eat'
    assert sentences(text) == [
        "Ask Dr. J. Lee at 3 p.m. about 2.5 miles.",
        '"Really?"',
        "Yes!",
        "1. Rest",
        "2. Eat",
    ]


def test_a_sentence_cut_off_by_the_token_limit_is_dropped():
    assert list(stream_sentences(["Fine. You should nev"])) == ["Fine."]


@given(st.text(alphabet='ab1 .?\n"', max_size=60))
def test_splitting_loses_nothing_and_ignores_how_the_text_arrives(text):
    assert "".join("".join(sentences(text)).split()) == "".join(text.split())
    assert list(stream_sentences([*text, "\n"])) == sentences(text)


@pytest.mark.parametrize(
    ("text", "known", "spoken"),
    [
        ("It's 116 123.", [], "It's one one six, one two three."),
        ("Call 999 now.", [], "Call nine nine nine now."),
        ("Help is on 000, 24 hours a day.", ["000"], "Help is on zero zero zero, 24 hours a day."),
        ("On 13 11 14.", ["13 11 14"], "On one three, one one, one four."),
        ("In 1999 I walked 365 miles.", ["999"], "In 1999 I walked 365 miles."),
    ],
)
def test_phone_numbers_are_read_digit_by_digit(text, known, spoken):
    assert spell_phone_numbers(text, known) == spoken


def test_no_robots_gesture_markup_is_spoken():
    marked = r"^start(animations/Hey_1) Hello \pau=500\ there $mood=sad #LAUGH01# <set face(joy)>."
    assert for_speech(marked) == "Hello there."
    assert for_speech("It costs $5.") == "It costs $5."
