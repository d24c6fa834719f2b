// The room's screen: fits the tiles, and shows holdings changing hands.

import { calm, follow, region, stayAwake } from "./live.js";
import { announcer } from "./sound.js";
import { followSpotlight } from "./spotlight.js";

const TILE = { width: 8.2, height: 4.9, roomy: 5.6, photoAbove: 9 }; // The least that a tile needs, in em.
const PURSE = { width: 24, height: 13, tall: 22 };
const CROWD = 16;
const PHOTOS_BESIDE_CHART = 6; // The most tiles whose photo leaves room for a name, on half the screen.
const LEAST_TEXT = 1 / 51; // Of the screen's height: 14 px at 720p.
const SQUEEZES = [0.88, 0.77, 0.68, 0.6, 0.53, 0.46, 0.4];
const TURN_MS = 12000;

const floor = document.getElementById("floor");
const announce = announcer("tv", true);
let places = new Map();
let turns;

const parcels = () => [...floor.querySelectorAll(".parcel")];

function fit() {
  const list = floor.querySelector(".tiles");
  const count = list ? list.children.length : 0;
  const hasChart = Boolean(floor.querySelector(".chart"));
  const hasPurses = Boolean(floor.querySelector(".purses"));
  document.body.classList.toggle("over", hasChart);
  document.body.classList.toggle("crowd", count > CROWD);
  document.body.classList.toggle("with-purses", hasPurses);
  floor.classList.toggle("counting", Boolean(floor.querySelector(".payment")));
  floor.classList.toggle("with-poster", Boolean(floor.querySelector(".poster")));
  const besideChart = floor.querySelector(".photographed") ? PHOTOS_BESIDE_CHART : CROWD;
  takeTurns(hasChart && (hasPurses || count > besideChart));
  squeeze([...document.querySelectorAll("h2")], 0);
  if (!count || !list.clientWidth) return;
  if (hasPurses) fitPurses(list, count);
  else fitTiles(list, count);
}

// The tiles go first, for a whole turn.
function takeTurns(wanted) {
  if (wanted === floor.classList.contains("taking-turns")) return;
  floor.classList.toggle("taking-turns", wanted);
  floor.classList.remove("second-turn");
  clearInterval(turns);
  if (wanted) turns = setInterval(() => floor.classList.toggle("second-turn"), TURN_MS);
}

function fitPurses(list, count) {
  const rows = Math.ceil(count / 3);
  const columns = Math.ceil(count / rows);
  const [width, height] = [Math.floor(list.clientWidth / columns) - 1, Math.floor(list.clientHeight / rows)];
  const em = Math.min(width / PURSE.width, height / PURSE.height);
  list.style.fontSize = `${em}px`;
  list.style.padding = 0;
  list.style.setProperty("--width", `${width}px`);
  list.style.setProperty("--height", `${Math.min(height, width * 1.1)}px`);
  floor.classList.toggle("low", rows > 1);
  floor.classList.toggle("tall", height >= em * PURSE.tall);
}

// Tries every number of columns, and keeps the one that allows the largest letters.
function fitTiles(list, count) {
  const largest = innerHeight / 21;
  let best = { em: 0 };
  for (let columns = 1; columns <= count; columns++) {
    const width = Math.floor(list.clientWidth / columns) - 1;
    const height = Math.floor(list.clientHeight / Math.ceil(count / columns));
    const em = Math.min(width / TILE.width, height / TILE.height, largest);
    if (em > best.em) best = { em, width, height, columns };
  }
  const width = Math.min(best.width, best.em * 12);
  const isPhotoAbove = Boolean(list.querySelector(".photographed")) && best.height >= best.em * TILE.photoAbove;
  const height = Math.min(best.height, best.em * (isPhotoAbove ? 13 : 6.2));
  floor.classList.toggle("photos-above", isPhotoAbove);
  const least = Math.min(innerHeight * LEAST_TEXT, best.em);
  const roomy = height >= best.em * TILE.roomy;
  list.style.fontSize = `${best.em}px`;
  list.style.padding = `0 ${Math.max(0, (list.clientWidth - (width + 1) * best.columns) / 2)}px`;
  list.style.setProperty("--width", `${width}px`);
  list.style.setProperty("--height", `${height}px`);
  list.style.setProperty("--parcel-text", roomy ? "1.35em" : "1em");
  list.style.setProperty("--badge-text", `${Math.max(least, 0.55 * best.em)}px`);
  dropCrampedEmblems([...list.querySelectorAll(".card-emblem")]);
  // Names first: one that takes a second line leaves less room under it.
  for (const texts of ["b", "span"]) squeeze([...list.querySelectorAll(texts)], least);
}

