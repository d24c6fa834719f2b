// The start page: a new game, and erasing this browser's data.

import { post, show, whenDismissed } from "./answers.js";

for (const button of document.querySelectorAll("[data-game]")) {
  button.addEventListener("click", async () => {
    button.disabled = true;
    const name = document.getElementById("name").value;
    const reply = await post("/play", { game: button.dataset.game, name });
    if (reply.outcome === "done") return location.assign(reply.go);
    button.disabled = false;
    show({ ...reply, alert: true });
  });
}

// Coming back must not find the button as it was left.
addEventListener("pageshow", (event) => event.persisted && location.reload());

const forgetting = document.getElementById("forgetting");
document.getElementById("forget").addEventListener("click", () => forgetting.showModal());
document.getElementById("erase").addEventListener("click", async () => {
  const reply = await post("/forget", {});
  if (reply.outcome !== "done") return show(reply);
  show({ text: forgetting.dataset.done, alert: true });
  whenDismissed(() => location.replace("/"));
  localStorage.clear();
});
