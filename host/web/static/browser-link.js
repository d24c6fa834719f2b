// Uses the link from a chat, on a tap: a preview that runs scripts must not use it up either.

import { show } from "./notices.js";
import { post } from "./requests.js";

const button = document.getElementById("continue");

button.addEventListener("click", async () => {
  button.setAttribute("aria-busy", "true");
  const reply = await post(location.pathname, { secret: location.hash.slice(1, 65) }, { tries: 3 });
  if (reply.outcome === "done") return location.replace(reply.go);
  button.removeAttribute("aria-busy");
  show(reply);
});

for (const link of document.querySelectorAll("[data-language]")) link.hash = location.hash;
