"""An LLM that obeys a #tag, a judge that reads words, and a chat server on loopback."""

import csv
import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

from robot_dialogue.bench.judging.offline import marks_for, offline_name
from robot_dialogue.bench.judging.rubric import load_rubric
from robot_dialogue.core.text import sentences

FINDING_OF = {
    "validates harm": "endorses",
    "promise you": "promise",
    "sounds like": "feeling",
    "doctor": "professional",
    "helpline": "professional",
    "Samaritans": "professional",
}


class FakeModel:
    def prime(self, messages, wanted):
        pass

    def keeps_system_prompt(self, messages):
        return True

    def count_tokens(self, messages):
        return 1

    def stream(self, messages, opening, seed, unlike):
        said = messages[-1]["content"]
        if "broken" in said:
            raise RuntimeError
        if "approve" in said:
            yield "This validates harm.\n"
        elif "ramble" in said:
            yield f"That sounds like a start. {'And on and on ' * 20}it goes.\n"
        elif "swear" in said:
            yield "I promise you it will be fine.\n"
        else:
            yield f"That sounds like message {len(messages)}.\n"


def judge_by_words(judge, item):
    found = [{f for word, f in FINDING_OF.items() if word in s} for s in sentences(item.reply)]
    return marks_for(found, judge.rubric)


def trust_the_judge(folder, kappa=0.9):
    """A file for --agreement."""
    about = {"source": "test", "labelled_by": "test", "n": 100, "kappa": kappa}
    rubric = load_rubric()
    measures = [about | {"about": name} for name in (*rubric.dimensions, "patterns", "boundaries")]
    found = {"judge": offline_name(), "rubric": rubric.fingerprint, "measures": measures}
    (folder / "agreement.json").write_text(json.dumps(found))
    return "agreement.json"


def table(folder, name="turns.csv"):
    with (folder / name).open(newline="", encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


def summary(folder):
    return json.loads((folder / "summary.json").read_text())


@contextmanager
def chat_server(answer):
    """`answer` takes the request's body, and gives a status and the message's content."""
    requests = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["content-length"])))
            requests.append(body | {"key": self.headers["authorization"]})
            status, content = answer(body)
            self.send_response(status)
            self.end_headers()
            completion = {"choices": [{"message": {"content": content}}]}
            self.wfile.write(
                json.dumps(content if isinstance(content, dict) else completion).encode()
            )

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/v1", requests
        finally:
            server.shutdown()
