// Hold to talk. The microphone is open only while the button is held.

import { onHold } from "./hold.js";
import { say, show, showUnder } from "./notices.js";
import { post } from "./requests.js";
import { hush, sayReply, unlock } from "./speech.js";

const SHORTEST_MS = 400;
const RECOGNITION_MS = 60000;

export function offerTalking(state) {
  const button = document.getElementById("talk");
  if (!button) return;
  // Browsers offer a microphone over HTTPS and on localhost only.
  if (!navigator.mediaDevices || !window.MediaRecorder) return leadToMicrophone(button);
  const label = button.textContent;
  let finishClicked = null;

  async function record(released) {
    const version = state.version;
    const microphone = await navigator.mediaDevices.getUserMedia({ audio: true }).catch(() => null);
    if (!microphone) return show({ text: button.dataset.denied, alert: true });
    const recorder = new MediaRecorder(microphone);
    const recorded = new Promise((resolve) => (recorder.ondataavailable = resolve));
    const full = new Promise((resolve) => setTimeout(resolve, (button.dataset.seconds - 1) * 1000));
    const started = Date.now();
    hush();
    recorder.start();
    button.textContent = button.dataset.listening;
    button.classList.add("held");
    await Promise.race([released, full]);
    recorder.stop();
    microphone.getTracks().forEach((track) => track.stop());
    button.classList.remove("held");
    if (Date.now() - started < SHORTEST_MS) {
      say(button.dataset.short);
    } else {
      button.textContent = button.dataset.thinking;
      const path = `${location.pathname}/voice?version=${version}`;
      const reply = await post(path, (await recorded).data, { timeout: RECOGNITION_MS });
      showUnder(button, reply);
      sayReply(reply);
    }
    button.textContent = label;
  }

  function press() {
    let release;
    unlock();
    record(new Promise((resolve) => (release = resolve)));
    return release;
  }

  onHold("#talk", press, () => {
    if (finishClicked) finishClicked();
    finishClicked = finishClicked ? null : press();
  });
}

// On a plain page, the button gives way to one that shows how to reach the secure page.
function leadToMicrophone(button) {
  const way = document.getElementById("go-secure");
  if (!way || window.isSecureContext) return button.remove();
  const lead = button.cloneNode();
  delete lead.dataset.hold;
  lead.id = "find-microphone";
  lead.textContent = way.dataset.lead;
  lead.addEventListener("click", () => {
    const drawer = way.closest("details");
    drawer.open = true;
    drawer.scrollIntoView();
  });
  button.replaceWith(lead);
}
