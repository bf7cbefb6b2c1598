// The keyboard. One table gives the keys, the list under "?", and the hints at the foot of the page.

import { open } from "./dialogs.js";
import { $, fill, h, kbd } from "./dom.js";
import { edit, restore } from "./editor.js";
import { move, nextDoubt, nextFilter, setFilter } from "./lines.js";
import { command } from "./link.js";
import { step, visit } from "./people.js";
import { playLine, skip, toggle } from "./player.js";
import { askAddressee, askFormality, askSpeaker, askTerm, confirm, markPerson } from "./questions.js";
import { giveKey, hue, on, store } from "./store.js";

const digits = (prefix, run) => Object.fromEntries([1, 2, 3, 4, 5, 6, 7, 8, 9].map((n) => [prefix + n, () => run(n)]));

/** For each group: the keys as they are shown, their meaning, what they do, and a hint for the foot. */
const KEYS = {
  Move: [
    [
      "↑ ↓",
      "The line before or after; also K and J",
      { arrowup: () => move(-1), arrowdown: () => move(1), k: () => move(-1), j: () => move(1) },
      "line",
    ],
    [
      "PgUp PgDn Home End",
      "Further",
      { pageup: () => move(-12), pagedown: () => move(12), home: () => move(-1e9), end: () => move(1e9) },
    ],
    ["N ⇧N", "The next or the previous doubt", { n: () => nextDoubt(1), "⇧n": () => nextDoubt(-1) }],
    [
      "L ⇧L",
      "List other lines: doubts, too long, edited",
      { l: () => nextFilter(1), "⇧l": () => nextFilter(-1) },
      "filter",
    ],
    ["C", "List what the last answer re-worded", { c: () => setFilter("Re-worded") }],
    ["/", "Search the text, or for a cue's number", { "/": () => $("search").select() }],
    ["V", "Voices, people, pairs, glossary; then arrows", { v: visit }],
    ["Esc", "Back to the lines", {}],
  ],
  Watch: [
    ["P", "Play the line", { p: playLine }, "play line"],
    ["Space", "Play on, or pause", { " ": toggle }, "play"],
    ["← →", "Three seconds back or on", { arrowleft: () => skip(-3), arrowright: () => skip(3) }],
  ],
  "Say who": [
    ["1…9", "This person speaks, also while the film plays", digits("", (n) => markPerson(n, "speaker")), "speaker"],
    ["⇧1…9", "This person is spoken to", digits("⇧", (n) => markPerson(n, "addressee")), "addressee"],
    ["S", "Choose or name the speaker", { s: askSpeaker }],
    ["A", "Choose the addressee", { a: askAddressee }],
    ["F", "Formality: of the line, the pair, or from here on", { f: askFormality }],
    ["Y", "Confirm the line's guesses", { y: confirm }, "confirm guess"],
  ],
  Write: [
    ["Enter", "Edit the translation, and save it", { enter: () => edit(), e: () => edit() }, "edit"],
    ["⇧Enter Esc", "While editing: a new line; discard", {}],
    ["R", "Give up the edit for subtrans's wording", { r: restore }],
    ["G", "Add a term to the glossary", { g: () => askTerm() }, "glossary"],
    [
      "U ⇧U",
      "Undo and redo; also Ctrl-Z",
      {
        u: () => command("undo"),
        "⇧u": () => command("redo"),
        "^z": () => command("undo"),
        "^⇧z": () => command("redo"),
      },
    ],
    ["?", "This list", { "?": showKeys }],
  ],
};
const bindings = Object.values(KEYS).flat();
const actions = new Map(bindings.flatMap(([, , keys]) => Object.entries(keys)));
const caps = (shown) => shown.split(" ").map(kbd);

function showKeys() {
  const entry = ([shown, meaning]) => [h("dt", null, caps(shown)), h("dd", null, meaning)];
  const group = ([name, its]) => h("section", null, h("h3", null, name), h("dl", null, its.map(entry)));
  const anna = (look) => h(`span.name.hue0.${look}`, null, "Anna");
  const legend = h(
    "p.dim",
    null,
    anna(""),
    " is stated, ",
    anna("guess"),
    " is a safe guess, and ",
    anna("guess.unsure"),
    " is in doubt.",
  );
  open("Keys", h("div.keys", null, Object.entries(KEYS).map(group)), legend);
}

/** A key's name in the table. Digits go by their place on the keyboard, since Shift turns them into other signs. */
function nameOf({ key, code, shiftKey, ctrlKey, metaKey }) {
  const digit = /^Digit([1-9])$/.exec(code)?.[1];
  const shifted = shiftKey && (digit || /^[a-z]$/i.test(key));
  return (ctrlKey || metaKey ? "^" : "") + (shifted ? "⇧" : "") + (digit ?? key.toLowerCase());
}

const ARROWS = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, -1], arrowdown: [0, 1] };

function actionFor(name, target) {
  const toLines = () => $("lines").focus();
  if (name === "escape" || (target.id === "search" && ["enter", "arrowdown"].includes(name))) return toLines;
  if (target.matches("textarea, select, input:not([type=range])"))
    return name === "enter" && target.id === "speaker" ? toLines : null;
  if (target.matches("button") && ["enter", " "].includes(name)) return null;
  if (target.closest("#people") && ARROWS[name]) return () => step(...ARROWS[name]);
  const person = target.closest("[data-name]")?.dataset.name;
  return person && /^[1-9]$/.test(name) ? () => giveKey(person, Number(name)) : actions.get(name);
}

document.addEventListener("keydown", (event) => {
  if (!store.film || event.altKey || event.isComposing || event.target.closest("dialog") || $("dialog").open) return;
  const action = actionFor(nameOf(event), event.target);
  if (!action) return;
  event.preventDefault();
  action();
});

// A button that was clicked gives the keys back to the lines. Otherwise Space would press it again.
document.addEventListener(
  "click",
  (event) => {
    if (event.detail && event.target.closest("button") && !event.target.closest("dialog")) $("lines").focus();
  },
  true,
);

on("news", ({ people }) => {
  const person = (name, at) => name && h("span", null, kbd(String(at + 1)), h(`span.name.${hue(name)}`, null, name));
  if (people) fill($("roster"), store.keys.map(person));
});

$("show-keys").onclick = showKeys;
fill(
  $("hints"),
  bindings.map(([shown, , , hint]) => hint && h("span", null, caps(shown.replace(/ ⇧.$/, "")), hint)),
);
