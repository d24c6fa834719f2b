// Press and hold, with a finger, a mouse, or the space bar.

/**
 * `press(button)` starts, and returns what to do on release. A screen reader can only click,
 * so it gets `click(button)` instead.
 */
export function onHold(selector, press, click) {
  let release = null;
  const target = (event) => event.target.closest && event.target.closest(selector);
  const isKey = (event) => event.key === " " || event.key === "Enter";

  function start(event) {
    event.preventDefault();
    if (!release && !event.repeat) release = press(target(event));
  }

  function stop() {
    if (release) release();
    release = null;
  }

  addEventListener("pointerdown", (event) => target(event) && event.button === 0 && start(event));
  addEventListener("keydown", (event) => isKey(event) && (release || target(event)) && start(event));
  addEventListener("keyup", (event) => {
    if (!release || !isKey(event)) return;
    event.preventDefault();
    stop();
  });
  // On the window, since a redraw may replace the button under the finger.
  for (const end of ["pointerup", "pointercancel", "blur"]) addEventListener(end, stop);
  document.addEventListener("visibilitychange", stop);
  // Else a long press opens a menu, and a short one clicks whatever has taken the button's place.
  for (const native of ["touchstart", "contextmenu"]) {
    addEventListener(native, (event) => target(event) && event.preventDefault(), { passive: false });
  }
  addEventListener("click", (event) => target(event) && event.detail === 0 && click(target(event)));
}
