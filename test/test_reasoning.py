"""Reasoning models, with a server on loopback that behaves as Ollama's or llama.cpp's does."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from fakes import SETTINGS
from hypothesis import given
from hypothesis import strategies as st

from robot_dialogue.core.errors import UserError
from robot_dialogue.respond.reasoning import with_thinking_over, without_thoughts
from robot_dialogue.respond.server import ServerModel
from robot_dialogue.settings.config import ServerSettings


@given(st.sets(st.integers(0, 60)))
def test_thoughts_are_dropped_however_the_text_is_cut(cuts):
    text, ends = "<think>\nThey are sad. Hm.\n</think>\n\nOh, 2 < 3. <think>And", sorted(cuts)
    pieces = [text[a:b] for a, b in zip([0, *ends], [*ends, None], strict=True)]
    assert "".join(without_thoughts(pieces)) == "\n\nOh, 2 < 3. "


def test_a_thought_that_the_template_opens_is_closed():
    assert with_thinking_over("assistant<think>\n").rstrip().endswith("</think>")
    assert with_thinking_over("assistant\n") == "assistant\n"


class Reasoner(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        message = {"content": "Hello."} if self.server.switch in body else self.server.thinking
        answer = json.dumps({"choices": [{"message": message, "delta": message}]})
        self.send_response(200)
        self.end_headers()
        self.wfile.write((f"data: {answer}\n" if body.get("stream") else answer).encode())


@pytest.mark.parametrize(
    "thinking",
    [
        {"content": "", "reasoning": "Okay, so"},
        {"reasoning_content": "So"},
        {"content": "<think>So"},
    ],
)
@pytest.mark.parametrize("switch", ["reasoning_effort", "chat_template_kwargs", "none"])
def test_a_server_is_told_not_to_reason_or_the_model_is_refused(thinking, switch):
    with HTTPServer(("127.0.0.1", 0), Reasoner) as server:
        server.thinking, server.switch = thinking, switch
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        where = ServerSettings(url=f"http://127.0.0.1:{server.server_port}/v1", model="qwen3")
        model = ServerModel(SETTINGS.llm.model_copy(update={"server": where}))
        if switch == "none":
            with pytest.raises(UserError, match="instruct model"):
                model.stop_it_reasoning()
        else:
            model.stop_it_reasoning()
            assert list(model.stream([], "", 0)) == ["Hello."]
        server.shutdown()
