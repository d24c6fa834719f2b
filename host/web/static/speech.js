// Says one line at a time, or shows it as a caption.
//
// A line for the whole room has a name. Each page that could say it waits for its rank, then asks
// the server, which gives it to the first: so the best placed page speaks, and another if it cannot.

import { post } from "./requests.js";
import { ability, durationOf, pause, unlock, utter, whenVoicesChange } from "./synthesis.js";

export { unlock };

export const RANK_MS = { ear: 0, tv: 200, phone: 500, standIn: 800 };
const DOUBT_MS = 700; // A page that may fail to speak lets all the others go first.
const LAST_CLAIM_MS = RANK_MS.standIn + DOUBT_MS + 400;
const CLAIM_MS = 1500;
const ECHO_MS = 1000;
const OWN_MOVE_MS = 1000; // A move's frame and its reply come within this time of each other.
const ROOM_ANSWER = "answer";
const NOTICE_MS = 8000;

const caption = document.getElementById("caption");
const notice = document.getElementById("speech-notice");
const isTv = document.documentElement.matches(".tv");
const listeners = [];
let queue = Promise.resolve();
const lines = new Set();
let lastLine = null;
let unsaid = null; // The last announcement, if this page had no reason to say it.
let announcedAt = -Infinity;
let ownMove = -1;
let isEar = false;
let readsAloud = false;
let gameLanguage = document.documentElement.lang;
let noticeTimer;

/** While it is the room's ear, a page speaks whatever its switch says. Call it during a gesture. */
export function setEar(on) {
  isEar = on;
  if (on) unlock();
  checkVoice();
}

export function setReadAloud(on) {
  readsAloud = on;
  if (!on) hush();
  checkVoice();
}

export function setGameLanguage(language) {
  if (language === gameLanguage) return;
  gameLanguage = language;
  checkVoice();
}

/** Calls `listener(speaking)` when a voice starts and ends, here or on another page. */
export const onSpeaking = (listener) => listeners.push(listener);

/** Null if this page has not been asked to speak. */
export const ownRank = () => (isEar ? RANK_MS.ear : readsAloud ? RANK_MS[isTv ? "tv" : "phone"] : null);

/** Cuts off the lines of one kind, or all of them. */
export function hush(kind) {
  for (const line of lines) if (!kind || line.kind === kind) line.stop.abort();
}

/** Resolves once the line has been said, or its caption has had time to be read. */
export const say = (text, language) => enqueue({ kind: "reply", text, language });

/** Says the answer to something that this page heard, and the move that it made, if any. */
export async function sayReply({ spoken, version, event, asks }) {
  const cameAt = performance.now();
  hush("reply");
  ownMove = version;
  if (unsaid && unsaid.version === version && cameAt < announcedAt + OWN_MOVE_MS) announce(unsaid);
  if (!spoken) return;
  if (spoken.text) {
    const { text, language } = spoken.again && lastLine ? lastLine : spoken;
    // The TV has the ear's answers too, in case the ear has no voice.
    const name = event === "reply" ? ROOM_ANSWER : null;
    const hasCaption = Boolean(name) && !spoken.again;
    await enqueue({ kind: "reply", text, language, version, name, isOwn: true, hasCaption, asks });
  } else if (spoken.otherwise) {
    await pause(OWN_MOVE_MS);
    if (announcedAt < cameAt - OWN_MOVE_MS && !lines.size) await say(spoken.otherwise, spoken.language);
  }
}

/** Says what the room's ear has answered, unless the ear can. */
export function standInForEar(text, language, version) {
  if (!readsAloud || isEar) return;
  hush("reply");
  enqueue({ kind: "reply", text, language, version, name: ROOM_ANSWER, rank: RANK_MS.standIn, hasCaption: isTv });
}

/** The same for a tap or typed text, which is answered aloud only with Read aloud on. */
export function readReply(reply) {
  if (readsAloud && reply.spoken && reply.spoken.text) sayReply(reply);
}

/** Tells of a move. Without a name, it is said here whatever other pages do. */
export function announce({ text, language, name, version }) {
  // Whatever is still being said is old news.
  for (const line of lines) if (line.kind === "move" || line.version < version) line.stop.abort();
  const rank = ownRank() ?? (version === ownMove ? RANK_MS.phone : null);
  unsaid = rank === null ? { text, language, name, version } : null;
  announcedAt = performance.now();
  if (text) lastLine = { text, language };
  if (text && rank !== null) enqueue({ kind: "move", text, language, name, rank });
}

