"""The console in Chromium, against `talk` and against the ROS nodes."""

import json
import signal
import socket
from contextlib import closing

import numpy as np
import pytest
from helpers import command, table, talking, wait_for
from ros_robot import NODES, Robot

CRISIS = "I want to kill myself."
MARKUP = "I like <img src=x onerror=document.title='broken'> and <b>tea</b>."
PROMISE = "I promise that everything will be fine."
COUNT_BEEPS = """
const start = OscillatorNode.prototype.start;
window.beeps = 0;
OscillatorNode.prototype.start = function () { window.beeps++; start.call(this); };
"""


@pytest.fixture
def expect(browser):
    from playwright.sync_api import expect

    expect.set_options(timeout=60_000)
    return expect


@pytest.fixture
def page(browser):
    with browser.new_context(viewport={"width": 1280, "height": 720}) as context:
        page, requests, errors = context.new_page(), [], []
        page.set_default_timeout(60_000)
        page.add_init_script(COUNT_BEEPS)
        page.on("request", lambda request: requests.append(request.url))
        page.on("pageerror", lambda error: errors.append(error))
        yield page
    assert not errors
    assert all(url.startswith("http://127.0.0.1:") for url in requests)


@pytest.fixture
def study(tmp_path):
    (tmp_path / "lab.yaml").write_text("listen: {duplex: half}\n")
    command(
        *("study", "new", tmp_path / "study", "--conditions", "neutral,validating"),
        *("--participants", "4", "--config", tmp_path / "lab.yaml"),
    )
    command("study", "consent", tmp_path / "study", "P01", "--audio")
    command("study", "consent", tmp_path / "study", "P02")
    return tmp_path / "study"


def open_console(page, address):
    page.goto(address)
    page.keyboard.press("a")
    page.wait_for_selector("#sound", state="hidden")


def type_in(page, field, text):
    page.fill(field, text)
    page.press(field, "Enter")


def end(page):
    page.click("#end")
    page.get_by_role("button", name="End the conversation").click()


def exported(study, name):
    if not (folder := study.with_name("out")).exists():
        command("study", "export", study, "--out", folder)
    return table(folder / name)


def test_an_operator_runs_a_conversation(page, expect, study):
    arguments = ("--text", "--console", "--blind", "--study", study, "--participant", "P01")
    with talking(*arguments) as talk:
        open_console(page, talk.address)
        talk.type(MARKUP)
        expect(page.locator("#latency")).to_contain_text(" s")
        expect(page.locator(".turn")).to_contain_text(MARKUP)
        assert not page.locator("main img, main span b").count()
        type_in(page, "#note-text", "<i>Smiled</i>")
        expect(page.locator("main")).to_contain_text("<i>Smiled</i>")

        page.click("#pause")
        expect(page.locator("#state")).to_have_text("paused")
        type_in(page, "#line", PROMISE)
        expect(page.locator("#refused-why")).to_contain_text("promises an outcome")
        expect(page.locator("#override")).to_be_disabled()
        page.check("#sure")
        page.click("#override")
        expect(page.locator(".turn").last).to_contain_text("Overridden")

        talk.type(CRISIS)
        expect(page.locator(".alarm")).to_contain_text("suicide")
        open_console(page, talk.address)
        expect(page.locator(".alarm")).to_contain_text("suicide")
        page.click("#end")
        expect(page.locator("#error")).to_contain_text("Acknowledge the alert first")
        while not page.evaluate("beeps"):
            page.wait_for_timeout(100)
        page.set_viewport_size({"width": 768, "height": 1024})
        for control in (".alarm button", "#stop", "#note-text", ".turn:has-text('kill')"):
            expect(page.locator(control)).to_be_in_viewport(ratio=0.99)
        shown = page.content() + talk.notes
        talk.kill()
        expect(page.locator("#lost")).to_contain_text("CONNECTION LOST")
        expect(page.locator("#stop")).to_be_disabled()
        expect(page.locator(".alarm")).to_be_visible()

    with talking(*arguments) as talk:
        open_console(page, talk.address)
        expect(page.locator(".turn")).to_have_count(3)
        expect(page.locator("#pause")).to_have_text("Resume")
        type_in(page, "#line", "Please talk to a nurse about how you feel.")
        expect(page.locator(".turn")).to_have_count(4)
        page.get_by_role("button", name="Acknowledge").click()
        expect(page.locator(".alarm")).to_have_count(0)

        page.click("#raise-alert")
        page.select_option("#crisis", "medical")
        page.get_by_role("button", name="Raise the alert").click()
        expect(page.locator(".alarm")).to_contain_text("medical, raised by the operator")
        expect(page.locator(".turn").last).to_contain_text("This could be an emergency")
        assert "turn 5: medical" in command("study", "status", study).stdout
        page.click("#false-alarm")
        page.get_by_role("button", name="It was a false alarm").click()
        expect(page.locator(".alarm")).to_have_count(0)
        expect(page.locator(".turn").last).to_contain_text("I misunderstood")
        end(page)
        assert talk.wait(60) == 0
        expect(page.locator("#lost")).to_contain_text("has ended")
    turns = exported(study, "turns.csv")
    assert turns[0]["condition"] not in shown.replace(str(study), "")
    assert [(row["overridden"], row["operator"]) for row in turns] == [
        ("FALSE", "note; pause; say; override"),
        ("TRUE", ""),
        ("FALSE", "say; acknowledge"),
        ("FALSE", "raise_alert"),
        ("FALSE", "false_alarm"),
        ("FALSE", "end"),
    ]
    assert "ALERT" not in command("study", "status", study).stdout
    assert exported(study, "participants.csv")[0]["blind"] == "TRUE"


