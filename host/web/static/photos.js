// The drawer of photos on a phone. Its list is fetched only while it is open.

import { show } from "./notices.js";
import { fetchWithin, post } from "./requests.js";

const LONGEST_SIDE = 1600;
const LIST_MS = 8000;
const UPLOAD_MS = 180000;

const drawer = document.getElementById("photos");
const holder = drawer.querySelector("div");
const status = drawer.querySelector("[role=status]");
const help = status.textContent;
const path = `${location.pathname}/photos`;
let latestFetch = 0;
let sending = 0;
let chosen = null;

/** Call it after each change of the frame. */
export function followPhotos(state, changes) {
  drawer.hidden = typeof state.photos !== "number";
  if ("photos" in changes || "version" in changes || "tiles" in changes) refresh();
}

async function refresh() {
  if (!drawer.open || drawer.hidden) return;
  const thisFetch = ++latestFetch;
  try {
    const response = await fetchWithin(LIST_MS, path);
    const html = await response.text();
    if (response.ok && thisFetch === latestFetch) redraw(html);
  } catch (unreachable) {
    // The next change tries again.
  }
}

// Rows that have not changed stay, with their picture and their focus.
function redraw(html) {
  const wanted = document.createElement("template");
  wanted.innerHTML = html;
  const list = wanted.content.firstElementChild;
  const shown = holder.firstElementChild;
  const rows = [...list.children];
  for (const row of rows) row.source = row.outerHTML;
  if (!shown) return holder.append(list);
  shown.dataset.version = list.dataset.version;
  const sources = new Set(rows.map((row) => row.source));
  for (const old of [...shown.children]) if (!sources.has(old.source)) old.remove();
  rows.forEach((row, index) => {
    const there = shown.children[index];
    if (!there || there.source !== row.source) shown.insertBefore(row, there || null);
  });
}

// The file itself if this browser cannot decode it, as most cannot a HEIC: the server can.
async function shrunk(file) {
  try {
    const picture = await createImageBitmap(file, { imageOrientation: "from-image" });
    const share = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
    const canvas = document.createElement("canvas");
    canvas.width = Math.max(1, Math.round(picture.width * share));
    canvas.height = Math.max(1, Math.round(picture.height * share));
    const context = canvas.getContext("2d");
    context.fillStyle = "#fff";
    context.fillRect(0, 0, canvas.width, canvas.height);
    // A browser that resists fingerprinting reads noise back from a canvas.
    if (context.getImageData(0, 0, 1, 1).data.some((value) => value < 250)) return file;
    context.imageSmoothingQuality = "high";
    context.drawImage(picture, 0, 0, canvas.width, canvas.height);
    picture.close();
    return (await new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.88))) || file;
  } catch (undecodable) {
    return file;
  }
}

async function upload(file, query) {
  const { mostBytes, tooBig } = holder.firstElementChild.dataset;
  const body = await shrunk(file);
  if (body.size > Number(mostBytes)) return { text: tooBig, alert: true };
  query.set("receipt", crypto.getRandomValues(new Uint32Array(3)).join("-"));
  return post(`${path}?${query}`, body, { tries: 2, timeout: UPLOAD_MS });
}

// The gift is noted before the camera opens, since the game goes on meanwhile.
drawer.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-pick]");
  if (!button) return;
  const { subject, photo } = button.closest("li").dataset;
  chosen = new URLSearchParams({ subject, version: holder.firstElementChild.dataset.version });
  if (photo) chosen.set("replaces", photo);
  drawer.querySelector(`input[name=${button.dataset.pick}]`).click();
});

drawer.addEventListener("change", async ({ target }) => {
  const [file] = target.files;
  if (!file || !chosen) return;
  const sent = upload(file, chosen);
  chosen = null;
  target.value = "";
  sending++;
  status.textContent = status.dataset.sending;
  drawer.classList.add("sending");
  const reply = await sent;
  if (--sending === 0) {
    status.textContent = help;
    drawer.classList.remove("sending");
  }
  // A refusal stays true, whatever is played next.
  show(reply.alert ? { ...reply, version: Infinity } : reply);
  refresh();
});

drawer.addEventListener("toggle", refresh);
