// The three ways to type: names, the number pad, and a sentence.
// Text is sent with the key of the question under which it was begun, so it never answers another.

import { say } from "./notices.js";

// An amount whose question has gone stays for a moment, so that its last digits do not start a new one.
const STALE_AMOUNT_MS = 2000;

const forms = [...document.querySelectorAll("[data-keyboard]")];
const amount = document.getElementById("amount");
const pad = amount.form;
const inputOf = (form) => form.querySelector("input, textarea");

// Refused words come back to be corrected. An amount never does, since the pad may ask about somebody else,
// and nor does a sentence that may have been played.
function isWorthKeeping(form, outcome) {
  if (form === pad || ["done", "repeated"].includes(outcome)) return false;
  return form.dataset.keyboard === "names" || !["lost", "failed"].includes(outcome);
}

/** `send(form, action)` resolves to the reply. */
export function offerFields(state, send) {
  const begun = new Map();
  let staleTimer;

  const asks = (form) => Boolean(state.field) && state.field.keyboard === form.dataset.keyboard;
  const question = (form) => ({ field: asks(form) ? state.field.key : null, seen: state.version });

  function edited(form) {
    if (!inputOf(form).value) begun.delete(form);
    else if (!begun.has(form)) begun.set(form, question(form));
    if (form === pad) checkAmount();
  }

  function clear(form) {
    inputOf(form).value = "";
    edited(form);
  }

  const amountIsStale = () => begun.has(pad) && begun.get(pad).field !== question(pad).field;

  function checkAmount() {
    const isStale = amountIsStale();
    pad.classList.toggle("stale", isStale);
    clearTimeout(staleTimer);
    if (isStale) staleTimer = setTimeout(dropAmount, STALE_AMOUNT_MS);
  }

  function dropAmount() {
    clear(pad);
    say(pad.dataset.dropped);
  }

  async function submit(form) {
    const input = inputOf(form);
    const text = input.value.trim();
    if (!text) return input.focus();
    const asked = begun.get(form) || question(form);
    clear(form);
    const reply = await send(form, { text, ...asked });
    if (!input.value && isWorthKeeping(form, reply.outcome)) input.value = text;
  }

  for (const form of forms) {
    form.addEventListener("input", () => edited(form));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      submit(form);
    });
  }

  document.getElementById("names").addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    submit(event.target.form);
  });

  for (const button of pad.querySelectorAll("[data-key]")) {
    button.addEventListener("click", () => {
      const { key } = button.dataset;
      amount.value = key ? (amount.value + key).slice(0, amount.maxLength) : amount.value.slice(0, -1);
      edited(pad);
    });
  }

  // The fields are never redrawn, only shown or hidden, so that typing survives other people's moves.
  function arrange() {
    const mayAsk = state.flags.member && state.flags.open;
    for (const form of forms) {
      form.hidden = !(asks(form) || (form.dataset.label && mayAsk));
      form.classList.toggle("asked", asks(form));
      const label = form.querySelector("label");
      const text = asks(form) ? state.field.label : form.dataset.label || "";
      if (label.textContent !== text) label.textContent = text;
    }
    if (amountIsStale() !== pad.classList.contains("stale")) checkAmount();
  }

  return { arrange, clearAmount: () => clear(pad) };
}
