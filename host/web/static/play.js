// A phone: sends taps and typed text, and shows a card only while it is held.

import { offerFields } from "./fields.js";
import { onHold } from "./hold.js";
import { follow, region, stayAwake } from "./live.js";
import { dismissAll, dismissed, dropOlderThan, fill, say, show, showUnder, versionInDialog } from "./notices.js";
import { redrawPurses } from "./purses.js";
import { post } from "./requests.js";
import { announcer } from "./sound.js";
import { readReply } from "./speech.js";
import { offerTalking } from "./talk.js";

const BOARD_MS = 250;
const GLIMPSE_MS = 400;

const byId = (id) => document.getElementById(id);
const state = JSON.parse(document.querySelector("main").dataset.first);
const announce = announcer("phone", false);
const fields = offerFields(state, sendText);
const photos = byId("photos") && import("./photos.js");
let queue = Promise.resolve();
let unanswered = 0;
let focused = null;

const newReceipt = () => crypto.getRandomValues(new Uint32Array(3)).reduce((text, n) => text + n.toString(36), "");

// In the order of the finger, and with a receipt, so that trying again cannot count twice.
async function send(action, receipt = newReceipt()) {
  dismissAll();
  unanswered++;
  byId("board").setAttribute("aria-busy", "true");
  queue = queue.then(() => post(location.pathname, { ...action, receipt }, { tries: 3 }));
  const reply = await queue;
  if (--unanswered === 0) byId("board").removeAttribute("aria-busy");
  catchUp();
  readReply(reply);
  return reply;
}

async function tap(button) {
  const version = versionInDialog(button) ?? state.version;
  const action = { tap: button.dataset.code, version };
  const receipt = newReceipt();
  fields.clearAmount();
  button.setAttribute("aria-busy", "true");
  let reply = await send(action, receipt);
  // The board may have gone on to the next guest, so only this receipt can still show the card.
  while (reply.outcome === "lost" && "showsCard" in button.dataset) {
    show({ text: byId("card").dataset.lost, alert: true, version: Infinity });
    await dismissed();
    reply = await send(action, receipt);
  }
  button.removeAttribute("aria-busy");
  return { ...reply, sentAt: version };
}

async function sendText(form, action) {
  const sentAt = state.version;
  const reply = await send(action);
  if (form.dataset.keyboard === "amount") answer({ ...reply, sentAt });
  else if (!showUnder(form, reply)) showTopOfBoard();
  return reply;
}

function answer(reply) {
  showTopOfBoard();
  if (reply.outcome !== "done" || reply.alert || reply.panel || !reply.text) return show(reply);
  // A move's answer only repeats the board that it brings, so it is shown only until that board comes.
  setTimeout(() => state.version === reply.sentAt && show({ ...reply, version: reply.sentAt }), BOARD_MS);
}

// The next step starts at the top, however far down a long list its button was.
function showTopOfBoard() {
  if (byId("board").getBoundingClientRect().top < 0) byId("board").scrollIntoView();
}

function peek(button) {
  const pressed = Date.now();
  let held = true;
  tap(button).then((reply) => {
    if (!reply.secret) answer(reply);
    else if (held) fill(byId("card"), reply);
    else say(byId("hold-hint").textContent);
  });
  return () => {
    held = false;
    if (byId("card").textContent && Date.now() - pressed < GLIMPSE_MS) say(byId("hold-hint").textContent);
    byId("card").textContent = "";
  };
}

function arrange() {
  const { flags } = state;
  fields.arrange();
  for (const element of document.querySelectorAll("[data-when]")) {
    element.hidden = !element.dataset.when.split(" ").every((flag) => flags[flag]);
  }
  for (const name of ["with-purses", "own-purse", "counting"]) document.body.classList.toggle(name, flags[name]);
  byId("poster").setAttribute("aria-pressed", flags.poster);
  if (byId("invite").dataset.lobby !== String(flags.lobby)) byId("invite").open = flags.lobby;
  byId("invite").dataset.lobby = flags.lobby;
  dropOlderThan(state.version);
}

// The news above the number pad comes and goes. The keys must not bob up and down with it,
// so its room is kept, unless that would leave buttons under the dock.
function steadyPad() {
  const lines = region("lines");
  const isAbovePad = state.field && state.field.keyboard === "amount" && !state.flags.counting;
  const hidden = region("rows").getBoundingClientRect().bottom + scrollY - innerHeight + region("dock").offsetHeight;
  lines.style.minHeight = isAbovePad ? `${Math.max(0, lines.offsetHeight - Math.max(0, Math.ceil(hidden)))}px` : "";
}

function restoreFocus() {
  if (!focused || focused.isConnected) return;
  const buttons = [...document.querySelectorAll("[data-code]")];
  const same = buttons.find((button) => button.dataset.code === focused.dataset.code);
  (same || byId("board")).focus({ preventScroll: true });
}

addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-code]:not([data-hold])");
  if (button) answer(await tap(button));
});

byId("export").addEventListener("click", async () => show(await send({ command: "export" })));
byId("explain").addEventListener("click", async () => show(await send({ tap: "EXPLAIN", version: state.version })));
byId("poster").addEventListener("click", async () => {
  show(await post(`${location.pathname}/poster`, { shown: !state.flags.poster }));
  catchUp();
});

// An MC's switch is the whole game's, so that the room hears the language that they read.
for (const link of document.querySelectorAll("[data-language]")) {
  link.addEventListener("click", async (event) => {
    if (!state.flags.mc || !state.flags.open) return;
    event.preventDefault();
    await send({ command: "language", text: link.dataset.language });
    location.replace(link.href);
  });
}

onHold("[data-code][data-hold]", peek, async (button) => answer(await tap(button)));
offerTalking(state);
arrange();
stayAwake();
const catchUp = follow(
  state,
  (_, changes, fresh) => {
    arrange();
    steadyPad();
    if ("tiles" in changes) redrawPurses();
    if (photos) photos.then(({ followPhotos }) => followPhotos(state, changes));
    restoreFocus();
    announce(state, changes, fresh);
  },
  () => (focused = document.activeElement),
);
