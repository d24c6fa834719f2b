// Copies the invitation's text.

addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-copied]");
  if (!button) return;
  const text = document.getElementById("text-to-copy");
  text.select();
  try {
    await navigator.clipboard.writeText(text.value);
  } catch (unavailable) {
    // Over plain HTTP, as on a home network. If this fails too, the text stays selected.
    if (!document.execCommand("copy")) return;
  }
  button.textContent = button.dataset.copied;
});
