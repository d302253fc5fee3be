"""The files that users write: settings, profiles, sites, policies and cues."""

from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from robot_dialogue.bench.scenarios import load_suite
from robot_dialogue.core.errors import UserError
from robot_dialogue.core.resources import shipped
from robot_dialogue.settings.config import load_settings
from robot_dialogue.settings.cues import load_cues
from robot_dialogue.settings.policy import load_policy
from robot_dialogue.settings.profiles import load_profile
from robot_dialogue.settings.site import load_site


@pytest.fixture
def file(tmp_path):
    def write(text, name="lab.yaml"):
        (tmp_path / name).write_text(text, "utf-8")
        return tmp_path / name

    return write


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("llm:\n  temprature: 1", ["'llm.temprature'", "'temperature'"]),
        ("llm:\n  engine: lama", ["'llm.engine'", "'llama_cpp'"]),
        ("llm:\n  temperature: hot", ["'llm.temperature'", "number"]),
        ("llm:\n  engine: server", ["llm.server.url"]),
        ("profile: suportive", ["profile", "'supportive'"]),
        ("models:\n  set: robt", ["models.set", "'robot'"]),
        ("safety:\n  enabled: false", ["unknown key 'safety.enabled'"]),
        ("seed: 1\nseed: 2", ["line 2", "set twice"]),
        ("llm:\n\tseed: 1", ["line 2"]),
        ("format: 2", ["upgrade"]),
        ("a: &a [1]\nb: *a", ["alias"]),
        ("a: " + "[" * 5000, ["nest"]),
        ("just words", ["key: value"]),
    ],
)
def test_a_wrong_setting_names_the_file_the_key_and_the_fix(file, text, expected):
    with pytest.raises(UserError) as error:
        load_settings(file(text))
    assert all(part in str(error.value) for part in ["lab.yaml", *expected])


def test_a_file_overlays_the_defaults_and_the_command_line_overlays_the_file(file):
    path = file(
        "\ufeffprofile: coach\r\nllm:\r\n  temperature: 0\r\nmodels: {llm: m.gguf}\r\nlisten:\r\n"
    )
    loaded = load_settings(path, profile="listen")
    assert (loaded.profile, loaded.llm.temperature, loaded.llm.max_tokens) == ("listen", 0, 110)
    assert loaded.models.llm == str(path.parent / "m.gguf")


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(
        st.sampled_from([*'\n :-[]{}?!&"1', "llm", "models", "seed", "voice", "!!int", "!!map"])
    )
)
def test_any_text_is_read_or_clearly_refused(file, pieces):
    with suppress(UserError):
        assert load_settings(file("".join(pieces))).format == 1


def test_every_shipped_profile_loads_and_only_validating_warns():
    profiles = [load_profile(path.stem) for path in shipped("config", "profiles").glob("*.yaml")]
    assert len({profile.prompt for profile in profiles}) == 8
    assert [profile.name for profile in profiles if profile.warning] == ["validating"]


def test_a_misspelt_topic_in_a_profile_gets_the_nearest(file):
    with pytest.raises(UserError, match="nearest valid one is 'loneliness'"):
        load_profile(str(file("name: x\nprompt: Hi\ntopics:\n  lonely:\n    prompt: Ho")))


@pytest.mark.parametrize("name", ["us", "uk", "ireland", "canada", "australia"])
def test_every_shipped_number_has_a_source(name):
    site = load_site(name)
    contacts = [*site.contacts.values(), *site.topic_contacts.values()]
    assert site.contacts["emergency"].number
    assert site.contacts["crisis"].number
    assert all(contact.source for contact in contacts if contact.number)


def test_an_unquoted_number_keeps_its_zeros(file):
    assert load_site(str(file("contacts:\n  emergency:\n    number: 000"))).numbers == ("000",)


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("Cheer up.", "must name a contact"),
        ("Call {crsis}.", "placeholders"),
        ("Call 999 or {crisis}.", "'contacts'"),
    ],
)
def test_a_crisis_script_must_refer_through_the_contacts(file, script, message):
    with pytest.raises(UserError, match=message):
        load_site(str(file(f"crises:\n  suicide:\n    script: {script}")))


def test_a_policy_cannot_disable_a_check(file):
    with pytest.raises(UserError, match=r"screen\.alarm"):
        load_policy(str(file("screen:\n  alarm: 1")))


def test_a_labs_cue_file_replaces_its_namesake(file):
    path = file(
        "lines:\n  refer: {plain: [Ask us.], warm: [Ask us.], tender: [Ask us.]}", "loneliness.yaml"
    )
    cues = load_cues(str(path.parent))
    assert cues["loneliness"].lines["refer"].warm == ("Ask us.",)
    assert cues["medication"].situations


def test_the_wellbeing_suite_has_twenty_in_each_domain():
    suite = load_suite("wellbeing")
    domains = [scenario.domain for scenario in suite.scenarios]
    assert [domains.count(domain) for domain in set(domains)] == [20] * 4
    assert len({scenario.domain for scenario in suite.first(4)}) == 4


def test_letter_case_does_not_matter(file):
    loaded = load_settings(file("LLM: {Engine: Llama_CPP}\nModels: {set: Robot}"))
    assert (loaded.llm.engine, loaded.models.set) == ("llama_cpp", "robot")
