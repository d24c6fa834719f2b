// The start page: a new game, the times of earlier ones, and erasing this browser's data.

import { dismissed, show } from "./notices.js";
import { post } from "./requests.js";

for (const button of document.querySelectorAll("[data-game]")) {
  button.addEventListener("click", async () => {
    button.setAttribute("aria-busy", "true");
    const name = document.getElementById("name").value;
    const reply = await post("/play", { game: button.dataset.game, name });
    if (reply.outcome === "done") return location.assign(reply.go);
    button.removeAttribute("aria-busy");
    show({ ...reply, alert: true });
  });
}

const WHEN = { weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit" };
for (const time of document.querySelectorAll("time")) {
  time.textContent = new Date(time.dateTime).toLocaleString(document.documentElement.lang, WHEN);
}

// Coming back must not find the button as it was left.
addEventListener("pageshow", (event) => event.persisted && location.reload());

const forgetting = document.getElementById("forgetting");
document.getElementById("forget").addEventListener("click", () => forgetting.showModal());
document.getElementById("erase").addEventListener("click", async () => {
  const reply = await post("/forget", {});
  if (reply.outcome !== "done") return show(reply);
  show({ text: forgetting.dataset.done, alert: true });
  dismissed().then(() => location.replace("/"));
  localStorage.clear();
});
