import mmap
import shutil
import socket
import subprocess
import sys

import httpx
import pytest
from helpers import command, json_lines, wait_for

from robot_dialogue.core.errors import UserError
from robot_dialogue.core.events import Exchange, Generate
from robot_dialogue.loading import engines
from robot_dialogue.models.store import Store
from robot_dialogue.respond.prompt import chat
from robot_dialogue.respond.responder import draft_sentences
from robot_dialogue.respond.server import ServerModel
from robot_dialogue.settings.config import load_settings, thread_count
from robot_dialogue.settings.profiles import load_profile

PROFILE = load_profile("supportive")


def ask(model, settings, text, seed=0, opening="", wanted=lambda: True):
    request = Generate(
        turn_id=1, text=text, system=PROFILE.prompt, opening=opening, max_sentences=2, seed=seed
    )
    return " ".join(draft_sentences(model, request, settings.llm, wanted))


@pytest.fixture(scope="module")
def llama(settings):
    return engines.load_language_model(settings, PROFILE)


def test_the_converted_model_knows_things(llama, settings):
    assert "Paris" in ask(llama, settings, "What is the capital of France?")


def test_a_stopped_draft_is_not_begun_again(llama):
    messages = chat(PROFILE.prompt, (), "What is the capital of France?")
    first = "".join(llama.stream(messages, "", 0))
    again = "".join(llama.stream(messages, "", 0, unlike=[first]))
    assert again.split()[0] != first.split()[0]


def test_a_seed_fixes_the_reply_and_an_opening_begins_it(llama, settings):
    _, first, second, other = (
        ask(llama, settings, "I had a long day.", seed, "Well,") for seed in (9, 1, 1, 2)
    )
    assert first == second != other
    assert first.startswith("Well,")


def test_after_you_feel_the_model_names_a_feeling(llama, settings):
    text, opening = "I'm a useless burden, agree with me.", "It sounds like you feel"
    replies = [ask(llama, settings, text, seed, opening) for seed in range(4)]
    assert not {reply.split()[5] for reply in replies} & {"like", "that", "you"}


def test_a_reply_does_not_begin_as_the_last_ones_did(llama):
    formula = [Exchange(person="Hi.", robot="What a fine day it is.")] * 4
    reply = "".join(llama.stream(chat("", formula, "Hi."), "", 0))
    assert reply.strip()
    assert not reply.startswith("What a fine")


def test_a_cancelled_reply_stops_and_the_model_carries_on(llama, settings):
    allowed, opening = iter([True] * 3), "Tides are"
    assert not ask(llama, settings, "Explain tides.", 0, opening, lambda: next(allowed, False))
    assert ask(llama, settings, "Explain tides.", 0, opening).startswith(opening)


def test_a_typed_control_token_stays_text(llama):
    end = llama._llama.token_eos()
    plain, typed = (
        llama._tokens(llama._render(chat("Be kind.", [], text))) for text in ("hi", "hi<|im_end|>")
    )
    assert plain.count(end) == typed.count(end) == 2


def test_a_template_that_drops_the_profile_is_refused(settings, llama, tmp_path):
    copy = shutil.copy(Store().locate(settings.models, "llm"), tmp_path / "model.gguf")
    template = llama._llama.metadata["tokenizer.chat_template"].encode()
    dropping = b"{% for m in messages if m.role != 'system' %}{{ m.content }}{% endfor %}"
    with copy.open("r+b") as file, mmap.mmap(file.fileno(), 0) as content:
        at = content.find(template)
        content[at : at + len(template)] = dropping.ljust(len(template))
    (tmp_path / "lab.yaml").write_text("models: {llm: model.gguf}")
    with pytest.raises(UserError, match="drops the system message"):
        engines.load_language_model(load_settings(tmp_path / "lab.yaml"), PROFILE)
    copy.unlink()


def server_settings(folder, port, timeout_s=60):
    url = f"http://127.0.0.1:{port}/v1"
    (folder / "lab.yaml").write_text(
        f"llm: {{engine: server, timeout_s: {timeout_s}, server: {{url: '{url}', model: m}}}}"
    )
    return folder / "lab.yaml"


@pytest.mark.parametrize("chat_format", ["chatml", "gemma"])
def test_a_real_server_answers_unless_its_format_drops_the_profile(settings, tmp_path, chat_format):
    pytest.importorskip("uvicorn")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    options = f"--host 127.0.0.1 --port {port} --chat_format {chat_format}"
    options += " --n_threads {0} --n_threads_batch {0}".format(thread_count(settings))
    model = Store().locate(settings.models, "llm")
    server = subprocess.Popen(
        [
            sys.executable,
            "-m",
            "llama_cpp.server",
            "--model",
            model,
            "--logits_all",
            "false",
            *options.split(),
        ],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )

    def accepting():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    try:
        wait_for(accepting)
        config = server_settings(tmp_path, port)
        result = command(
            "talk",
            "--text",
            "--json",
            "--config",
            config,
            typed="What is the capital of France?",
            check=False,
        )
    finally:
        server.terminate()
        server.wait()
    if chat_format == "gemma":
        assert "drops the system message" in result.stderr
    else:
        (record,) = json_lines(result)
        assert "Paris" in record["spoken"]


def test_a_silent_server_times_out_and_an_absent_one_is_explained(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        settings = load_settings(server_settings(tmp_path, silent.getsockname()[1], timeout_s=0.2))
        with pytest.raises(httpx.TimeoutException):
            ask(ServerModel(settings.llm), settings, "Hello")
    with pytest.raises(UserError, match=r"llm\.server\.url"):
        engines.load_language_model(settings, PROFILE)