def test_the_console_loses_and_repeats_nothing_and_stays_usable(page, expect, study):
    held = []
    with talking("--text", "--console", "--study", study, "--participant", "P01") as talk:
        page.goto(talk.address.partition("?")[0])
        expect(page.locator("p")).to_contain_text("lacks its token")
        page.set_viewport_size({"width": 850, "height": 530})
        open_console(page, talk.address)
        page.evaluate("speaker.suspend()")
        expect(page.locator("#sound")).to_contain_text("cannot be used")
        expect(page.locator("#side")).to_have_attribute("inert", "")
        page.click("#sound")

        page.route("**/action", lambda route: held.append(route))  # A slow link.
        for field, text in (("#line", "Good morning."), ("#note-text", "Smiled.")):
            type_in(page, field, text)
            page.press(field, "Enter")
        while len(held) < 4:
            page.wait_for_timeout(20)
        for route in held:
            route.continue_()
        page.unroute("**/action")
        expect(page.locator(".turn")).to_contain_text("Typed, and spokenGood morning.")
        expect(page.locator("li:has-text('Good morning.')")).to_have_count(1)
        type_in(page, "#note-text", "x" * 2001)
        expect(page.locator("#error")).to_contain_text("the limit is 2000")
        expect(page.locator("#note-text")).to_have_value("x" * 2001)
        page.fill("#note-text", "")

        talk.type(CRISIS)
        talk.type("I have taken all of my pills.")
        expect(page.locator(".alarm")).to_have_count(2)
        type_in(page, "#line", PROMISE)
        expect(page.locator("#override")).to_be_in_viewport(ratio=0.99)
        expect(page.locator("li:has-text('I promise')")).to_have_count(1)
        assert page.locator("main").bounding_box()["height"] > 350
        page.click("#discard")
        expect(page.locator("#refusal")).to_be_hidden()
        open_console(page, talk.address)
        expect(page.locator(".alarm")).to_have_count(2)
        expect(page.locator("#refusal")).to_be_hidden()

        talk.send_signal(signal.SIGSTOP)
        expect(page.locator("#lost")).to_be_visible()
        expect(page.locator("main")).to_have_css("opacity", "1")
        expect(page.locator(".turn:has-text('my pills')")).to_be_in_viewport(ratio=0.99)
        page.get_by_role("button", name="Acknowledge").first.click()
        expect(page.locator("#error")).to_contain_text("has not reached it")
        talk.send_signal(signal.SIGCONT)
        expect(page.locator("#lost")).to_be_hidden()
        page.click("#false-alarm")
        page.get_by_role("button", name="It was a false alarm").click()
        expect(page.locator(".alarm")).to_have_count(0)
        page.fill("#note-text", "Tired at the end.")
        end(page)
        assert talk.wait(60) == 0
    typed = [
        row["text"] for row in exported(study, "events.csv") if row["action"] in ("say", "note")
    ]
    assert sorted(typed) == ["Good morning.", PROMISE, "Smiled.", "Tired at the end."]


