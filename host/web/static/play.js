// A phone: sends taps and typed text, and shows a card only while it is held.

import { dismiss, post, say, show } from "./answers.js";
import { onHold } from "./hold.js";
import { follow, region, stayAwake } from "./live.js";
import { announcer } from "./sound.js";
import { offerTalking } from "./talk.js";

const BOARD_MS = 250;
const GLIMPSE_MS = 400;

const byId = (id) => document.getElementById(id);
const state = JSON.parse(document.querySelector("main").dataset.first);
const forms = [...document.querySelectorAll("[data-keyboard]")];
const announce = announcer("phone", false);
let queue = Promise.resolve();
let focused = null;

// In the order of the finger, and with a receipt, so that trying again cannot count twice.
function send(action) {
  const receipt = crypto.getRandomValues(new Uint32Array(3)).reduce((text, n) => text + n.toString(36), "");
  const sentAt = state.version;
  queue = queue.then(() => post(location.pathname, { ...action, receipt }, { tries: 3 }));
  return queue.then((reply) => ({ ...reply, sentAt }));
}

async function tap(button) {
  const dialog = button.closest("dialog");
  const version = dialog ? Number(dialog.dataset.version) : state.version;
  if (dialog) dismiss();
  button.setAttribute("aria-busy", "true");
  const reply = await send({ tap: button.dataset.code, version });
  button.removeAttribute("aria-busy");
  return reply;
}

function answer(reply) {
  byId("answer").dataset.version = state.version;
  if (reply.outcome !== "done" || reply.alert || reply.panel || !reply.text) return show(reply);
  // A move's answer only repeats the board that it is about to bring.
  setTimeout(() => state.version === reply.sentAt && show(reply), BOARD_MS);
}

function peek(button) {
  const pressed = Date.now();
  let held = true;
  tap(button).then((reply) => {
    if (!reply.secret) answer(reply);
    else if (held) byId("card").textContent = reply.text;
    else say(byId("hold-hint").textContent);
  });
  return () => {
    held = false;
    if (byId("card").textContent && Date.now() - pressed < GLIMPSE_MS) say(byId("hold-hint").textContent);
    byId("card").textContent = "";
  };
}

async function submit(form) {
  const input = form.querySelector("input, textarea");
  const text = input.value.trim();
  if (!text) return input.focus();
  input.value = "";
  const reply = await send({ text });
  // What was refused comes back to be corrected. An amount is quicker to type afresh.
  const taken = reply.outcome === "done" || reply.outcome === "repeated";
  const worthKeeping = input.id !== "amount" || reply.outcome === "failed";
  if (!taken && worthKeeping && !input.value) input.value = text;
  answer(reply);
}

// The fields are never redrawn, only shown or hidden, so that typing survives other people's moves.
function arrange() {
  const { field, flags } = state;
  for (const form of forms) {
    const asked = field && field.keyboard === form.dataset.keyboard;
    form.hidden = !(asked || (form.dataset.label && flags.playing));
    form.querySelector("label").textContent = asked ? field.label : form.dataset.label;
  }
  for (const element of document.querySelectorAll("[data-when]")) {
    element.hidden = !element.dataset.when.split(" ").every((flag) => flags[flag]);
  }
  byId("poster").setAttribute("aria-pressed", flags.poster);
  if (byId("invite").dataset.lobby !== String(flags.lobby)) byId("invite").open = flags.lobby;
  byId("invite").dataset.lobby = flags.lobby;
}

// The news above the number pad comes and goes. The keys must not bob up and down with it.
function steadyPad() {
  const lines = region("lines");
  const hasPad = state.field && state.field.keyboard === "amount";
  lines.style.minHeight = hasPad ? `${lines.offsetHeight}px` : "";
}

function restoreFocus() {
  if (!focused || focused.isConnected) return;
  const buttons = [...document.querySelectorAll("[data-code]")];
  const same = buttons.find((button) => button.dataset.code === focused.dataset.code);
  (same || byId("board")).focus({ preventScroll: true });
}

addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-code]:not([data-hold]), [data-key][type]");
  if (!button) return;
  if (button.dataset.code) {
    answer(await tap(button));
    // The next step starts at the top, however far down a long list its button was.
    if (byId("board").getBoundingClientRect().top < 0) byId("board").scrollIntoView();
    return;
  }
  const { key } = button.dataset;
  const amount = byId("amount");
  amount.value = key ? (amount.value + key).slice(0, amount.maxLength) : amount.value.slice(0, -1);
});

for (const form of forms) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    submit(form);
  });
}

byId("export").addEventListener("click", async () => show(await send({ command: "export" })));
byId("poster").addEventListener("click", async () =>
  show(await post(`${location.pathname}/poster`, { shown: !state.flags.poster })),
);

// An MC's switch is the whole game's, so that the room hears the language that they read.
for (const link of document.querySelectorAll("[data-language]")) {
  link.addEventListener("click", async (event) => {
    if (!state.flags.mc) return;
    event.preventDefault();
    await send({ command: "language", text: link.dataset.language });
    location.replace(link.href);
  });
}

onHold("[data-hold]", peek, async (button) => answer(await tap(button)));
offerTalking(state);
arrange();
stayAwake();
follow(
  state,
  (_, changes, fresh) => {
    arrange();
    steadyPad();
    restoreFocus();
    announce(state, changes, fresh);
  },
  () => (focused = document.activeElement),
);
