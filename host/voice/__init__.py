"""Speech recognition, on this machine. The `voice` extra is imported only once it is needed."""

from host.voice.listener import WhisperListener
from host.voice.loading import Diagnosis, diagnose, open_listener, transcribe

__all__ = ["Diagnosis", "WhisperListener", "diagnose", "open_listener", "transcribe"]
