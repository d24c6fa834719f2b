// Follows the party: the event stream, the regions that it redraws, and the countdown.

const SILENCE_MS = 40000; // More than two of the server's pings.
const RETRY_MS = 1000;

export const region = (name) => document.querySelector(`[data-region="${name}"]`);
export const calm = matchMedia("(prefers-reduced-motion: reduce)");

let serverLead = 0;
let ticking;

/** Calls `redrawn(state, changes, fresh)` after each frame. A fresh one may be long overdue. */
export function follow(state, redrawn, beforeRedraw = () => {}) {
  const offline = document.getElementById("offline");
  let source, timer;

  function expect(action, delay) {
    clearTimeout(timer);
    timer = setTimeout(action, delay);
  }

  function connect() {
    if (source) source.close();
    let fresh = true;
    source = new EventSource(`${location.pathname}/events?lang=${document.documentElement.lang}`);
    expect(lost, SILENCE_MS);
    source.onerror = lost;
    source.addEventListener("ping", (event) => {
      serverLead = Number(event.data) - Date.now() / 1000;
      expect(lost, SILENCE_MS);
    });
    source.onmessage = (event) => {
      const changes = JSON.parse(event.data);
      offline.hidden = true;
      expect(lost, SILENCE_MS);
      beforeRedraw();
      Object.assign(state, changes);
      for (const name in changes) if (region(name)) redraw(region(name), changes[name]);
      if ("deadline" in changes) countDown(state.deadline);
      redrawn(state, changes, fresh);
      document.body.dataset.version = state.version;
      fresh = false;
    };
  }

  function lost() {
    const refused = source.readyState === EventSource.CLOSED;
    source.close();
    offline.hidden = false;
    expect(connect, refused ? 3 * RETRY_MS : RETRY_MS);
    // A stream does not say why it was refused. If the game is gone, its page will.
    if (refused) {
      fetch(location.pathname).then((page) => page.status === 404 && location.reload(), () => {});
    }
  }

  // A phone that slept may hold a dead connection without knowing it.
  document.addEventListener("visibilitychange", () => document.hidden || connect());
  addEventListener("online", connect);
  addEventListener("offline", lost);
  connect();
}

function redraw(element, html) {
  const wanted = document.createElement("template");
  wanted.innerHTML = html;
  patch(element, wanted.content);
}

// What has not changed stays, with its focus. A changed button is replaced, never relabelled,
// so that a finger already on its way down cannot land on another move.
function patch(parent, wanted) {
  const olds = [...parent.children];
  const news = [...wanted.children];
  news.forEach((node, index) => {
    const old = olds[index];
    if (!old) parent.appendChild(node);
    else if (old.isEqualNode(node)) return;
    else if (old.matches(".row, .tiles") && old.className === node.className) patch(old, node);
    else old.replaceWith(node);
  });
  olds.slice(news.length).forEach((old) => old.remove());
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
