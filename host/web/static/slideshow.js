// Shows the album one screenful at a time. A section that does not fit takes several.

import { stayAwake } from "./live.js";

const SLIDE_MS = 10000;
const HASH = "#slideshow";
const KEYS = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1 };

const control = (name) => document.getElementById(`slideshow-${name}`);
const sections = [...document.querySelector("main").children];
const itemsOf = (section) => [...section.querySelectorAll(":scope > ul > li")];
const isOn = () => location.hash === HASH;
const isPaused = () => control("pause").getAttribute("aria-pressed") === "true";
let slides = [];
let place = 0;
let timer;

function showOnly(section, items) {
  for (const other of sections) other.classList.toggle("off-slide", other !== section);
  for (const item of itemsOf(section)) item.classList.toggle("off-slide", !items.includes(item));
}

function fits(section, items) {
  showOnly(section, items);
  const list = items[0].parentElement;
  return list.scrollHeight <= list.clientHeight;
}

// A journey too long for the screen keeps its beginning and its end.
function shorten(section, item) {
  const stops = [...item.querySelectorAll("ol > li")];
  while (stops.length > 2 && !fits(section, [item])) {
    stops.splice(stops.length >> 1, 1)[0].classList.add("skipped");
  }
}

function cut(section) {
  const pages = [[]];
  for (const item of itemsOf(section)) {
    shorten(section, item);
    const page = pages[pages.length - 1];
    if (!page.length || fits(section, [...page, item])) page.push(item);
    else pages.push([item]);
  }
  return pages.map((items) => ({ section, items }));
}

function go(step) {
  place = (place + step + slides.length) % slides.length;
  showOnly(slides[place].section, slides[place].items);
  control("place").textContent = `${place + 1} / ${slides.length}`;
  const next = slides[(place + 1) % slides.length];
  for (const item of next.items) for (const photo of item.querySelectorAll("img")) photo.loading = "eager";
  clearTimeout(timer);
  if (!isPaused()) timer = setTimeout(go, SLIDE_MS, 1);
}

function arrange() {
  clearTimeout(timer);
  document.documentElement.classList.toggle("slideshow", isOn());
  for (const stop of document.querySelectorAll(".skipped")) stop.classList.remove("skipped");
  if (!isOn()) return;
  scrollTo(0, 0);
  slides = sections.flatMap(cut);
  go(0);
  stayAwake();
}

// A TV that came from its table goes back there, since a remote cannot type that address.
function close() {
  if (new URLSearchParams(location.search).has("tv") && history.length > 1) history.back();
  else location.hash = "";
}

export function offerSlideshow() {
  control("start").addEventListener("click", () => (location.hash = HASH));
  control("close").addEventListener("click", close);
  control("previous").addEventListener("click", () => go(-1));
  control("next").addEventListener("click", () => go(1));
  control("pause").addEventListener("click", () => {
    control("pause").setAttribute("aria-pressed", !isPaused());
    go(0);
  });
  addEventListener("keydown", ({ key }) => {
    if (isOn() && key in KEYS) go(KEYS[key]);
    if (isOn() && key === "Escape") close();
  });
  addEventListener("hashchange", arrange);
  addEventListener("resize", arrange);
  document.fonts.ready.then(arrange);
  arrange();
}
