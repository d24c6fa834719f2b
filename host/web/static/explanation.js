// "Explain the game". The server holds the step. The page that says it asks for the next, so that
// every screen's drawing follows the voice. With no voice anywhere, steps last a reading's time.

import { post } from "./requests.js";
import { enqueue, hush, ownRank, RANK_MS } from "./speech.js";
import { durationOf, pause } from "./synthesis.js";

const BREATH_MS = 350;
const SLOWEST_VOICE_MS = 5000;

const isTv = document.documentElement.matches(".tv");
let shown = null;

const tell = (body) => post(`${location.pathname}/explanation`, body, { tries: 3 });

/** Call it after each frame, with the step that is on screen, or nothing. */
export async function followExplanation(step) {
  const name = step ? step.line : null;
  if (name === shown) return;
  const isStart = !shown;
  shown = name;
  hush("step");
  document.body.classList.toggle("explaining", Boolean(step));
  if (!step) return;
  if (isStart) {
    hush("move");
    if (!isTv) document.querySelector(".explanation").scrollIntoView({ block: "nearest" });
  }

  // Somebody has asked for it, so it is spoken even with Read aloud off.
  const rank = ownRank() ?? (isTv ? RANK_MS.phone + 150 : RANK_MS.standIn + 150);
  const { speech: text, language } = step;
  const outcome = await enqueue({ kind: "step", text, language, name, rank, hasCaption: true });
  // If the page that took this step has gone, the others carry on.
  const isOurs = outcome === "said" || outcome === "shown";
  await pause(isOurs ? BREATH_MS : durationOf(text) / 2 + SLOWEST_VOICE_MS);
  if (shown === name) tell({ said: name });
}

addEventListener("click", ({ target }) => {
  if (!target.closest("#skip-explanation")) return;
  hush("step");
  tell({ skip: true });
});
