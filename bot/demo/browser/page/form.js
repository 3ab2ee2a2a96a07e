// A form that the bot has opened. `submit` throws if what was typed is not taken.

import { byId, element } from "./elements.js";

function blank({ id, label, hint, text, most, required, long }) {
  const given = { name: id, placeholder: hint, value: text, maxLength: most, required };
  const box = long ? element("textarea", { ...given, rows: 6 }) : element("input", given);
  return element("label", {}, label + (required ? " *" : ""), box);
}

export function openForm({ title, blanks }, submit) {
  const dialog = byId("form");
  const fault = element("p", { role: "alert" });
  const form = element(
    "form",
    { autocomplete: "off" },
    element("h2", { id: "form-title" }, title),
    blanks.map(blank),
    fault,
    element(
      "div",
      { className: "row" },
      element("button", { type: "button", onclick: () => dialog.close() }, "Cancel"),
      element("button", { className: "primary" }, "Submit"),
    ),
  );
  form.onsubmit = async (event) => {
    event.preventDefault();
    try {
      await submit(Object.fromEntries(new FormData(form)));
      if (form.isConnected) dialog.close(); // unless the answer was another form
    } catch (error) {
      fault.textContent = error.message;
    }
  };
  dialog.replaceChildren(form);
  dialog.showModal();
}
