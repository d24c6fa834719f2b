// The page as the room's ear: keeps the microphone and its link alive, and passes on the replies.

import { openLink } from "./ear-link.js";
import { openMicrophone } from "./microphone.js";
import { onSpeaking, sayReply } from "./speech.js";

const OVER_OWN_VOICE = -1;
const ECHO_MS = 350;
const STALLED_MS = 2000;
const RETRY_MS = { lost: 700, other: 5000 };

let quietAt = 0;
onSpeaking((speaking) => (quietAt = speaking ? Infinity : Date.now() + ECHO_MS));

/**
 * Opens the microphone, or throws. No sound leaves the page before `start(key)`.
 * `page` is told of `trouble(name, text)`, where no name means none, of each `reply`, and when it has `ended`.
 */
export async function openEar(page) {
  let key, link, version, wakeLock, watch;
  let [soundAt, retryAt] = [Date.now(), 0];
  let [isClosed, isReopening] = [false, false];
  let microphone = await openMicrophone(heard);

  // Sound drives everything, since the timers of a hidden tab are slowed.
  function heard(samples) {
    soundAt = Date.now();
    if (!key || isClosed || soundAt < retryAt) return;
    if (!link) [link, version] = [openLink(key, received), null];
    // Until the server has said where the game stands, nothing may count as a move.
    link.send(samples, soundAt < quietAt || version === null ? OVER_OWN_VOICE : version);
    const peak = samples.reduce((most, sample) => Math.max(most, sample), 0);
    document.querySelector("[data-region=room]").style.setProperty("--loudness", Math.sqrt(peak / 32767).toFixed(1));
  }

  function received(message) {
    if (message.event === "version") {
      if (version === null) page.trouble();
      version = Math.max(version, message.version);
      return;
    }
    document.body.classList.toggle("is-woken", message.event === "woken");
    if (message.spoken) sayReply(message);
    if (message.event === "reply") {
      version = Math.max(version, message.version);
      page.reply(message);
    } else if (message.event === "end") {
      link = null;
      if (!message.retry) return page.ended(message);
      retryAt = Date.now() + (RETRY_MS[message.reason] || RETRY_MS.other);
      // A first try by WebSocket may fail where posts then work.
      if (version !== null || message.text || retryAt - startedAt > STALLED_MS * 2) page.trouble("lost", message.text);
    }
  }

  async function mend() {
    if (!document.hidden && navigator.wakeLock && (!wakeLock || wakeLock.released)) {
      wakeLock = await navigator.wakeLock.request("screen").catch(() => null);
    }
    if (isClosed || Date.now() - soundAt < STALLED_MS) return;
    if (link) link.close();
    link = null;
    page.trouble("asleep");
    microphone.resume();
    if (document.hidden || isReopening || !microphone.hasEnded()) return;
    isReopening = true;
    const reopened = await openMicrophone(heard).catch(() => null);
    isReopening = false;
    if (!reopened) return page.trouble("denied");
    microphone.close();
    microphone = reopened;
    if (isClosed) microphone.close();
  }

  let startedAt;
  return {
    start(given) {
      [key, startedAt] = [given, Date.now()];
      watch = setInterval(mend, 1000);
      addEventListener("click", mend);
      mend();
    },
    close() {
      isClosed = true;
      clearInterval(watch);
      removeEventListener("click", mend);
      microphone.close();
      if (link) link.close();
      document.body.classList.remove("is-woken");
      document.querySelector("[data-region=room]").style.removeProperty("--loudness");
    },
  };
}
