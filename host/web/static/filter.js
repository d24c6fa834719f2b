// In a large party, narrows a region's buttons or tiles to those that have the typed words.

const LONG_LIST = 12;

const fold = (text) =>
  text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replace(/œ/g, "oe").replace(/’/g, "'");

function offerFilter(box) {
  const region = document.querySelector(`[data-region="${box.dataset.filters}"]`);
  const input = box.querySelector("input");
  const status = box.querySelector("[role=status]");

  function apply() {
    const items = [...region.querySelectorAll("[data-search], .tile")];
    box.hidden = items.length < LONG_LIST;
    if (box.hidden) input.value = "";
    const words = fold(input.value).split(/\s+/).filter(Boolean);
    for (const item of items) {
      const text = fold(item.dataset.search || item.textContent);
      item.hidden = !words.every((word) => text.includes(word));
    }
    for (const row of region.querySelectorAll(".row")) row.hidden = [...row.children].every((each) => each.hidden);
    status.textContent = words.length && items.every((item) => item.hidden) ? status.dataset.none : "";
  }

  input.addEventListener("input", apply);
  // Enter never plays: it only puts a phone's keyboard away.
  input.addEventListener("keydown", ({ key }) => key === "Enter" && input.blur());
  // The next choice starts from the whole list. That waits for the new buttons, so that none moves under a finger.
  let chosen = false;
  region.addEventListener("click", ({ target }) => (chosen ||= Boolean(target.closest("[data-code]"))));
  input.addEventListener("input", () => (chosen = false));
  new MutationObserver(() => {
    if (chosen) input.value = "";
    chosen = false;
    apply();
  }).observe(region, { childList: true, subtree: true });
  apply();
}

document.querySelectorAll("[data-filters]").forEach(offerFilter);
