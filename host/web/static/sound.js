// What the room hears: a short tune for each kind of move, and the announcement read aloud.

const TUNES = {
  open: { wave: "sine", step: 0.08, notes: [523, 659, 784] },
  steal: { wave: "triangle", step: 0.07, notes: [880, 698, 587, 440, 659] },
  freeze: { wave: "sine", step: 0.06, notes: [2093, 1568, 2349, 1760, 2637, 3136] },
  card: { wave: "triangle", step: 0.16, notes: [294, 349, 440, 587] },
  coin: { wave: "sine", step: 0.08, notes: [988, 1319] },
  finish: { wave: "triangle", step: 0.15, notes: [523, 659, 784, 1047, 784, 1047, 1319] },
};

let audio;

function play(tune) {
  if (!tune || !audio || audio.state !== "running") return;
  tune.notes.forEach((pitch, index) => {
    const start = audio.currentTime + index * tune.step;
    const note = new OscillatorNode(audio, { type: tune.wave, frequency: pitch });
    const volume = audio.createGain();
    volume.gain.setValueAtTime(0.18, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.5);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 0.5);
  });
}

function wakeAudio() {
  if (!window.AudioContext) return;
  audio = audio || new AudioContext();
  audio.resume();
}

export function hush() {
  if (window.speechSynthesis) speechSynthesis.cancel();
}

function speak({ speech, language }) {
  hush(); // Whatever is still being read is old news.
  if (!speech) return;
  const line = new SpeechSynthesisUtterance(speech);
  line.lang = language;
  // A voice on the device works with no internet, and sends the names nowhere.
  const voices = speechSynthesis.getVoices();
  line.voice = voices.find((voice) => voice.localService && voice.lang.startsWith(language)) || null;
  speechSynthesis.speak(line);
}

function remembered(page, id, byDefault, switched) {
  const button = document.getElementById(id);
  const key = `${page}-${id}`;
  const isOn = () => button.getAttribute("aria-pressed") === "true";
  let stored = null;
  try {
    stored = localStorage.getItem(key);
  } catch (storageIsBlocked) {
    // The switch still works, for this visit.
  }
  button.setAttribute("aria-pressed", stored || byDefault);
  button.addEventListener("click", () => {
    button.setAttribute("aria-pressed", !isOn());
    switched(isOn());
    localStorage.setItem(key, isOn());
  });
  return isOn;
}

/** Returns what to call after each frame. It answers with the cue of a move just made. */
export function announcer(page, soundByDefault) {
  let show, version;
  const soundIsOn = remembered(page, "sound", soundByDefault, wakeAudio);
  const speechIsOn = remembered(page, "speech", false, (on) => (on && show ? speak(show) : hush()));
  document.getElementById("speech").hidden = !window.speechSynthesis;
  // Most browsers stay mute until the page has been touched.
  for (const gesture of ["click", "keydown"]) {
    addEventListener(gesture, () => soundIsOn() && wakeAudio());
  }
  if (soundIsOn()) wakeAudio();

  return (state, changes, fresh) => {
    // Naming a gift rewords the last move, but is not a new one.
    const isNews = !fresh && changes.show && (state.version !== version || !show || !show.speech);
    ({ show, version } = state);
    if (!isNews) return null;
    if (soundIsOn()) play(TUNES[show.cue]);
    if (speechIsOn() && window.speechSynthesis) speak(show);
    return show.cue;
  };
}
