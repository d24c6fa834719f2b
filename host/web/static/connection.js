// Receives a party's frames: from the event stream, or by polling while no stream can be trusted.

import { fetchWithin, inLanguage } from "./requests.js";

const SILENCE_MS = 40000; // More than two of the server's pings.
const FIRST_FRAME_MS = 2500;
const RECONNECT_MS = 1500;
const BUFFERED_RETRY_MS = 60000;
const POLL_MS = 1000;
const HIDDEN_POLL_MS = 3000;
const POLL_TIMEOUT_MS = 8000;
// Over HTTP/1.1 all of a browser's tabs share six connections to a server, and a stream keeps one.
const MAX_STREAMS = 3;

let isReloading = false;

/**
 * Calls `received(frame)` with all or part of a frame, `timed(seconds)` with the server's time,
 * and `lost()` when the server cannot be reached. Returns a function that polls now, if it is polling.
 */
export function connect({ received, timed, lost }) {
  const mayStream = shareStreams(() => (mayStream() ? source || openStream() : closeStream()));
  let source = null;
  let polling = null; // A token for the poll under way, or null while the stream is trusted.
  let streamTimer, pollTimer;

  function expect(action, delay) {
    clearTimeout(streamTimer);
    streamTimer = setTimeout(action, delay);
  }

  function openStream() {
    if (source) source.close();
    if (!mayStream()) return closeStream();
    let hasFrame = false;
    source = new EventSource(inLanguage(`${location.pathname}/events`));
    expect(() => closeStream(BUFFERED_RETRY_MS), FIRST_FRAME_MS);
    source.onerror = () => closeStream(RECONNECT_MS);
    source.onmessage = (event) => {
      hasFrame = true;
      stopPolling();
      received(JSON.parse(event.data));
    };
    // A ping follows the first frame at once, unless a proxy is holding back the stream's end.
    source.addEventListener("ping", (event) => {
      timed(Number(event.data));
      if (hasFrame) expect(() => closeStream(RECONNECT_MS), SILENCE_MS);
    });
  }

  function closeStream(retryAfter) {
    if (source) source.close();
    source = null;
    clearTimeout(streamTimer);
    if (retryAfter) expect(openStream, retryAfter);
    if (!polling) poll();
  }

  function stopPolling() {
    polling = null;
    clearTimeout(pollTimer);
  }

  async function poll() {
    const token = (polling = {});
    clearTimeout(pollTimer);
    const answer = await fetchFrame();
    if (polling !== token) return;
    pollTimer = setTimeout(poll, document.hidden ? HIDDEN_POLL_MS : POLL_MS);
    if (!answer) return lost();
    timed(answer.now);
    received(answer.frame);
  }

  addEventListener("online", openStream);
  addEventListener("offline", () => closeStream(RECONNECT_MS));
  openStream();
  return () => polling && poll();
}

async function fetchFrame() {
  try {
    const response = await fetchWithin(POLL_TIMEOUT_MS, `${location.pathname}?poll=true`);
    // The game or the seat is gone, and its page says so. A second reload would cancel a slow first one.
    if (response.status === 404 && !isReloading) {
      isReloading = true;
      location.reload();
    }
    return response.ok ? await response.json() : null;
  } catch (unreachable) {
    return null;
  }
}

/** Only the visible tabs that were shown last keep a stream. Returns whether this is one of them. */
function shareStreams(changed) {
  const id = Math.random();
  const newerTabs = new Set();
  const channel = window.BroadcastChannel && new BroadcastChannel("streams");
  const announce = (visible) => channel && channel.postMessage({ id, visible });
  const mayStream = () => !document.hidden && newerTabs.size < MAX_STREAMS;

  function shownOrHidden() {
    newerTabs.clear();
    announce(!document.hidden);
    changed();
  }

  if (channel) {
    channel.onmessage = ({ data }) => {
      const before = mayStream();
      if (data.visible) newerTabs.add(data.id);
      else newerTabs.delete(data.id);
      if (mayStream() !== before) changed();
    };
  }
  document.addEventListener("visibilitychange", shownOrHidden);
  addEventListener("pagehide", () => announce(false));
  announce(!document.hidden);
  return mayStream;
}
