document.getElementById("print").addEventListener("click", () => window.print());
document.addEventListener("change", ({ target }) => target.form.submit());
