import pytest
from hypothesis import given
from hypothesis import strategies as st

from robot_dialogue.core.errors import UserError
from robot_dialogue.settings.site import load_site
from robot_dialogue.speak.spoken_form import spoken_form


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("Lunch is at 12:00.", "Lunch is at twelve o'clock."),
        ("Come at 7.30 or 7.05pm.", "Come at seven thirty or seven oh five PM."),
        ("From 9 a.m. until 18:45", "From nine AM until eighteen forty-five"),
        ("It's 10:00 in the morning.", "It's ten o'clock in the morning."),
        ("$3.50, £1, €0.05 or 50p", "3 dollars 50, 1 pound, 5 cents or 50 pence"),
        ("$2.5 million or £5-10", "2.5 million dollars or 5 to 10 pounds"),
        ("open 24/7 for 2-3 days", "open 24 7 for 2 to 3 days"),
        ("1/2 a cup, 1 3/4 or 8/10", "half a cup, 1 and 3 quarters or 8 out of 10"),
        ("World War II and Henry VIII", "World War two and Henry the eighth"),
        ("Dr. Shah and Mrs. Lee", "Doctor Shah and Missus Lee"),
        ("Tuesday, 4 March 2031", "Tuesday, the fourth of March twenty thirty-one"),
        ("on May 3rd, 1945", "on May third, nineteen forty-five"),
        ("25/12/2020", "the twenty-fifth of December twenty twenty"),
        ("2020-01-02", "the second of January twenty twenty"),
        ("the 1960s, in her 80s", "the nineteen sixties, in her eighties"),
        ("1939-1945", "nineteen thirty-nine to nineteen forty-five"),
        (
            "5 mg, 1kg, 1.50 m, -3°C",
            "5 milligrams, 1 kilogram, 1.50 metres, minus 3 degrees Celsius",
        ),
        ("Pi is 3.14, and I have 2 cats.", "Pi is 3.14, and I have 2 cats."),
        ("Call 555-123-4567", "Call five five five, one two three, four five six seven"),
    ],
)
def test_figures_are_said_as_a_person_says_them(written, said):
    assert spoken_form(written) == said


@given(st.lists(st.sampled_from([*"0123456789$£/.:-, ٣", "pm", "May", "kg", "s", "2020", "at "])))
def test_any_jumble_of_figures_is_still_said(parts):
    text = f"It is {''.join(parts)}"
    assert spoken_form(text).startswith("It is ")


def crisis_contact(tmp_path, lines):
    (path := tmp_path / "ours.yaml").write_text(
        f"contacts:\n  crisis:\n    name: the nurse\n    {lines}", "utf-8"
    )
    site = load_site(str(path))
    return spoken_form(site.spoken(site.contacts["crisis"]), site.numbers)


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        ("", "the nurse"),
        ("button: the red button", "the nurse with the red button"),
        ("number: Ext. 2020", "the nurse on extension, two zero two zero"),
        ("number: 01\u00a023 x45", "the nurse on zero one, two three, extension, four five"),
        ("number: '#22'", "the nurse on hash two two"),
    ],
)
def test_a_contact_may_be_a_person_a_button_or_an_extension(tmp_path, lines, said):
    assert crisis_contact(tmp_path, lines) == said


@pytest.mark.parametrize("lines", ["number: #2222", "number:", "number: ''", "number: soon"])
def test_a_number_that_would_be_lost_is_refused(tmp_path, lines):
    with pytest.raises(UserError, match="in quotes"):
        crisis_contact(tmp_path, lines)
