// Runs on the audio thread: turns the microphone's samples into chunks of 16-bit sound at 16 kHz.

const RATE = 16000;
const CHUNK = RATE / 10;

registerProcessor(
  "capture",
  class extends AudioWorkletProcessor {
    chunk = new Int16Array(CHUNK);
    filled = 0;
    position = 0; // Of the next sample to keep. From -1 to 0, it lies just after the last block.
    last = 0;

    process([[samples]]) {
      if (!samples) return true;
      for (; this.position < samples.length - 1; this.position += sampleRate / RATE) {
        const index = Math.floor(this.position);
        const before = index < 0 ? this.last : samples[index];
        const value = before + (samples[index + 1] - before) * (this.position - index);
        this.chunk[this.filled++] = Math.max(-1, Math.min(1, value)) * 32767;
        if (this.filled === CHUNK) {
          this.port.postMessage(this.chunk);
          this.filled = 0;
        }
      }
      this.position -= samples.length;
      this.last = samples[samples.length - 1];
      return true;
    }
  },
);
