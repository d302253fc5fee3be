"""Where `talk` hears from and speaks to."""

from pathlib import Path

from robot_dialogue.audio.devices import Loudspeaker, Microphone
from robot_dialogue.audio.echo import Played
from robot_dialogue.audio.files import FileSink, FileSource, Timeline
from robot_dialogue.audio.memory import NoSink
from robot_dialogue.audio.streams import Sink, Source
from robot_dialogue.settings.config import Settings

SPARE_SILENCE_S = 0.5


class Sound:
    """The two ends share a clock if they are files, and an echo reference if they are devices."""

    def __init__(
        self, settings: Settings, typed: bool, input_file: Path | None, output_file: Path | None
    ) -> None:
        self._audio, self._output_file, self._timeline = settings.audio, output_file, Timeline()
        self._played = Played() if settings.listen.duplex == "full" else None
        self.source: Source | None = None
        if input_file:
            silence_s = settings.listen.wait_s() + SPARE_SILENCE_S
            self.source = FileSource(input_file, self._timeline, silence_s)
        elif not typed:
            self.source = Microphone(self._audio.microphone, self._audio.channel, self._played)

    @property
    def voiced(self) -> bool:
        return bool(self.source or self._output_file)

    def open_sink(self, rate: int) -> Sink:
        if self._output_file:
            return FileSink(self._output_file, rate, self._timeline)
        if self.source:
            return Loudspeaker(
                self._audio.speaker, rate, self._played.add if self._played else None
            )
        return NoSink()

    def close(self) -> None:
        if self.source:
            self.source.close()
