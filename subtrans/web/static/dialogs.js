// Asking for one thing at a time, over the page.

import { $, fill, h, kbd } from "./dom.js";

const dialog = $("dialog");

export function open(title, ...children) {
  fill(dialog, h("h2", { id: "question" }, title), ...children);
  dialog.setAttribute("aria-labelledby", "question");
  if (!dialog.open) dialog.showModal();
}

export const close = () => dialog.close();

/**
 * A list to choose from, narrowed by typing. An option has a `label`, `choose`, and perhaps a `note` and a `key`.
 * `typed` gives further options for the text that has been typed.
 */
export function pick(title, { about, options, typed = () => [], placeholder = "Type to narrow", extra }) {
  const input = h("input", {
    placeholder,
    "aria-label": placeholder,
    role: "combobox",
    "aria-controls": "options",
    "aria-expanded": "true",
    autocomplete: "off",
    maxlength: 300,
  });
  const list = h("ul", { id: "options", role: "listbox" });
  let shown, at;

  function choose(option) {
    close();
    option.choose();
  }

  function highlight(place) {
    at = (place + shown.length) % shown.length;
    [...list.children].forEach((item, its) => item.setAttribute("aria-selected", its === at));
    input.setAttribute("aria-activedescendant", `option-${at}`);
    list.children[at]?.scrollIntoView({ block: "nearest" });
  }

  function narrow() {
    const text = input.value.trim();
    const starts = (option) => ` ${option.label}`.toLowerCase().includes(` ${text.toLowerCase()}`);
    const exact = options.filter((option) => option.label.toLowerCase() === text.toLowerCase());
    shown = [...new Set([...exact, ...options.filter(starts), ...(text && !exact.length ? typed(text) : [])])];
    const item = (option, place) =>
      h(
        "li",
        { id: `option-${place}`, role: "option", onclick: () => choose(option) },
        h(`span.${option.look ?? ""}`, null, option.label),
        h("span.dim", null, option.note),
        option.key && !text && kbd(option.key),
      );
    fill(list, shown.map(item));
    highlight(0);
  }

  input.oninput = narrow;
  input.onkeydown = (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const option = event.key === "Enter" ? shown[at] : !input.value && options.find(({ key }) => key === event.key);
    if (event.isComposing || !(step || option)) return;
    event.preventDefault();
    if (step) highlight(at + step);
    else choose(option);
  };
  open(title, about && h("p.about", null, about), input, list, extra);
  narrow();
}

/** A form. Each field has a `label`, and perhaps a `value`. `save` is given the values in order. */
export function form(title, { fields, note, button, save }) {
  const inputs = fields.map(({ label, ...attributes }) =>
    h("input", { autocomplete: "off", maxlength: 200, ...attributes }),
  );
  function onsubmit(event) {
    event.preventDefault();
    close();
    save(...inputs.map((input) => input.value.trim()));
  }
  const labels = fields.map(({ label }, at) => h("label", null, label, inputs[at]));
  open(title, h("form", { onsubmit }, labels, note && h("p.dim", null, note), h("button.primary", null, button)));
  (inputs.find((input) => !input.value) ?? inputs[0]).focus();
}

dialog.onclick = (event) => {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  const inside = event.x >= left && event.x <= right && event.y >= top && event.y <= bottom;
  if (event.target === dialog && !inside) close();
};
