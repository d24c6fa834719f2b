// Room mode's controls, on an MC's page and on the TV.

import { post } from "./requests.js";
import { setEar } from "./speech.js";

const NOTE_MS = 7000;
const APPROVAL_MS = 120000;
const STORED = `ear:${location.pathname}`;

const byId = (id) => document.getElementById(id);
const [listen, note] = [byId("listen"), byId("ear-note")];
const bar = document.querySelector("[data-region=room]");
const canListen = Boolean(navigator.mediaDevices && window.AudioWorkletNode);
const shown = (name) => (bar.firstElementChild ? bar.firstElementChild.dataset[name] : "");
let attempt = null; // {key, id, ear, waits, wasShown}, from the tap until the end.
let noteTimer, approvalTimer;

function tell(text, { lasting = false } = {}) {
  clearTimeout(noteTimer);
  note.textContent = text || "";
  if (!lasting) noteTimer = setTimeout(() => (note.textContent = ""), NOTE_MS);
}

// For this tab only, so that a reload goes on listening and a second tab does not.
function stored(value) {
  try {
    if (value !== undefined) sessionStorage.setItem(STORED, JSON.stringify(value));
    return JSON.parse(sessionStorage.getItem(STORED));
  } catch (storageIsBlocked) {
    return null;
  }
}

function press(isOn) {
  listen.setAttribute("aria-pressed", isOn);
  listen.textContent = isOn ? listen.dataset.on : listen.dataset.off;
  document.body.classList.toggle("is-ear", isOn);
  setEar(isOn);
}

/** With `known`, the page was the ear before it was reloaded. */
async function begin(known) {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  const mine = (attempt = known || { key: bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("") });
  press(true);
  tell("");
  try {
    // Most pages never listen, and need none of this.
    mine.ear = await (await import("./ear.js")).openEar({
      trouble: (name, text) => tell(text || note.dataset[name], { lasting: true }),
      reply: ({ heard, text, shown }) => tell(shown ? "" : `${note.dataset.heard.replace("%s", () => heard)}\n${text}`),
      ended: ({ reason, text }) => finish(reason === "off" ? "" : text),
    });
  } catch (refused) {
    if (attempt !== mine) return;
    stop();
    return tell(note.dataset.denied);
  }
  if (attempt !== mine) return mine.ear.close();
  if (known) return start();
  const reply = await post(`${location.pathname}/ear`, { key: mine.key, on: true });
  if (attempt !== mine) return post(`${location.pathname}/ear`, { key: mine.key, on: false });
  if (reply.outcome !== "done") return finish(reply.text);
  mine.id = reply.ear;
  if (!reply.waits) return start();
  mine.waits = true;
  tell(reply.text, { lasting: true });
  approvalTimer = setTimeout(stop, APPROVAL_MS);
  follow();
}

function start() {
  clearTimeout(approvalTimer);
  Object.assign(attempt, { waits: false, wasShown: false });
  stored({ key: attempt.key, id: attempt.id });
  tell("");
  attempt.ear.start(attempt.key);
  if (byId("hands-free")) byId("hands-free").open = false;
  scrollTo(0, 0);
  follow();
}

function finish(text) {
  clearTimeout(approvalTimer);
  if (attempt && attempt.ear) attempt.ear.close();
  attempt = null;
  stored(null);
  press(false);
  tell(text);
}

function stop() {
  post(`${location.pathname}/ear`, { key: attempt.key, on: false }, { tries: 3 });
  finish();
}

function follow() {
  if (!attempt || !attempt.id || !attempt.ear) return;
  if (attempt.waits && shown("ear") === attempt.id) return start();
  if (shown(attempt.waits ? "asking" : "ear") === attempt.id) attempt.wasShown = true;
  else if (attempt.wasShown) finish(attempt.waits ? note.dataset.declined : "");
}

function offerListening() {
  listen.addEventListener("click", () => {
    if (!canListen) byId("not-secure").showModal();
    else if (attempt) stop();
    else begin();
  });
  // The microphone closes at once, even if the server cannot be reached.
  bar.addEventListener("click", ({ target }) => attempt && target.closest(".stop") && finish());
  new MutationObserver(follow).observe(bar, { childList: true });
  const known = stored();
  if (canListen && known && known.id === shown("ear")) begin(known);
  else if (canListen && byId("not-secure") && location.hash === "#hands-free") begin();
}

function offerDrawer(drawer) {
  for (const part of drawer.querySelectorAll("[data-secure]")) part.hidden = part.dataset.secure !== String(canListen);
  if (location.hash === "#hands-free") {
    drawer.open = true;
    addEventListener("load", () => drawer.scrollIntoView());
  }
  if (byId("go-secure")) {
    byId("go-secure").addEventListener("click", async () => {
      const reply = await post(`${location.pathname}/secure`, {});
      if (reply.go) location.assign(reply.go);
      else tell(reply.text);
    });
  }
  if (byId("wake-form")) {
    byId("wake-form").addEventListener("submit", async (event) => {
      event.preventDefault();
      const reply = await post(`${location.pathname}/ear/phrase`, { phrase: byId("wake-phrase").value });
      byId("wake-form").lastElementChild.textContent = reply.text;
    });
  }
}

if (byId("hands-free")) offerDrawer(byId("hands-free"));
if (listen) offerListening();
if (location.hash === "#hands-free") history.replaceState(null, "", location.pathname + location.search);
