// Applies a party's frames to the page: its regions, and the countdown.

import { connect } from "./connection.js";

export const region = (name) => document.querySelector(`[data-region="${name}"]`);
export const calm = matchMedia("(prefers-reduced-motion: reduce)");

let serverLead = 0;
let ticking;

/**
 * Keeps `state` up to date, and calls `redrawn(state, changes, fresh)` after each change.
 * A fresh one is the first, or the first after a lost connection. Returns a function to call after an action.
 */
export function follow(state, redrawn, beforeRedraw = () => {}) {
  const offline = document.getElementById("offline");
  const known = {};
  let fresh = true;

  function received(frame) {
    const changes = {};
    for (const name in frame) {
      const json = JSON.stringify(frame[name]);
      if (known[name] !== json) changes[name] = frame[name];
      known[name] = json;
    }
    if (!fresh && !Object.keys(changes).length) return;
    offline.hidden = true;
    beforeRedraw();
    Object.assign(state, changes);
    for (const name in changes) if (region(name)) redraw(region(name), changes[name]);
    if ("deadline" in changes) countDown(state.deadline);
    redrawn(state, changes, fresh);
    document.body.dataset.version = state.version;
    fresh = false;
  }

  return connect({
    received,
    timed: (seconds) => (serverLead = seconds - Date.now() / 1000),
    lost: () => {
      offline.hidden = false;
      fresh = true;
    },
  });
}

function redraw(element, html) {
  const wanted = document.createElement("template");
  wanted.innerHTML = html;
  patch(element, wanted.content);
}

// What has not changed stays, with its focus. A changed button is replaced, never relabelled,
// so that a press begun on one move cannot end on another.
function patch(parent, wanted) {
  const olds = [...parent.children];
  const news = [...wanted.children];
  news.forEach((node, index) => {
    const old = olds[index];
    if (!old) parent.appendChild(node);
    else if (isSame(old, node)) return;
    else if (old.matches(".row, .tiles") && old.className === node.className) patch(old, node);
    else old.replaceWith(node);
  });
  olds.slice(news.length).forEach((old) => old.remove());
}

// The page adds attributes of its own to a button, while it is busy or ignores taps.
function isSame(old, node) {
  if (!old.matches("button")) return old.isEqualNode(node);
  return ["className", "innerHTML"].every((key) => old[key] === node[key]) && old.dataset.code === node.dataset.code;
}

function countDown(deadline) {
  const clock = document.getElementById("clock");
  const left = () => Math.max(0, deadline - serverLead - Date.now() / 1000);
  const whole = left() || 1;
  const tick = () => {
    clock.textContent = Math.ceil(left());
    clock.style.setProperty("--left", `${(100 * left()) / whole}%`);
  };
  clearInterval(ticking);
  clock.hidden = !deadline;
  if (!deadline) return;
  tick();
  ticking = setInterval(tick, calm.matches ? 1000 : 100);
}

/** Browsers allow this over HTTPS and on localhost only, and drop it when the page is hidden. */
export function stayAwake() {
  const ask = () => document.hidden || navigator.wakeLock.request("screen").catch(() => {});
  if (!navigator.wakeLock) return;
  document.addEventListener("visibilitychange", ask);
  addEventListener("click", ask, { once: true });
  ask();
}
