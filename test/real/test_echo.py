"""The canceller and the fall-back to half duplex, on Piper's voice and simulated sound cards."""

from itertools import cycle, islice

import pytest
import soxr
from drifting_cards import DriftingCards
from room import hum

from robot_dialogue.bench.scenarios import load_suite
from robot_dialogue.loading import engines


@pytest.fixture(scope="module")
def replies(settings):
    voice, lines = engines.load_voice(settings), [s.text for s in load_suite("everyday").scenarios]
    return [soxr.resample(voice.synthesise(line), voice.rate, 16000) for line in lines[:7]]


def talk(cards, replies, count):
    """For each reply, whether each sound that got through was known for an echo."""
    heard = []
    for number, reply in enumerate(islice(cycle(replies), count)):
        cards.wait(3 + number % 5 * 4)
        heard.append([each.echo for each in cards.reply(reply)])
    return heard


@pytest.mark.parametrize(("speaker", "microphone", "delay_s"), [(100, -100, 0.03), (0, 100, 0.6)])
def test_drift_and_a_long_delay_are_followed(settings, replies, speaker, microphone, delay_s):
    cards = DriftingCards(settings, speaker, microphone, delay_s)
    heard = talk(cards, replies, 8)
    assert all(map(all, heard))
    assert sum(map(bool, heard[1:])) <= 1
    assert cards.cancel._skew * 1e6 == pytest.approx(speaker - microphone, abs=30)


def test_echo_that_gets_through_brings_half_duplex_for_a_while(settings, replies):
    cards = DriftingCards(settings, 0, 0, cancels=False)
    first, *later = talk(cards, replies, 3)
    assert (set(first), later) == ({True}, [[], []])
    cards.wait(60)
    assert talk(cards, replies, 1) != [[]]


def test_a_person_who_talks_over_the_robot_is_no_echo(settings, replies, person):
    cards = DriftingCards(settings, 20, -20)
    cards.reply(replies[0])  # Until the canceller has settled, it listens for little.
    for voice in person.voices:
        cards.wait(5)
        heard = cards.reply(max(replies, key=len), person.speak(voice, "Stop, please."))
        assert any(not each.echo for each in heard)


@pytest.mark.parametrize("loudness", [1, 0.5])
def test_humming_over_the_robot_does_not_make_it_deaf(settings, replies, person, loudness, caplog):
    cards = DriftingCards(settings, 20, -20)
    cards.reply(replies[0])
    for reply in replies:
        cards.wait(3)
        cards.reply(reply, loudness * hum())
    cards.wait(3)
    heard = cards.reply(max(replies, key=len), person.speak("kristin", "Stop, please."))
    assert any(not each.echo for each in heard)
    assert "heard its own voice" not in caplog.text


@pytest.mark.benchmark
@pytest.mark.parametrize("ppm", [100, -100])
def test_four_hours_of_drift_each_way(settings, replies, ppm):
    cards, heard = DriftingCards(settings, ppm, -ppm), []
    while cards.now < 100 + 4 * 3600:
        heard += talk(cards, replies, 35)
    taken = sum(not all(each) for each in heard)
    print(f"\n{len(heard)} replies; {sum(map(bool, heard))} leaked; {taken} taken for a person")
    assert not taken
