// Building the page. Strings only ever become text nodes and attribute values, never markup.

export const $ = (id) => document.getElementById(id);

/** An element from "tag.class.class", its attributes and `on…` handlers, and its children. Falsy ones are left out. */
export function h(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.className = classes.filter(Boolean).join(" ");
  for (const name in attributes) {
    const value = attributes[name];
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value || value === 0) element.setAttribute(name, value);
  }
  return fill(element, ...children);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(3).filter(Boolean));
  return element;
}

/** Fills an element again, and gives the focus back to the control with the same `data-id`, or the same place. */
export function refill(element, ...children) {
  const controls = () => [...element.querySelectorAll("button")];
  const { activeElement } = document;
  const place = controls().indexOf(activeElement);
  fill(element, ...children);
  if (place < 0) return;
  const same = controls().find((each) => each.dataset.id && each.dataset.id === activeElement.dataset.id);
  (same ?? controls()[place] ?? $("lines")).focus({ preventScroll: true });
}

export const kbd = (key) => h("kbd", null, key);

export function clock(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (number) => String(number).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

export const count = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

let fading;

/** A passing message in the top bar. */
export function tell(text, { error = false } = {}) {
  $("message").textContent = $("message").title = text;
  $("message").className = error ? "error" : "";
  clearTimeout(fading);
  fading = setTimeout(() => ($("message").textContent = ""), 10000);
}
