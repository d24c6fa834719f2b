// Keeps what has been typed in the fields marked data-kept, across a switch of language.

const fields = [...document.querySelectorAll("[data-kept]")];
const keyOf = (field) => `draft-${field.id}`;

try {
  for (const field of fields) {
    field.value = sessionStorage.getItem(keyOf(field)) || field.value;
    sessionStorage.removeItem(keyOf(field));
  }
  for (const link of document.querySelectorAll("[data-language]")) {
    link.addEventListener("click", () => fields.forEach((field) => sessionStorage.setItem(keyOf(field), field.value)));
  }
} catch (storageIsBlocked) {
  // The switch still works.
}