// A badge that took a second line would hide the gift under it.
function dropCrampedEmblems(emblems) {
  for (const emblem of emblems) emblem.style.display = "";
  const isCramped = ({ parentElement: badge }) => badge.clientHeight > 2 * parseFloat(getComputedStyle(badge).fontSize);
  for (const emblem of emblems.filter(isCramped)) emblem.style.display = "none";
}

// Shrinks long texts, though never below `least` pixels, and marks those that are still too long.
// All are measured, then all are set: one layout a pass.
function squeeze(texts, least) {
  for (const text of texts) {
    text.removeAttribute("style");
    text.classList.remove("too-long");
  }
  const sizes = new Map(texts.map((text) => [text, parseFloat(getComputedStyle(text).fontSize)]));
  const overflows = (text) => isTooWide(text) || text.scrollHeight > text.clientHeight + sizes.get(text) / 8;
  for (const share of SQUEEZES) {
    texts = texts.filter(overflows);
    for (const text of texts) text.style.setProperty("--squeeze", Math.max(share, least / sizes.get(text)));
  }
  const linesThatFit = (text) => Math.floor(0.1 + text.clientHeight / parseFloat(getComputedStyle(text).lineHeight));
  for (const [text, lines] of texts.filter(overflows).map((text) => [text, linesThatFit(text)])) {
    text.classList.add("too-long");
    text.style.setProperty("--lines", Math.max(1, lines));
  }
}

// scrollWidth is rounded, and a fraction of a pixel is enough for an ellipsis.
function isTooWide(text) {
  const letters = document.createRange();
  letters.selectNodeContents(text);
  return letters.getBoundingClientRect().width > text.getBoundingClientRect().width + 0.01;
}

function notePlaces() {
  places = new Map(parcels().map((parcel) => [parcel.dataset.key, parcel.getBoundingClientRect()]));
}

function moveParcels() {
  for (const parcel of parcels()) {
    const from = places.get(parcel.dataset.key);
    const to = parcel.getBoundingClientRect();
    if (!from) {
      parcel.animate({ transform: ["scale(0)", "scale(1.2)", "none"] }, 500);
      continue;
    }
    const [x, y] = [from.left - to.left, from.top - to.top];
    if (Math.hypot(x, y) < to.height) continue;
    const lifted = `translate(${x / 2}px, ${y / 2 - to.height}px) scale(1.3) rotate(-6deg)`;
    parcel.animate(
      { transform: [`translate(${x}px, ${y}px)`, lifted, "none"], zIndex: [2, 2, 2] },
      { duration: 900, easing: "ease-in-out" },
    );
  }
}

function throwConfetti() {
  for (let piece = 0; piece < 90; piece++) {
    const flake = document.createElement("i");
    flake.className = `paper-${piece % 8}`;
    flake.style.left = `${Math.random() * 96}%`;
    flake.style.animationDelay = `${Math.random() * 2.5}s`;
    flake.addEventListener("animationend", () => flake.remove());
    document.getElementById("confetti").appendChild(flake);
  }
}

function hideControlsAtRest() {
  let timer;
  const stir = () => {
    document.body.classList.remove("resting");
    clearTimeout(timer);
    timer = setTimeout(() => document.body.classList.add("resting"), 15000);
  };
  for (const sign of ["pointermove", "pointerdown", "keydown"]) addEventListener(sign, stir);
  stir();
}

const fullscreen = document.getElementById("fullscreen");
fullscreen.hidden = !document.fullscreenEnabled;
fullscreen.addEventListener("click", () =>
  document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen(),
);

const album = document.getElementById("album");
album.addEventListener("click", () => location.assign(`${location.pathname}/album`));

new ResizeObserver(fit).observe(region("tiles"));
document.fonts.ready.then(fit);
fit();
hideControlsAtRest();
stayAwake();
follow(
  {},
  (state, changes, fresh) => {
    fit();
    album.hidden = !state.album;
    followSpotlight(state, changes, fresh);
    const cue = announce(state, changes, fresh);
    if (calm.matches || fresh) return;
    if ("tiles" in changes) moveParcels();
    if (cue === "finish") throwConfetti();
  },
  notePlaces,
);