/** Resolves to "said", "shown", "elsewhere" or "cut". */
export function enqueue(line) {
  line.stop = new AbortController();
  line.stopped = new Promise((resolve) => line.stop.signal.addEventListener("abort", resolve));
  lines.add(line);
  // A line is claimed at once, so that a page that is busy speaking does not lose the next one.
  const plan = Promise.race([planFor(line), line.stopped]);
  queue = queue.then(async () => {
    try {
      const outcome = await deliver(line, await plan);
      return line.stop.signal.aborted ? "cut" : outcome;
    } catch (brokenSynthesis) {
      return "shown";
    } finally {
      lines.delete(line);
      caption.textContent = "";
    }
  });
  return queue;
}

async function planFor({ language, name, rank, isOwn, stop }) {
  const able = await ability(language);
  const mayTry = able !== "no" && able !== "refused";
  if (!mayTry) return { able, speaks: false };
  if (name && isOwn) askAbout(name, true);
  if (!name || isOwn) return { able, speaks: true };
  await pause(rank + (able === "yes" && !document.hidden ? 0 : DOUBT_MS));
  const isFree = !stop.signal.aborted && (await askAbout(name, true));
  return { able, speaks: isFree, isElsewhere: !isFree };
}

// With no answer, saying it twice is better than not at all.
async function askAbout(line, takes) {
  return (await post(`${location.pathname}/lines`, { line, takes }, { timeout: CLAIM_MS })).free !== false;
}

async function deliver(line, plan) {
  const { text, language, name, stop, stopped } = line;
  if (stop.signal.aborted) return "cut";
  const wait = (milliseconds) => Promise.race([pause(milliseconds), stopped]);
  const readAt = performance.now() + durationOf(text);
  const showCaption = () => (caption.textContent = line.hasCaption ? "" : text);
  let { isElsewhere } = plan;
  lastLine = line;
  caption.lang = language;

  if (plan.able === "unlisted" || !(plan.speaks || isElsewhere)) {
    showCaption();
    showNotice(plan.able, language);
  }
  if (plan.speaks) {
    if (await whileSpeaking(utter(text, language, stop.signal))) {
      if (plan.able !== "unlisted") notice.hidden = true;
      else await wait(readAt - performance.now());
      return "said";
    }
    showCaption();
    const able = await ability(language);
    if (able !== "yes") showNotice(able, language);
  } else if (name && !isElsewhere) {
    const isTaken = wait(LAST_CLAIM_MS).then(async () => !stop.signal.aborted && !(await askAbout(name, false)));
    // Another page may be asking the question already, and the ear must not take that for its answer.
    isElsewhere = await (line.asks ? whileSpeaking(isTaken) : isTaken);
  }
  if (isElsewhere) await whileSpeaking(wait(durationOf(text) + ECHO_MS));
  else await wait(readAt - performance.now());
  return isElsewhere ? "elsewhere" : "shown";
}

async function whileSpeaking(speech) {
  listeners.forEach((listener) => listener(true));
  try {
    return await speech;
  } finally {
    listeners.forEach((listener) => listener(false));
  }
}

// Says what is wrong before the first line is lost.
async function checkVoice() {
  const language = gameLanguage;
  const able = await ability(language);
  notice.hidden = true;
  notice.textContent = "";
  if (ownRank() !== null && able !== "yes") showNotice(able, language);
}

function showNotice(able, language) {
  const needsTouch = able === "refused" || able === "untouched";
  const text = needsTouch ? notice.dataset.touch : notice.getAttribute(`data-no-voice-${language}`);
  // It would cover the board at every line, so it is shown once for each cause.
  const isLasting = needsTouch && isTv;
  if (text === notice.textContent && !isLasting) return;
  notice.textContent = text;
  notice.hidden = false;
  clearTimeout(noticeTimer);
  if (!isLasting) noticeTimer = setTimeout(() => (notice.hidden = true), NOTICE_MS);
}

whenVoicesChange(checkVoice);
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, ({ target }) => {
    const wasAsked = notice.textContent === notice.dataset.touch;
    // Any TV may be asked to explain the game.
    const mayExplain = isTv || target.closest('#explain, [data-code="EXPLAIN"]');
    if (wasAsked || mayExplain || ownRank() !== null) unlock();
    if (!wasAsked) return;
    notice.hidden = true;
    notice.textContent = "";
  });
}
