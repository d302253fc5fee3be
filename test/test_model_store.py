"""The robot set's download path, against a server on loopback."""

import hashlib
import io
import os
import socket
import subprocess
import sys
import threading
import zipfile
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest

from robot_dialogue.core.errors import UserError
from robot_dialogue.models.store import Store
from robot_dialogue.settings.config import load_settings
from robot_dialogue.settings.manifest import load_manifest

ROBOT = load_settings(models="robot").models
WEIGHTS = bytes(range(256)) * 4000


def quietly(*_):
    pass


class Handler(BaseHTTPRequestHandler):
    log_message = quietly

    def do_GET(self):
        body = self.server.files.get(self.path[1:])
        if body is None:
            return self.send_error(404)
        start = int(self.headers.get("Range", "bytes=0-")[6:-1])
        self.server.starts.append(start)
        self.send_response(206 if start else 200)
        self.send_header("Content-Length", str(len(body) - start))
        if start:
            self.send_header("Content-Range", f"bytes {start}-{len(body) - 1}/{len(body)}")
        self.end_headers()
        return self.wfile.write(body[start : self.server.cut_at])


@pytest.fixture
def server():
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as zipped:
        zipped.writestr("vosk-model-small-en-us-0.15/am/final.mdl", "acoustics")
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.starts, server.cut_at = [], None
        server.files = {
            "vosk-model-small-en-us-0.15.zip": archive.getvalue(),
            "qwen2.5-1.5b-instruct-q4_k_m.gguf": WEIGHTS,
        }
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def store(server, tmp_path):
    manifest = load_manifest()
    models = {}
    for name in ("vosk-small-en", "qwen2.5-1.5b"):
        (file,) = manifest.models[name].files
        served = file.model_copy(
            update={"sha256": hashlib.sha256(server.files[file.path]).hexdigest()}
        )
        source = f"http://127.0.0.1:{server.server_port}"
        models[name] = manifest.models[name].model_copy(
            update={"source": source, "files": (served,)}
        )
    return Store(tmp_path, manifest.model_copy(update={"models": models}))


def test_the_robot_set_is_fetched_once_and_then_works_offline(store, server):
    for name in [*store.manifest.models] * 2:
        store.fetch(name, quietly)
    assert len(server.starts) == 2
    assert (store.locate(ROBOT, "recogniser") / "am" / "final.mdl").read_text() == "acoustics"
    assert store.locate(ROBOT, "llm").read_bytes() == WEIGHTS


def test_an_interrupted_download_resumes(store, server, monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.DOWNLOAD_CHUNK_SIZE", 100_000)
    monkeypatch.setattr("huggingface_hub.file_download.time.sleep", quietly)
    server.cut_at = 300_000
    with pytest.raises(UserError, match="again to resume"):
        store.fetch("qwen2.5-1.5b", quietly)
    assert store.status("qwen2.5-1.5b") == "missing"
    server.cut_at, server.starts, told = None, [], []
    store.fetch("qwen2.5-1.5b", lambda *news: told.append(news[1:]))
    assert (server.starts, told[-1]) == ([300_000], (len(WEIGHTS), len(WEIGHTS)))
    assert store.locate(ROBOT, "llm").read_bytes() == WEIGHTS


@pytest.mark.parametrize(("body", "message"), [(b"other weights", "checksum"), (None, "HTTP 404")])
def test_a_bad_source_installs_nothing_and_nothing_stands_in(store, server, body, message):
    server.files["qwen2.5-1.5b-instruct-q4_k_m.gguf"] = body
    with pytest.raises(UserError, match=message):
        store.fetch("qwen2.5-1.5b", quietly)
    with pytest.raises(UserError, match=r"missing.*models fetch qwen2\.5-1\.5b"):
        store.locate(ROBOT, "llm")


def test_damage_is_noticed_and_mended(store):
    store.fetch("qwen2.5-1.5b", quietly)
    store.locate(ROBOT, "llm").write_bytes(WEIGHTS[:-1])
    with pytest.raises(UserError, match="damaged"):
        store.locate(ROBOT, "llm")
    store.fetch("qwen2.5-1.5b", quietly)
    assert store.status("qwen2.5-1.5b", thorough=True) == "ready"


@pytest.mark.parametrize("scheme", ["socks5", "socks4"])
def test_a_socks_proxy_is_used_or_named_and_gives_no_traceback(server, tmp_path, scheme):
    with socket.create_server(("127.0.0.1", 0)) as proxy:
        asked = []

        def refuse():
            with suppress(OSError):
                while True:
                    with proxy.accept()[0] as client:
                        asked.append(client.recv(3))

        threading.Thread(target=refuse, daemon=True).start()
        environment = {k: v for k, v in os.environ.items() if not k.lower().endswith("_proxy")} | {
            "ALL_PROXY": f"{scheme}://127.0.0.1:{proxy.getsockname()[1]}",
            "HF_ENDPOINT": f"http://127.0.0.1:{server.server_port}",
            "ROBOT_DIALOGUE_MODELS": str(tmp_path),
        }
        command = [Path(sys.executable).with_name("robot-dialogue"), "models", "fetch", "minilm"]
        result = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert "proxy variable" in " ".join(result.stderr.split())
    assert "Traceback" not in result.stderr
    assert {greeting[:1] for greeting in asked} == ({b"\x05"} if scheme == "socks5" else set())
