// The browser's speech synthesis, made dependable: whatever it does, `utter` ends and says how.

const VOICES_MS = 1500; // Voices load late, and some browsers never say when.
const START_MS = 4000;
const AFTER_CANCEL_MS = 80; // Safari and Chrome drop what is queued just after a cancel.
const POLL_MS = 100;
const LETTER_MS = 65;
const LONGEST = 170; // Chrome's network voices fall silent after about fifteen seconds.
const GOOD_NAMES = /natural|enhanced|premium|samantha|daniel|thomas|amélie|audrey/i;
const JOKE_VOICES = /eloquence|speech\.synthesis\.voice/; // Apple's, which sort first.

const synthesis = window.SpeechSynthesisUtterance && window.speechSynthesis;
const loadedAt = performance.now();
const failedVoices = new Set();
let current = null; // An utterance that nothing holds is collected, and its events are lost.
let cancelledAt = -Infinity;
let isRefused = false;
let isUnlocked = false;
let hasNoDefault = false;

export const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

/** About how long it takes to say, or to read. */
export const durationOf = (text) => 600 + LETTER_MS * text.length;

const languageOf = (tag) => tag.toLowerCase().replace("_", "-");
const allVoices = () => (synthesis ? synthesis.getVoices() : []);

function bestVoice(language) {
  // A voice on the device works with no internet, and sends the names nowhere.
  const merit = (voice) =>
    16 * voice.localService -
    8 * JOKE_VOICES.test(voice.voiceURI) +
    4 * Boolean(voice.default) +
    2 * GOOD_NAMES.test(voice.name) +
    navigator.languages.map(languageOf).includes(languageOf(voice.lang));
  return allVoices()
    .filter((voice) => languageOf(voice.lang).split("-")[0] === language && !failedVoices.has(voice.name))
    .sort((one, other) => merit(other) - merit(one))[0];
}

/**
 * Whether this page can speak a language: "yes", "no", "untouched" if the browser may want a
 * gesture first, "refused" if it has said so, or "unlisted" if it names no voice at all.
 */
export async function ability(language) {
  if (!synthesis) return "no";
  while (!bestVoice(language) && performance.now() < loadedAt + VOICES_MS) await pause(POLL_MS);
  if (!bestVoice(language)) return allVoices().length || hasNoDefault ? "no" : "unlisted";
  if (isRefused) return "refused";
  return navigator.userActivation && !navigator.userActivation.hasBeenActive ? "untouched" : "yes";
}

export function whenVoicesChange(listener) {
  if (!synthesis || !synthesis.addEventListener) return;
  synthesis.addEventListener("voiceschanged", () => {
    hasNoDefault = false;
    listener();
  });
}

/** Call it during a gesture. Safari speaks only on a page that has once spoken during one. */
export function unlock() {
  if (!synthesis || (isUnlocked && !isRefused)) return;
  isUnlocked = true;
  isRefused = false;
  if (!current) synthesis.speak(new SpeechSynthesisUtterance(""));
}

/** Resolves to false if the browser would not say it. `signal` cuts it short. */
export async function utter(text, language, signal) {
  for (const piece of piecesOf(text)) {
    let trouble;
    do {
      await pause(Math.max(0, cancelledAt + AFTER_CANCEL_MS - performance.now()));
      if (signal.aborted) return true;
      const voice = bestVoice(language);
      trouble = await utterPiece(piece, language, voice, signal);
      // Safari refuses in silence. Once it has had its gesture, silence is only a slow voice.
      if (trouble === "not-allowed" || (trouble === "silent" && voice && !isUnlocked)) isRefused = true;
      else if (trouble === "silent") return false;
      else if (trouble && voice) failedVoices.add(voice.name);
      else if (trouble) hasNoDefault = true;
    } while (trouble && !isRefused && bestVoice(language));
    if (trouble) return false;
  }
  return true;
}

// Whole sentences where they fit, or else clauses, or else words.
function piecesOf(text) {
  if (text.length <= LONGEST) return [text];
  const start = text.slice(0, LONGEST);
  const ends = [/^.*[.!?] /, /^.*[,:] /, /^.* /, /^.*/].map((pattern) => start.match(pattern));
  const first = ends.find(Boolean)[0];
  return [first.trim(), ...piecesOf(text.slice(first.length))];
}

// Resolves to nothing, or to the name of an error.
function utterPiece(text, language, voice, signal) {
  return new Promise((resolve) => {
    const utterance = (current = new SpeechSynthesisUtterance(text));
    const began = performance.now();
    const expected = durationOf(text);
    let hasStarted = false;
    let isOver = false;

    const finish = (trouble, cancels) => {
      if (isOver) return;
      isOver = true;
      clearInterval(watch);
      signal.removeEventListener("abort", cut);
      if (current === utterance) current = null;
      if (cancels) {
        synthesis.cancel();
        cancelledAt = performance.now();
      }
      resolve(trouble);
    };
    const cut = () => finish(null, true);
    // Any of the events may never come.
    const watch = setInterval(() => {
      const elapsed = performance.now() - began;
      hasStarted = hasStarted || synthesis.speaking;
      if (!hasStarted && elapsed > START_MS) finish("silent", true);
      else if (hasStarted && !synthesis.speaking && elapsed > expected / 2) finish(null);
      else if (elapsed > START_MS + 1.5 * expected) cut();
    }, POLL_MS);

    utterance.lang = voice ? languageOf(voice.lang) : language;
    if (voice) utterance.voice = voice;
    utterance.onstart = () => (hasStarted = true);
    utterance.onend = () => finish(null);
    utterance.onerror = ({ error }) => finish(["canceled", "interrupted"].includes(error) ? null : error || "failed");
    signal.addEventListener("abort", cut);
    if (synthesis.paused) synthesis.resume();
    synthesis.speak(utterance);
  });
}

// A network voice may work again.
addEventListener("online", () => failedVoices.clear());
// Chrome goes on speaking after its page has gone.
addEventListener("pagehide", () => current && synthesis.cancel());
allVoices(); // Some browsers load their voices only once asked.
