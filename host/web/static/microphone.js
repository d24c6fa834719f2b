// The open microphone of the page that listens to the room.

// Noise suppression is made for calls, and eats the consonants of a distant voice.
const WANTED = { audio: { channelCount: 1, echoCancellation: true, noiseSuppression: false, autoGainControl: true } };
const HIGHEST_HZ = 7200;

/** Call it in a tap if there is one. `heard(samples)` gets 16 kHz sound ten times a second. Throws if refused. */
export async function openMicrophone(heard) {
  // At the device's own rate: some browsers cannot join a microphone to any other.
  const audio = new AudioContext();
  audio.resume();
  let track;
  const close = () => {
    if (track) track.stop();
    audio.close();
  };
  try {
    const stream = await navigator.mediaDevices.getUserMedia(WANTED);
    [track] = stream.getAudioTracks();
    await audio.audioWorklet.addModule("/static/capture.js");
    const capture = new AudioWorkletNode(audio, "capture", { channelCount: 1, channelCountMode: "explicit" });
    // A locked phone may go on giving silence, which must not pass for listening.
    capture.port.onmessage = ({ data }) => track.readyState === "live" && !track.muted && heard(data);
    const lowPass = () => new BiquadFilterNode(audio, { type: "lowpass", frequency: HIGHEST_HZ });
    // Nothing comes out, but Safari runs only what leads to the speakers.
    audio.createMediaStreamSource(stream).connect(lowPass()).connect(lowPass()).connect(capture).connect(audio.destination);
    audio.resume();
  } catch (refused) {
    close();
    throw refused;
  }
  return { close, resume: () => audio.resume(), hasEnded: () => track.readyState === "ended" };
}
