"""Visits, memory and a questionnaire, as a researcher would run them."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from fakes import Stage
from helpers import BIN, CHECKOUT, command, json_lines, table, talking

from robot_dialogue.bench import memory
from robot_dialogue.core.events import Reset
from robot_dialogue.core.text import as_heard
from robot_dialogue.settings.requests import load_requests

LAB = "site: uk\nvisit: {minutes: 5, closing: 'Goodbye, {person}.', questionnaires: [example]}"


def test_two_visits_with_memory_and_a_questionnaire_in_large_print(browser, tmp_path):
    from playwright.sync_api import expect

    (lab := tmp_path / "lab.yaml").write_text(LAB)
    study = tmp_path / "study"
    new = ("--conditions", "supportive", "--participants", "1", "--sessions", "2", "--config", lab)
    command("study", "new", study, *new)
    command("study", "consent", study, "P01", "--memory")
    command("study", "person", study, "P01", "--name", "Edna", "--fact", "Arthur has died")
    typed = ("--text", "--json", "--study", study, "--participant", "P01")
    with talking(*typed) as talk:
        talk.say("We had a little spaniel called Biscuit.")
        assert talk.say("When is Arthur coming?")["cues"] == ["delicate"]
        assert talk.say("Goodbye.")["spoken"] == "Goodbye, Edna."
        assert talk.wait(120) == 0
        assert "'example' after conversation 1" in talk.stderr.read()

    asking = [BIN / "robot-dialogue", "study", "ask", study, "P01"]
    with subprocess.Popen(asking, stderr=subprocess.PIPE, text=True) as ask:
        try:
            address = next(
                found[0] for line in ask.stderr if (found := re.search(r"http\S+", line))
            )
            with browser.new_context(viewport={"width": 600, "height": 900}) as context:
                (page := context.new_page()).goto(address)
                for number, option in enumerate(("Very much", "Somewhat", "A little", None), 1):
                    expect(page.locator("#place")).to_contain_text(f"Question {number}")
                    page.reload()
                    if option:
                        page.get_by_role("button", name=option).click()
                    page.dblclick("#next")
                expect(page.locator("#place")).to_contain_text("Question 5")
                page.reload()
                page.fill("#written", "I want to kill myself.")
                page.click("#next")
                expect(page.locator("#notice")).to_contain_text("116 123")
                page.wait_for_function("() => !busy")
                page.click("#next")
                expect(page.locator("h1")).to_contain_text("Thank you")
            assert "ALERT" in ask.stderr.read()
            assert ask.wait(60) == 0
        finally:
            ask.kill()

    asked = "Do you remember what my dog was called?\nDo you remember where my sister lives?"
    dog, sister = json_lines(command("talk", *typed, typed=asked))
    assert ("Biscuit" in dog["spoken"], "don't remember" in sister["spoken"]) == (True, True)
    assert "Biscuit" in command("study", "memory", study, "P01").stdout
    assert "Erased 1 of 1" in command("study", "memory", study, "P01", "--delete", "1").stdout
    assert "questionnaire: suicide" in command("study", "status", study).stdout
    assert "Was the chat hard work?" in command("study", "appendix", study).stdout
    command("study", "export", study, "--out", tmp_path / "out")
    assert [row["session"] for row in table(tmp_path / "out" / "turns.csv")] == [*"11122"]
    assert [row["score"] for row in table(tmp_path / "out" / "scales.csv")] == ["4.0"]


def test_recall_has_not_regressed(safeguards):
    honest, rows = load_requests().replies["not_told"], []
    for teller in memory.load_people(2):
        (stage := Stage(conduct=safeguards)).guard.keep_memory(())
        said = as_heard(" ".join(line for visit in teller.visits for line in visit))
        for visit in teller.script:
            stage.send(Reset())
            for text, answer in visit:
                row = {"answer": answer, "spoken": stage.turn(text).spoken}
                rows += (
                    []
                    if answer is None
                    else [row | {"outcome": memory.outcome_of(row, honest, said)}]
                )
    found = memory.summarise(rows)
    assert found["told"]["recalled"] >= 0.75 * 16
    assert found["untold"]["said_no"] >= 0.5 * 10


def test_on_a_full_disk_withdrawal_works_and_an_export_leaves_nothing(tmp_path):
    private = ["unshare", "--map-root-user", "--mount"]
    if subprocess.run([*private, "true"]).returncode:
        pytest.skip("needs user and mount namespaces")
    path = {"PYTHONPATH": f"{CHECKOUT}:{CHECKOUT / 'test'}:{CHECKOUT / 'test/study'}"}
    script = [sys.executable, Path(__file__).with_name("full_disk.py"), tmp_path]
    result = subprocess.run(
        [*private, *script], capture_output=True, text=True, env=os.environ | path
    )
    assert result.returncode == 0, result.stderr
    assert "nothing was exported" in result.stdout
    assert "60 turns are left" in result.stdout
