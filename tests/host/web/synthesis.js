// Stands in for the browser's speech synthesis. An utterance lasts until `voice.finish()`.

({ languages, isLate = false, endsByItself = false, losesEvents = false }) => {
  let voices = [];
  let current = null;
  const synthesis = Object.assign(new EventTarget(), {
    speaking: false,
    getVoices: () => voices,
    speak(utterance) {
      if (!utterance.text) return;
      if (voice.refuses) return setTimeout(() => utterance.onerror({ error: "not-allowed" }));
      voice.said.push(utterance.text);
      voice.used = utterance.voice && utterance.voice.name;
      [current, synthesis.speaking] = [utterance, true];
      if (!losesEvents) setTimeout(() => utterance.onstart());
      if (voice.endsByItself) setTimeout(() => current === utterance && voice.finish(), losesEvents ? 300 : 10);
    },
    cancel() {
      if (current) voice.cut.push(current.text);
      [current, synthesis.speaking] = [null, false];
    },
  });
  const load = () => {
    voices = languages.flatMap((lang) =>
      [false, true].map((localService) => ({ lang, localService, name: `${lang} ${localService ? "local" : "remote"}` })),
    );
    synthesis.dispatchEvent(new Event("voiceschanged"));
  };
  window.voice = {
    said: [],
    cut: [],
    endsByItself,
    load,
    finish() {
      const ended = current;
      [current, synthesis.speaking] = [null, false];
      if (!losesEvents) ended.onend();
    },
  };
  if (!isLate) load();
  Object.defineProperty(window, "speechSynthesis", { value: synthesis });
  window.SpeechSynthesisUtterance = function (text) {
    this.text = text;
  };
}
