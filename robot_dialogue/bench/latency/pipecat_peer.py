"""Pipecat on our models, answering trials as contestant.py does. It runs in the peers' environment.

It has Pipecat's default turn detection (Silero and Smart Turn), int8 Whisper, the same prompt
and sampling, and a llama.cpp server whose cache holds the prompt.
"""

import asyncio
import socket
import subprocess
import sys
import time
import warnings
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

import numpy as np
from loguru import logger
from pipecat.audio.vad.silero import SileroVADAnalyzer
from pipecat.frames.frames import InputAudioRawFrame, LLMFullResponseEndFrame
from pipecat.pipeline.pipeline import Pipeline
from pipecat.pipeline.worker import PipelineParams, PipelineWorker
from pipecat.processors.aggregators.llm_context import LLMContext
from pipecat.processors.aggregators.llm_response_universal import (
    LLMContextAggregatorPair,
    LLMUserAggregatorParams,
)
from pipecat.services.openai.llm import OpenAILLMService
from pipecat.services.piper.tts import PiperTTSService
from pipecat.services.whisper.stt import WhisperSTTService
from pipecat.transports.base_input import BaseInputTransport
from pipecat.transports.base_output import BaseOutputTransport
from pipecat.transports.base_transport import TransportParams
from pipecat.workers.runner import WorkerRunner

RATE, VOICE_RATE = 16_000, 22_050
BLOCK = RATE // 50
PATIENCE_S = 20
SERVER_START_S = 120


class Microphone(BaseInputTransport):
    async def start(self, frame: Any) -> None:
        await super().start(frame)
        await self.set_transport_ready(frame)


class Loudspeaker(BaseOutputTransport):
    def __init__(self, params: TransportParams) -> None:
        super().__init__(params)
        self.pieces: list[tuple[float, bytes]] = []
        self.done = False

    async def start(self, frame: Any) -> None:
        await super().start(frame)
        await self.set_transport_ready(frame)

    async def write_audio_frame(self, frame: Any) -> bool:
        self.pieces.append((time.monotonic(), frame.audio))
        return True

    async def push_frame(self, frame: Any, *arguments: Any) -> None:
        self.done |= isinstance(frame, LLMFullResponseEndFrame)
        await super().push_frame(frame, *arguments)


def start_server(setup: dict[str, Any]) -> tuple["subprocess.Popen[bytes]", int]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    options = {"model": setup["llm"], "host": "127.0.0.1", "port": port, "logits_all": "false"}
    options |= {"n_threads": setup["threads"], "n_threads_batch": setup["threads"]}
    options |= {"lora_path": setup["adapter"]} if setup["adapter"] else {}
    arguments = [str(part) for name, value in options.items() for part in (f"--{name}", value)]
    server = subprocess.Popen(
        [sys.executable, "-m", "llama_cpp.server", *arguments],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    deadline = time.monotonic() + SERVER_START_S
    while server.poll() is None and time.monotonic() < deadline:
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return server, port
        time.sleep(0.2)
    server.kill()
    sys.exit("llama.cpp's server did not start in the peers' environment.")


async def serve(parent: Connection, setup: dict[str, Any], port: int) -> None:
    params = TransportParams(
        audio_in_enabled=True, audio_out_enabled=True, audio_out_end_silence_secs=0
    )
    microphone, loudspeaker, context = Microphone(params), Loudspeaker(params), LLMContext()
    turns = LLMUserAggregatorParams(vad_analyzer=SileroVADAnalyzer())
    person, robot = LLMContextAggregatorPair(context, user_params=turns)
    whisper = WhisperSTTService.Settings(model=setup["recogniser"])
    sampling = OpenAILLMService.Settings(model="local", **setup["sampling"])
    llm = OpenAILLMService(base_url=f"http://127.0.0.1:{port}/v1", api_key="-", settings=sampling)
    llm.supports_developer_role = False
    voice = Path(setup["voice"])
    stages = [
        microphone,
        WhisperSTTService(device="cpu", compute_type="int8", settings=whisper),
        person,
        llm,
        PiperTTSService(
            download_dir=voice.parent, settings=PiperTTSService.Settings(voice=voice.stem)
        ),
        loudspeaker,
        robot,
    ]
    verdicts: list[bool] = []
    watch_smart_turn(verdicts)
    worker = PipelineWorker(
        Pipeline(stages),
        params=PipelineParams(audio_in_sample_rate=RATE, audio_out_sample_rate=VOICE_RATE),
        idle_timeout_secs=None,
    )
    started, runner = asyncio.Event(), WorkerRunner(handle_sigint=False)
    worker.add_event_handler("on_pipeline_started", lambda *_: started.set())
    await runner.add_workers(worker)
    running = asyncio.create_task(runner.run())
    await started.wait()
    parent.send("ready")
    while request := await asyncio.to_thread(parent.recv):
        context.set_messages(list(setup["messages"]))
        verdicts.clear()
        sound = await play(np.frombuffer(request[0], np.float32), microphone, loudspeaker)
        said = context.get_messages()[len(setup["messages"]) :]
        record: dict[str, Any] = {
            key: " ".join(str(m["content"]) for m in said if m["role"] == role)
            for key, role in (("heard", "user"), ("spoken", "assistant"))
        }
        parent.send({"sound": sound, "record": record | {"waited": verdicts[-1:] != [True]}})
    await runner.cancel()
    await running


def watch_smart_turn(verdicts: list[bool]) -> None:
    """Notes whether it heard each pause as the end, since otherwise it waits for 3 s."""
    from pipecat.audio.turn.smart_turn.local_smart_turn_v3 import LocalSmartTurnAnalyzerV3

    predict = LocalSmartTurnAnalyzerV3._predict_endpoint

    def noted(analyzer: Any, audio: Any) -> Any:
        result = predict(analyzer, audio)
        verdicts.append(result["prediction"] == 1)
        return result

    LocalSmartTurnAnalyzerV3._predict_endpoint = noted


async def play(
    clip: Any, microphone: Microphone, loudspeaker: Loudspeaker
) -> list[tuple[float, int, bytes]]:
    speech = (np.trim_zeros(clip, "b").clip(-1, 1) * 32767).astype(np.int16)
    pcm, began = np.pad(speech, (0, PATIENCE_S * RATE)), time.monotonic()
    loudspeaker.pieces = []
    for end in range(BLOCK, len(pcm), BLOCK):
        await asyncio.sleep(max(0, began + end / RATE - time.monotonic()))
        await microphone.push_audio_frame(
            InputAudioRawFrame(pcm[end - BLOCK : end].tobytes(), RATE, 1)
        )
        if end < len(speech):
            loudspeaker.done = False
        elif loudspeaker.done:
            break
    await asyncio.sleep(0.1)  # The reply is on its way into the context.
    return [
        (
            at - began,
            VOICE_RATE,
            (np.frombuffer(audio, np.int16) / 32768).astype(np.float32).tobytes(),
        )
        for at, audio in loudspeaker.pieces
    ]


def main() -> None:
    warnings.simplefilter("ignore", DeprecationWarning)
    logger.remove()
    logger.add(sys.stderr, level="ERROR")
    parent = Connection(int(sys.argv[1]))
    setup = parent.recv()
    server, port = start_server(setup)
    try:
        with suppress(EOFError, KeyboardInterrupt):
            asyncio.run(serve(parent, setup, port))
    finally:
        server.kill()


if __name__ == "__main__":
    main()
