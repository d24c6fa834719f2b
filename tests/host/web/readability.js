// Lists the texts on a page that are too small, cut, or broken inside a word.
async ({ smallest, mayBeCut }) => {
  await document.fonts.ready;
  await new Promise(requestAnimationFrame);
  document.getAnimations().forEach((animation) => animation.cancel());
  const faults = new Set();
  const width = document.documentElement.clientWidth;
  if (document.documentElement.scrollWidth > width) faults.add("the page scrolls sideways");
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode()); ) {
    const element = text.parentElement;
    const fault = (what) => faults.add(`${what}: ${text.data.trim()}`);
    if (!text.data.trim() || !element.checkVisibility()) continue;
    if (element.closest("svg, noscript") || element.offsetWidth === 1) continue;
    if (parseFloat(getComputedStyle(element).fontSize) < smallest) fault("too small");
    if (mayBeCut && element.matches(mayBeCut)) continue;
    const range = new Range();
    for (const word of text.data.matchAll(/\p{L}{2,12}/gu)) {
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      if (range.getClientRects().length > 1 && !element.matches(".address")) fault("broken word");
    }
    range.selectNode(text);
    const box = range.getBoundingClientRect();
    const slack = parseFloat(getComputedStyle(element).fontSize) / 4;
    const frames = [".button", ".parcel", ".purse", ".payment", ".tile", ".sheet", "html.tv body", "html"];
    for (const frame of [element, ...frames.map((one) => element.closest(one))].filter(Boolean)) {
      const { left, right, top, bottom } = frame.getBoundingClientRect();
      if (box.left < left - 1 || box.right > right + 1) fault("cut at the side");
      if (box.top < top - slack || box.bottom > bottom + slack) fault("cut at the top or bottom");
    }
  }
  for (const parcel of document.querySelectorAll(".parcel")) {
    const [name, dots] = [...parcel.children].map((part) => part.getBoundingClientRect());
    const overlap = (a, b) => a.bottom > b.top + 1 && a.right > b.left + 1;
    if (dots.width && dots.height && overlap(name, dots) && overlap(dots, name)) {
      faults.add(`on the dots: ${parcel.textContent}`);
    }
  }
  return [...faults];
}
