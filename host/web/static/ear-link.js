// Carries the ear's sound to the server, and its messages back: by WebSocket, or else by posts.

import { fetchWithin, inLanguage } from "./requests.js";

const OPEN_MS = 3000;
const SILENCE_MS = 5000; // The server writes every second.
const POST_EVERY_MS = 150;
const MAX_WAITING_BYTES = 60000; // Two seconds. Later than that, sound is of no use.
const HEADER_BYTES = 8;

const path = `${location.pathname}/ear/sound`;
let prefersPosts = false;

/** `received(message)` is called until one whose event is "end", which comes however the link ends. */
export function openLink(key, received) {
  let heardAt = Date.now();
  let ended = false;

  function deliver(messages) {
    heardAt = Date.now();
    for (const message of messages) {
      if (ended) return;
      if (message.event === "end") close();
      received(message);
    }
  }
  function close() {
    ended = true;
    carrier.close();
  }
  const lost = () => deliver([{ event: "end", reason: "lost", retry: true }]);
  const carrier = (prefersPosts ? byPosts : bySocket)(key, deliver, lost);

  return {
    close,
    send(samples, version) {
      if (Date.now() - heardAt > SILENCE_MS || carrier.waiting() > MAX_WAITING_BYTES) return lost();
      const chunk = new DataView(new ArrayBuffer(HEADER_BYTES + samples.byteLength));
      chunk.setInt32(0, version, true);
      chunk.setUint32(4, samples.byteLength, true);
      new Int16Array(chunk.buffer, HEADER_BYTES).set(samples);
      carrier.send(chunk.buffer);
    },
  };
}

function bySocket(key, deliver, lost) {
  const socket = new WebSocket(`${location.origin.replace("http", "ws")}${inLanguage(path)}`, key);
  const tooLate = setTimeout(() => socket.close(), OPEN_MS);
  prefersPosts = true; // Unless it opens.
  socket.onopen = () => {
    prefersPosts = false;
    clearTimeout(tooLate);
  };
  socket.onmessage = ({ data }) => deliver(JSON.parse(data));
  socket.onclose = lost;
  return {
    send: (chunk) => socket.readyState === WebSocket.OPEN && socket.send(chunk),
    waiting: () => socket.bufferedAmount,
    close: () => socket.close(),
  };
}

function byPosts(key, deliver, lost) {
  const stream = Math.random().toString(36).slice(2);
  const headers = { "X-Party-Host": "1", "X-Ear-Key": key };
  let chunks = [];
  let postedAt = 0;
  let isPosting = false;
  prefersPosts = false; // The socket may have failed with the network, so it gets the next try.

  async function post() {
    const [body, first] = [new Blob(chunks), postedAt === 0];
    [chunks, postedAt, isPosting] = [[], Date.now(), true];
    try {
      const response = await fetchWithin(SILENCE_MS, `${path}?stream=${stream}&first=${first}`, { method: "POST", headers, body });
      if (response.status === 404) deliver([{ event: "end", reason: "off" }]);
      else if (response.ok) deliver(await response.json());
      else lost();
    } catch (unreachable) {
      lost();
    }
    isPosting = false;
  }

  return {
    send(chunk) {
      chunks.push(chunk);
      if (!isPosting && Date.now() - postedAt >= POST_EVERY_MS) post();
    },
    waiting: () => chunks.reduce((bytes, chunk) => bytes + chunk.byteLength, 0),
    close: () => {},
  };
}
