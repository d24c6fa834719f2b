// What the room hears: a short tune for each kind of move, and the announcement read aloud.

import { followExplanation } from "./explanation.js";
import { announce, setGameLanguage, setReadAloud, standInForEar, unlock } from "./speech.js";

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

// Naming a gift rewords the last move, but is not a new one.
function newsIn(now, before) {
  if (now.version !== before.version) return now.speech;
  if (now.line === before.line) return null;
  return now.isAside ? now.speech : before.resumed || null;
}

/** Returns what to call after each frame. It answers with the cue of a move just made. */
export function announcer(page, soundByDefault) {
  let last = null;
  const soundIsOn = remembered(page, "sound", soundByDefault, wakeAudio);
  const speechIsOn = remembered(page, "speech", false, (on) => {
    if (on) unlock();
    setReadAloud(on);
    if (on && last) announce({ text: last.speech, language: last.language, version: last.version });
  });
  setReadAloud(speechIsOn());
  // Most browsers stay mute until the page has been touched.
  for (const gesture of ["click", "keydown"]) {
    addEventListener(gesture, () => soundIsOn() && wakeAudio());
  }
  if (soundIsOn()) wakeAudio();

  return ({ show, version, explaining }, changes, fresh) => {
    const before = last;
    last = show && { ...show, version };
    followExplanation(explaining);
    if (!show) return null;
    setGameLanguage(show.language);
    const text = fresh || !before ? null : newsIn(last, before);
    if (text !== null) announce({ text, language: show.language, name: show.line, version });
    const isNewAnswer = show.answer && before && !fresh && show.answer !== before.answer;
    if (isNewAnswer) standInForEar(show.answer, show.language, version);
    if (text === null || version === before.version) return null;
    if (soundIsOn()) play(TUNES[show.cue]);
    return show.cue;
  };
}
