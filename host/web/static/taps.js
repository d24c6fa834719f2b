// Makes a double tap one action, on every page.
//
// A control ignores taps, and says so with aria-disabled:
// - for a moment after a tap on the same spot;
// - for a moment after it has appeared, moved or changed its meaning;
// - while it is under the finger and anything in the page is aria-busy.
// Just after a tap we know where the finger is, so controls elsewhere work at once.
// Controls with data-repeats, such as digits, may be tapped as fast as one likes.
//
// Not a module: it must run before the page's first link is drawn.

{
  const DOUBLE_TAP_MS = 340;
  const APPEAR_MS = 250;
  const HOLD_MS = 250;
  const FINGER_STAYS_MS = 1000;
  const FINGER_PX = 20;
  const CONTROLS = "button, a[href], summary";

  const readyAt = new WeakMap();
  const descriptions = new WeakMap();
  let finger = null; // The last tap that counted.
  let press = null; // The pointer that is down, or has just come up.
  let reviewTimer, holdTimer;

  const controlOf = ({ target }) => target.closest && target.closest(CONTROLS);
  const isBusy = () => Boolean(document.querySelector("[aria-busy]"));
  const pointOf = (event) => ({ x: event.clientX, y: event.clientY, at: event.timeStamp });

  const centreOf = (control, at) => {
    const box = control.getBoundingClientRect();
    return { x: box.left + box.width / 2, y: box.top + box.height / 2, at };
  };

  const isUnderFinger = (control, margin) => {
    if (!finger) return false;
    const { left, right, top, bottom } = control.getBoundingClientRect();
    const { x, y } = finger;
    return x >= left - margin && x <= right + margin && y >= top - margin && y <= bottom + margin;
  };

  // Empty for a control that cannot be tapped. Scrolling changes no offset.
  const describe = (control, dialog) =>
    !control.offsetWidth || (dialog && !dialog.contains(control))
      ? ""
      : [control.offsetLeft, control.offsetTop, control.dataset.code, control.textContent].join();

  const review = () => {
    const now = performance.now();
    const busy = isBusy();
    const dialog = document.querySelector("dialog[open]");
    const fingerIsKnown = finger && (busy || now < finger.at + FINGER_STAYS_MS);
    let next = Infinity;
    for (const control of document.querySelectorAll(CONTROLS)) {
      const description = describe(control, dialog);
      const changed = description !== descriptions.get(control);
      const under = fingerIsKnown && isUnderFinger(control, changed ? FINGER_PX : 0);
      let ready = readyAt.get(control) || 0;
      if (changed && (under || !fingerIsKnown)) ready = Math.max(ready, now + APPEAR_MS);
      if (under) ready = Math.max(ready, finger.at + DOUBLE_TAP_MS);
      descriptions.set(control, description);
      readyAt.set(control, ready);
      if (ready > now) next = Math.min(next, ready);
      if (ready > now || (under && busy)) control.setAttribute("aria-disabled", "true");
      else control.removeAttribute("aria-disabled");
    }
    clearTimeout(reviewTimer);
    if (next < Infinity) reviewTimer = setTimeout(review, next - now);
  };

  // Judged by when the finger came down, so that a slow phone does not stretch a double tap.
  const counts = (control, tap) => {
    if (tap.at < (readyAt.get(control) || 0)) return false;
    if (!finger || Math.hypot(tap.x - finger.x, tap.y - finger.y) > FINGER_PX) {
      return !control.hasAttribute("aria-busy");
    }
    return tap.at >= finger.at + DOUBLE_TAP_MS && !isBusy();
  };

  const record = (control, tap) => {
    finger = control.hasAttribute("data-repeats") ? null : tap;
    review();
  };

  const ignore = (event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };

  const listen = (type, listener) => addEventListener(type, listener, true);

  listen("pointerdown", (event) => {
    const control = controlOf(event);
    press = pointOf(event);
    if (!control || !control.hasAttribute("data-hold")) return;
    // It acts when the finger comes down, and no click follows.
    if (counts(control, press)) {
      press.held = control;
      return record(control, press);
    }
    ignore(event);
    // A finger that stays down is no double tap.
    holdTimer = setTimeout(() => control.dispatchEvent(new PointerEvent("pointerdown", event)), HOLD_MS);
  });

  listen("pointerup", (event) => {
    clearTimeout(holdTimer);
    if (press && press.held) record(press.held, pointOf(event));
  });

  listen("pointercancel", () => {
    clearTimeout(holdTimer);
    press = null;
  });

  listen("click", (event) => {
    const control = controlOf(event);
    const pressed = event.detail > 0 && press;
    press = null;
    // Enter in a field clicks its form's button, wherever the finger is.
    if (!control || (event.detail === 0 && document.activeElement.matches("input"))) return;
    const tap = event.detail > 0 ? pointOf(event) : centreOf(control, event.timeStamp);
    if (counts(control, pressed || tap)) record(control, tap);
    else ignore(event);
  });

  new MutationObserver(review).observe(document.documentElement, {
    subtree: true,
    childList: true,
    attributeFilter: ["hidden", "open", "aria-busy"],
  });
  addEventListener("resize", review);
  document.fonts.addEventListener("loadingdone", review);
}
