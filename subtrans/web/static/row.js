// One cue in the list: who says it, its English, and its translation.

import { clock, h } from "./dom.js";
import { unsaved } from "./link.js";
import { hue, inDoubt, store } from "./store.js";

export const textId = (row, number) => `${row.key} ${number}`;

const ONE = { female: "a woman", male: "a man", mixed: "a group" };
const SEVERAL = { female: "women", male: "men" };
const SHORT = { "needs-speaker": "who speaks?", "needs-addressee": "to whom?", "needs-formality": "how formal?" };

export const flagName = (flag) => SHORT[flag] ?? flag.replace("-", " ");
export const flagMeaning = (flag) =>
  store.film.meanings[flag] ? `A line ${store.film.meanings[flag]}` : "The wording depends on this";
export const isGuess = (fact) => fact?.[2] != null;
/** The classes that show how well a fact is known. */
export const standing = (fact) => (!fact ? "unknown" : !isGuess(fact) ? "stated" : fact[3] ? "guess.unsure" : "guess");
export const basis = ([, source, sure]) =>
  sure !== null ? `${source} ${sure}%` : source === "meta" ? "stated" : source;

/** The words for a line's speaker or addressee, and the fact that they come from. */
export function person(who, role) {
  if (who[role]) return [who[role][0], who[role]];
  const gender = who[`${role}_gender`];
  const number = role === "addressee" && who.addressee_number;
  if (number?.[0] === "plural") return [SEVERAL[gender?.[0]] ?? "a group", number];
  if (gender) return [ONE[gender[0]], gender];
  return number ? ["one person", number] : ["", null];
}

function chip(who, role) {
  const [words, fact] = person(who, role);
  const voice = role === "speaker" && !who.speaker && who.voice && `Voice ${who.voice}`;
  const colour = who[role] && role === "speaker" ? hue(words) : "";
  const formality = role === "addressee" && who.formality?.[0] === "formal";
  return h(
    `span.${role}`,
    { "data-ask": role, title: fact ? `${words}: ${isGuess(fact) ? "guessed from " : ""}${basis(fact)}` : "Unknown" },
    h(`span.name.${standing(fact)}.${colour}`, null, voice || words || "–"),
    formality && h(`small.${standing(who.formality)}`, { "data-ask": "formality" }, "formal"),
  );
}

/** A text in which the words that `before` lacks are marked. */
function marked(text, before) {
  if (before === undefined) return text;
  const words = (whole) => whole.split(/([\p{L}\p{M}]+)/u);
  const old = new Set(words(before));
  return words(text).map((word, at) => (at % 2 && !old.has(word) ? h("ins", null, word) : word));
}

export function meter({ lengths, speed, faults }) {
  const over = (...flags) => (flags.some((flag) => faults.includes(flag)) ? "over" : "");
  const { max_chars, max_lines, max_cps } = store.film.limits;
  return [
    h(
      `span.${over("line-length", "line-count")}`,
      { title: `${lengths.join(" + ")} characters; the limit is ${max_lines} lines of ${max_chars}` },
      String(Math.max(...lengths)),
    ),
    h(`span.${over("reading-speed")}`, { title: `Characters a second; the limit is ${max_cps}` }, speed.toFixed(1)),
  ];
}

function translation(row, each, number) {
  const typed = unsaved.get(textId(row, number))?.action.text ?? null;
  const text = typed ?? marked(each.text, store.changed.get(row.cue)?.[number]);
  const look = typed !== null ? "unsaved" : each.edited ? "edited" : "";
  return h(
    `div.wording.${look}`,
    { "data-number": number },
    h(
      "div.text",
      { lang: store.film.language, title: each.edited && "Edited by hand: no answer will change it" },
      text,
    ),
    h("div.meter", null, meter(each)),
  );
}

/** A sentence's people, with the names that are on their way to the server. */
function withPending(row, number) {
  const who = { ...row.parts[number].who };
  for (const { action, queued } of unsaved.values()) {
    if (!queued || action.do !== "line" || action.key !== row.key || action.part !== number) continue;
    for (const role of ["speaker", "addressee"]) {
      if (action.facts[role]) who[role] = [[action.facts[role]].flat().join(", "), "meta", null];
    }
  }
  return who;
}

export function drawRow(row) {
  const flags = [...new Set(row.parts.flatMap((part) => part.flags))];
  let before;
  const parts = row.parts.map((part, number) => {
    const chips = ["speaker", "addressee"].map((role) => (part.who ? chip(withPending(row, number), role) : h("span")));
    const people = [part.turn, ...chips.map((each) => each.textContent)].join();
    const look = people === before ? "ditto" : part.continued ? "continued" : "";
    before = people;
    return h(`div.part.${look}`, { "data-part": number }, chips, h("span.english", null, part.english));
  });
  return h(
    `div.row.${inDoubt(row) ? "doubt" : ""}.${store.changed.has(row.cue) ? "changed" : ""}`,
    { "data-cue": row.cue },
    h("div.when", { title: "Play this cue" }, h("b", null, String(row.cue + 1)), clock(row.start)),
    h("div", null, parts),
    h(
      "div",
      null,
      row.texts.map((each, number) => translation(row, each, number)),
      !row.texts.length && h("div.absent", null, "Removed from the output, or joined to another cue"),
      flags.length > 0 &&
        h(
          "div.flags",
          null,
          flags.map((flag) => h("span.flag", { title: flagMeaning(flag) }, flagName(flag))),
        ),
      row.offered !== null &&
        h("div.offered", null, "Your edit is kept. subtrans would now write: ", h("q", null, row.offered)),
    ),
  );
}
