// Shows the server's replies: as a toast, as a note under a field, or in a dialog.
// Each is true for one version of the game, and goes when the game moves past it.

const toast = document.getElementById("toast");
const note = document.getElementById("note");
const dialog = document.getElementById("answer");
const dialogBody = document.getElementById("answer-body");

const versions = new Map();
let boardVersion = 0;
let toastTimer;

const versionOf = (reply) => Math.max(reply.version || 0, boardVersion);

export function say(text, version = boardVersion) {
  toast.textContent = text;
  versions.set(toast, version);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (toast.textContent = ""), 2500 + 45 * text.length);
}

export function show(reply) {
  if (reply.go) return location.assign(reply.go);
  (reply.documents || []).forEach(download);
  if (!reply.panel && !(reply.text && (reply.alert || reply.secret))) {
    if (reply.text) say(reply.text, versionOf(reply));
    return;
  }
  fill(dialogBody, reply);
  dialog.dataset.version = reply.version;
  dialog.classList.toggle("secret", Boolean(reply.secret));
  // Somebody else's move does not take a card from its reader.
  versions.set(dialog, reply.secret ? Infinity : versionOf(reply));
  if (!dialog.open) dialog.showModal();
}

/** Shows the reply to a sentence under its form, where it covers nothing. False if it has no place there. */
export function showUnder(form, reply) {
  const hasButtons = reply.panel && reply.panel.includes("<button");
  if (hasButtons || form.hidden || !(reply.text || reply.panel)) {
    show(reply);
    return false;
  }
  (reply.documents || []).forEach(download);
  form.after(note);
  note.hidden = false;
  fill(note.firstElementChild, reply);
  versions.set(note, versionOf(reply));
  note.scrollIntoView({ block: "nearest" });
  return true;
}

/** The version that a button in the dialog was drawn for. Undefined for any other button. */
export const versionInDialog = (button) => (dialog.contains(button) ? Number(dialog.dataset.version) : undefined);

export function dismissDialog() {
  dialog.close();
  dialogBody.textContent = "";
}

export function dismissAll() {
  toast.textContent = "";
  if (note) note.hidden = true;
  dismissDialog();
}

export function dropOlderThan(version) {
  const isOld = (element) => versions.get(element) < version;
  boardVersion = version;
  if (isOld(toast)) toast.textContent = "";
  if (isOld(note)) note.hidden = true;
  if (isOld(dialog) && dialog.open) dismissDialog();
}

export const dismissed = () => new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));

export function fill(element, reply) {
  element.textContent = reply.text;
  if (reply.secret) {
    const title = document.createElement("b");
    title.className = "card-title";
    title.textContent = reply.text.match(/^.*\n?/)[0];
    element.textContent = reply.text.slice(title.textContent.length);
    element.prepend(title);
  }
  element.classList.toggle("with-emblem", Boolean(reply.emblem));
  if (reply.emblem) element.insertAdjacentHTML("beforeend", reply.emblem);
  if (reply.panel) element.insertAdjacentHTML("beforeend", reply.panel);
}

function download({ name, type, base64 }) {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

if (note) note.querySelector("button").addEventListener("click", () => (note.hidden = true));
// A secret leaves nothing in the page, nor in the phone's list of open apps.
dialog.addEventListener("close", () => dialog.open || dismissDialog());
document.addEventListener("visibilitychange", () => dialog.matches(".secret") && dismissDialog());
