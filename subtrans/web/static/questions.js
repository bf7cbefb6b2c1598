// What can be said about the selected line.

import { form, pick } from "./dialogs.js";
import { clock, h, tell } from "./dom.js";
import { cursor, selectedPart, selectedRow } from "./lines.js";
import { send } from "./link.js";
import { isGuess } from "./row.js";
import { hue, keyOf, store } from "./store.js";

/** The selected line, which stays the same while a dialog is open and the film plays on. */
function line() {
  const [row, part] = [selectedRow(), selectedPart()];
  if (!part?.who) return tell("Nobody says this line.");
  const place = { do: "line", cue: row.cue, key: row.key, part: cursor.part };
  const alone = h("input", { type: "checkbox" });
  const shares = row.parts.filter((other) => other.who && other.turn === part.turn).length > 1;
  return {
    who: part.who,
    start: row.start,
    about: part.english,
    extra: shares && h("label.only", null, alone, "Only this sentence, not the others beside it in the cue"),
    state: (facts, label) => send({ ...place, facts, whole_turn: !alone.checked }, `Cue ${row.cue + 1}: ${label}`),
  };
}

/** An option for each character. */
export const everyone = (choose) =>
  store.people.characters
    .map(({ name, gender }) => ({
      label: name,
      look: `name.${hue(name)}`,
      note: gender.value,
      key: keyOf(name),
      choose: () => choose(name),
    }))
    .sort((one, other) => (one.key || 10) - (other.key || 10));

export const newcomer = (choose) => (name) => [{ label: name, note: "someone new", choose: () => choose(name) }];

export function askSpeaker() {
  const said = line();
  if (!said) return;
  const name = (speaker) => said.state({ speaker }, `${speaker} speaks`);
  const other = (label, facts) => ({ label, choose: () => said.state(facts, label) });
  const options = [
    ...everyone(name),
    other("a woman", { speaker_gender: "female" }),
    other("a man", { speaker_gender: "male" }),
    other("“we” are all women", { we_gender: "female" }),
    other("“we” include a man", { we_gender: "mixed" }),
  ];
  pick("Who says this?", { ...said, options, typed: newcomer(name), placeholder: "A name" });
}

export function askAddressee() {
  const said = line();
  if (!said) return;
  const name = (names) => said.state({ addressee: names.split(",").filter((each) => each.trim()) }, `to ${names}`);
  const other = (label, addressee_gender, addressee_number) => ({
    label,
    choose: () => said.state({ addressee_gender, addressee_number }, `to ${label}`),
  });
  const options = [
    ...everyone(name),
    other("a woman", "female", "singular"),
    other("a man", "male", "singular"),
    other("a group", "mixed", "plural"),
    other("a group of women", "female", "plural"),
    other("a group of men", "male", "plural"),
  ];
  const typed = (text) =>
    text.includes(",") ? [{ label: text, note: "together", choose: () => name(text) }] : newcomer(name)(text);
  pick("To whom is this said?", { ...said, options, typed, placeholder: "A name, or several with commas" });
}

export function statePair(names, formality, { mutual = true, since = 0 } = {}) {
  const label = `${names.join(mutual ? " and " : " to ")}: ${formality}${since ? ` from ${clock(since)}` : ""}`;
  send({ do: "pair", names, formality, mutual, since }, label);
}

export const stateFilm = (formality) => send({ do: "film", formality }, `Unless stated otherwise: ${formality}`);

/** Both formalities for each scope, which is a note and what to do. */
const inScopes = (scopes) =>
  scopes
    .flatMap(([note, state]) => ["informal", "formal"].map((label) => ({ label, note, choose: () => state(label) })))
    .map((option, at) => ({ ...option, key: at < 10 && String((at + 1) % 10) }));

function pairScopes(names, since) {
  const [both, one] = [names.join(" and "), names.join(" to ")];
  return [
    [`${both}, throughout`, (value) => statePair(names, value)],
    [`${both}, from ${clock(since)} on`, (value) => statePair(names, value, { since })],
    [`only ${one}, throughout`, (value) => statePair(names, value, { mutual: false })],
    [`only ${one}, from ${clock(since)} on`, (value) => statePair(names, value, { mutual: false, since })],
  ];
}

export function askPair(names) {
  pick(`How do ${names.join(" and ")} address each other?`, {
    options: inScopes(pairScopes(names, selectedRow()?.start ?? 0)),
  });
}

export function askFormality() {
  const said = line();
  if (!said) return;
  const names = [said.who.speaker?.[0], said.who.addressee?.[0]];
  const known = names.every((name) => store.people.characters.some((each) => each.name === name));
  const scopes = [
    ["this line", (formality) => said.state({ formality }, formality)],
    ["the whole film, unless stated otherwise", stateFilm],
    ...(known ? pairScopes(names, said.start) : []),
  ];
  pick("How formally is this said?", { ...said, options: inScopes(scopes) });
}

/** Marks the person on a number key as the speaker or the addressee. */
export function markPerson(number, role) {
  const name = store.keys[number - 1];
  if (!name) return tell(`Nobody has the key ${number} yet. Press S to name someone.`);
  if (role === "speaker") line()?.state({ speaker: name }, `${name} speaks`);
  else line()?.state({ addressee: [name] }, `to ${name}`);
}

/** States what has been guessed about the line. */
export function confirm() {
  const said = line();
  if (!said) return;
  const described = store.people.characters.filter(({ gender }) => gender.stated).map(({ name }) => name);
  const followsName = (subject) => subject.includes("_") && described.includes(said.who[subject.split("_")[0]]?.[0]);
  const guesses = Object.entries(said.who).filter(
    ([subject, fact]) => subject !== "voice" && isGuess(fact) && !followsName(subject),
  );
  const facts = Object.fromEntries(
    guesses.map(([subject, [value]]) => [subject, subject === "addressee" ? value.split(", ") : value]),
  );
  if (guesses.length) said.state(facts, "confirmed");
  else tell("Nothing about this line is a guess.");
}

export function askTerm(term = "", translation = "") {
  const selection = getSelection();
  const side = selection.anchorNode?.parentElement?.closest(".english, .text");
  const chosen = (name) => (side?.matches(name) ? String(selection).trim() : "");
  form("A term for the glossary", {
    fields: [
      { label: "English", value: term || chosen(".english"), required: true },
      { label: "Translation", value: translation || chosen(".text"), lang: store.film.language },
    ],
    note: "Give the dictionary form, or leave it empty to keep the English.",
    button: "Save the term",
    save: (term, translation) => send({ do: "term", term, translation }, `Term: ${term} → ${translation || term}`),
  });
}
