// Sends what somebody did, and shows them the answer.

const TIMEOUT_MS = 8000;
const RETRY_MS = 700;

const toast = document.getElementById("toast");
const dialog = document.getElementById("answer");
const dialogBody = document.getElementById("answer-body");
let toastTimer;

/** Never throws: a server that cannot be reached is an answer too. */
export async function post(path, body, { tries = 1, timeout = TIMEOUT_MS } = {}) {
  for (let attempt = 1; ; attempt++) {
    const giveUp = new AbortController();
    setTimeout(() => giveUp.abort(), timeout);
    try {
      const response = await fetch(`${path}${path.includes("?") ? "&" : "?"}lang=${document.documentElement.lang}`, {
        method: "POST",
        headers: { "X-Party-Host": "1" },
        body: body instanceof Blob ? body : JSON.stringify(body),
        signal: giveUp.signal,
      });
      return await response.json();
    } catch (unreachable) {
      if (attempt >= tries) return { outcome: "failed", text: toast.dataset.unreachable, alert: true };
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
  }
}

export function say(text) {
  toast.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (toast.textContent = ""), 2500 + 45 * text.length);
}

export function show(reply) {
  (reply.documents || []).forEach(download);
  if (!reply.panel && !(reply.text && (reply.alert || reply.secret))) {
    if (reply.text) say(reply.text);
    return;
  }
  dialogBody.textContent = reply.text;
  if (reply.panel) dialogBody.insertAdjacentHTML("beforeend", reply.panel);
  dialog.classList.toggle("secret", Boolean(reply.secret));
  if (!dialog.open) dialog.showModal();
}

export function dismiss() {
  dialog.close();
  dialogBody.textContent = "";
}

export function whenDismissed(action) {
  dialog.addEventListener("close", action, { once: true });
}

function download({ name, type, base64 }) {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

// A secret leaves nothing in the page, nor in the phone's list of open apps.
dialog.addEventListener("close", () => dialog.open || dismiss());
document.addEventListener("visibilitychange", () => dialog.matches(".secret") && dismiss());