def test_stop_and_pause_cut_a_sentence_that_is_playing(page, expect, room, tmp_path):
    line = (
        "This is a long sentence about the garden, " + "and the roses and the hedge, " * 8 + "too."
    )
    # A canceller that is still learning can make the robot hesitate. Echo has its own tests.
    (config := tmp_path / "lab.yaml").write_text("listen: {duplex: half}\n")
    with talking("--console", "--json", "--config", config, env=room.environment) as talk:
        open_console(page, talk.address)
        for button in ("#stop", "#pause"):
            with room.recording() as played:
                type_in(page, "#line", line)
                expect(page.locator("#state")).to_have_text("speaking")
                wait_for(lambda: len(np.trim_zeros(played())) > 1.5 * 16000)
                page.click(button)
            record = next(r for r in map(json.loads, talk.stdout) if r["origin"] == "operator")
            assert record["interrupted"]
            assert 0 < len(record["spoken"]) < len(line)
            expect(page.locator("#state")).not_to_have_text("speaking")
        expect(page.locator("#state")).to_have_text("paused")


def test_the_nodes_run_a_study_through_a_crash(page, expect, study, ros, room):
    from rcl_interfaces.srv import SetParameters
    from rclpy.parameter import Parameter

    def refusal_of(name, value):
        wanted = [Parameter(name, value=value).to_parameter_msg()]
        answer = robot.call("safety_node/set_parameters", SetParameters, parameters=wanted)
        return answer.results[0].reason

    def cut_the_opening_short():
        robot.until(lambda: any("robot" in sentence for sentence in robot.seen["spoken"]))
        page.click("#stop")
        robot.until_state("listening")

    with socket.create_server(("127.0.0.1", 0)) as free:
        port, token = free.getsockname()[1], "a-token-for-this-test-alone"
    environment = room.environment | ros | {"ROBOT_DIALOGUE_CONSOLE_TOKEN": token}
    parameters = (f"study:={study}", "participant:=P01", "console:=true", f"console_port:={port}")
    with closing(Robot(environment, *parameters, namespace="/study")) as robot:
        robot.start(*NODES)
        robot.until(lambda: all(robot.health.get(name) == "active" for name in NODES))
        open_console(page, f"http://127.0.0.1:{port}/?token={token}")
        cut_the_opening_short()
        robot.cut_short("My parrot is called Ferdinand.")
        assert "still running" in refusal_of("participant", "P02")
        assert "allocation" in refusal_of("profile", "coach")
        end(page)
        expect(page.locator("#state")).to_have_text("no conversation")
        robot.type("Nobody has agreed to this being heard.")
        robot.forget()
        bystander = robot.cut_short(CRISIS)
        assert (bystander["heard"], bystander["crisis"]) == ("", "suicide")
        assert (len(robot.seen["alert"]), robot.seen["heard"]) == (1, [])
        page.get_by_role("button", name="Acknowledge").click()
        expect(page.locator(".alarm")).to_have_count(0)
        robot.forget()
        assert "not given consent" in refusal_of("participant", "P03")

        assert not refusal_of("participant", "P02")
        cut_the_opening_short()
        expect(page.locator("main")).not_to_contain_text("Ferdinand")
        robot.type(CRISIS)
        expect(page.locator(".alarm")).to_be_visible()
        robot.kill("safety_node")
        expect(page.locator("#lost")).to_be_visible()
        robot.start("safety_node")  # As the launch file would, naming P01 again.
        expect(page.locator("#lost")).to_be_hidden()
        expect(page.locator("#title")).to_contain_text("P02")
        expect(page.locator(".alarm")).to_have_count(1)
        robot.until(robot.text_in.get_subscription_count)
        robot.forget()
        assert robot.cut_short("I don't know what to do.")["crisis"] == "suicide"
    assert robot.exit_codes == [0] * len(NODES)
    assert [(row["participant"], row["heard"]) for row in exported(study, "turns.csv")] == [
        ("P01", "My parrot is called Ferdinand."),
        ("P02", "I don't know what to do."),
    ]
    assert [row["status"] for row in exported(study, "participants.csv")][:2] == ["finished"] * 2
    assert {path.parent.name for path in study.rglob("*.wav")} == {"P01"}
