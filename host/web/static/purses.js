// Shows one purse at a time over the whole screen, so that a shared phone can be turned to a child.
// It copies the purse from the list under the board, and follows the game while it is open.

import { region } from "./live.js";

const dialog = document.getElementById("purses");
const enlarged = document.getElementById("enlarged");
const tabs = document.getElementById("families");
const purses = () => [...region("tiles").querySelectorAll(".purse")];
let chosen = 0;

function tabFor(purse, index) {
  const tab = document.createElement("button");
  tab.className = "button";
  tab.setAttribute("aria-label", purse.querySelector("b").textContent);
  tab.append(purse.querySelector(".emblem").cloneNode());
  tab.addEventListener("click", () => choose(index));
  return tab;
}

function choose(index) {
  chosen = index;
  enlarged.replaceChildren(purses()[index].cloneNode(true));
  [...tabs.children].forEach((tab, at) => tab.setAttribute("aria-pressed", at === index));
}

export function redrawPurses() {
  const all = purses();
  if (!all.length) dialog.close();
  if (!dialog.open) return;
  tabs.replaceChildren(...all.map(tabFor));
  choose(Math.min(chosen, all.length - 1));
}

function open(purse) {
  chosen = Math.max(0, purses().indexOf(purse));
  dialog.showModal();
  redrawPurses();
}

document.getElementById("show-purse").addEventListener("click", () => {
  const own = region("purse").querySelector("b");
  open(purses().find((purse) => own && purse.querySelector("b").textContent === own.textContent));
});
region("tiles").addEventListener("click", ({ target }) => target.closest(".purse") && open(target.closest(".purse")));
