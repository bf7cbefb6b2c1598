// Beside the list: the voices, the characters, how pairs address each other, and the glossary.

import { form, pick } from "./dialogs.js";
import { $, clock, count, h, kbd, refill } from "./dom.js";
import { send } from "./link.js";
import { playSpan } from "./player.js";
import { askPair, askTerm, everyone, newcomer, stateFilm, statePair } from "./questions.js";
import { hue, keyOf, on, store } from "./store.js";

const GENDERS = { female: "Woman", male: "Man" };
const FORMALITIES = { informal: "Informal", formal: "Formal" };

/** Buttons of which one is in force. A guess has a dashed outline, and pressing it states it. */
function choice(id, labels, { value, stated = false }, choose) {
  const button = ([its, label]) =>
    h(
      `button.${its === value && !stated ? "guess" : ""}`,
      {
        "data-id": `${id} ${its}`,
        "aria-pressed": String(its === value && stated),
        title: its === value && !stated && "A guess. Press to confirm it",
        onclick: () => choose(its),
      },
      label,
    );
  return h("div.choice", { role: "group", "aria-label": id }, Object.entries(labels).map(button));
}

const stills = new Map();

function still(time) {
  if (!stills.has(time)) stills.set(time, h("img", { src: `still?at=${time}`, alt: "", loading: "lazy" }));
  return stills.get(time);
}

function askVoice({ voice, samples }) {
  const name = (name) => send({ do: "voice", voice, name }, `Voice ${voice} is ${name}`);
  const placeholder = "A name. The same name on two voices merges them";
  pick(`Whose is voice ${voice}?`, {
    about: samples[0].text,
    options: everyone(name),
    typed: newcomer(name),
    placeholder,
  });
}

function voiceCard(card) {
  const { voice, lines, name, gender, samples } = card;
  const sample = ({ start, end, text }, at) =>
    h(
      "button.sample",
      { "data-id": `sample ${voice} ${at}`, title: clock(start), onclick: () => playSpan(start, end) },
      h("i.icon"),
      h("span", null, text),
    );
  const label = name.value
    ? h(`span.name.${hue(name.value)}.${name.stated ? "" : "guess.unsure"}`, null, name.value)
    : "Name…";
  return h(
    "div.voice",
    { "data-voice": voice },
    h(
      "div.item",
      null,
      h(
        "button.naming",
        { "data-id": `name ${voice}`, title: "Name or merge this voice", onclick: () => askVoice(card) },
        label,
      ),
      h("span.dim.wide", null, `Voice ${voice} · ${count(lines, "line")}`),
      choice(`Voice ${voice}`, GENDERS, gender, (gender) =>
        send({ do: "voice", voice, gender }, `Voice ${voice}: ${gender}`),
      ),
    ),
    store.film.media?.picture && still(Math.round((samples[0].start + samples[0].end) / 2)),
    h("div.samples", null, samples.map(sample)),
  );
}

function character({ name, listed, gender, group, lines }) {
  const state = (facts) => send({ do: "person", name, ...facts }, `${name}: ${Object.values(facts).join(", ")}`);
  const regroup = () => state({ number: group ? "singular" : "plural" });
  return h(
    "div.item",
    { "data-name": name },
    keyOf(name) ? kbd(keyOf(name)) : h("span.keyless"),
    h(`span.name.${hue(name)}.${listed ? "" : "guess"}`, null, name),
    h("span.dim.wide", null, count(lines, "line")),
    choice(name, group ? { female: "Women", male: "Men", mixed: "Mixed" } : GENDERS, gender, (gender) =>
      state({ gender }),
    ),
    h(
      "button",
      {
        "data-id": `group ${name}`,
        "aria-pressed": String(group),
        disabled: gender.value === "mixed",
        onclick: regroup,
      },
      "Group",
    ),
  );
}

/** A pair has a line for each period of the film, or two if they address each other differently then. */
function pair({ names, lines, periods }) {
  const [one, other] = names;
  const name = (its) => h(`span.name.${hue(its)}`, null, its);
  const line = (fact, since, people, mutual) => {
    const word = mutual ? "and" : "to";
    const id = `${people.join(` ${word} `)}${since ? ` from ${clock(since)}` : ""}`;
    return h(
      "div.item",
      null,
      h(
        "span.wide",
        { title: count(lines, "line") },
        name(people[0]),
        ` ${word} `,
        name(people[1]),
        since > 0 && ` from ${clock(since)}`,
      ),
      choice(id, FORMALITIES, fact, (value) => statePair(people, value, { mutual, since })),
      h(
        "button",
        {
          "data-id": `more ${id}`,
          "aria-label": "One way only, or from the selected line on",
          title: "One way only, or from the selected line on",
          onclick: () => askPair(people),
        },
        "…",
      ),
    );
  };
  const period = ({ since, ways: [there, back] }) =>
    there.stated === back.stated && (!there.stated || there.value === back.value)
      ? line(
          there.value && back.value && there.value !== back.value ? {} : there.value ? there : back,
          since,
          names,
          true,
        )
      : [line(there, since, [one, other], false), line(back, since, [other, one], false)];
  return h("div.pair", null, periods.map(period));
}

function addPerson() {
  const save = (name) => send({ do: "person", name }, `Added ${name}`);
  form("Someone new", { fields: [{ label: "Name", required: true, maxlength: 60 }], button: "Add", save });
}

function addPair() {
  const ask = (title, choose) =>
    pick(title, { options: everyone(choose), typed: newcomer(choose), placeholder: "A name" });
  ask("Who speaks?", (one) => ask(`To whom does ${one} speak?`, (other) => askPair([one, other])));
}

const term = ([english, translation]) =>
  h(
    "button.term",
    { onclick: () => askTerm(english, translation) },
    h("span", null, english),
    h("span", null, translation),
  );
const adder = (label, onclick) => h("button.add", { "data-id": "add", onclick: () => onclick() }, label);
const note = (text) => h("p.dim", null, text);

const TABS = {
  Voices: {
    items: () => store.people.voices,
    draw: (voices) => [voices.map(voiceCard), !voices.length && note("No voices were heard."), store.notes.map(note)],
  },
  People: {
    items: () => store.people.characters,
    draw: (people) => [
      people.toSorted((one, other) => (keyOf(one.name) || 10) - (keyOf(other.name) || 10)).map(character),
      adder("Add someone…", addPerson),
      note(
        "A number key marks who is speaking, also while the film plays. Pressed on a person here, it becomes theirs.",
      ),
      !store.film.media && store.notes.map(note),
    ],
  },
  Pairs: {
    items: () => store.people.pairs,
    draw: (pairs) => [
      h(
        "div.item",
        null,
        h("span.wide", null, "Unless stated otherwise"),
        choice("The film", FORMALITIES, { value: store.people.formality, stated: true }, stateFilm),
      ),
      pairs.map(pair),
      adder("Another pair…", addPair),
      note("“…” sets one direction only, or a change from the selected line on."),
    ],
  },
  Glossary: { items: () => store.glossary, draw: (terms) => [terms.map(term), adder("Add a term…", askTerm)] },
};

let current;
const names = () => Object.keys(TABS).filter((name) => name !== "Voices" || store.film.media);

function draw() {
  current ??= store.people.voices.length ? "Voices" : "People";
  const tab = (name) =>
    h(
      "button",
      { role: "tab", "aria-selected": String(name === current), onclick: () => show(name) },
      name,
      h("span.dim", null, String(TABS[name].items().length)),
    );
  refill($("tabs"), names().map(tab), kbd("V"));
  refill($("panel"), TABS[current].draw(TABS[current].items()));
}

function show(name) {
  current = name;
  draw();
}

/** Moves the focus into the panel or, if it is there, to the next tab. */
export function visit() {
  if ($("people").contains(document.activeElement)) show(names()[(names().indexOf(current) + 1) % names().length]);
  ($("panel").querySelector("button") ?? $("tabs").querySelector("[aria-selected=true]")).focus();
}

/** Arrow keys in the panel: sideways to the next button, and up or down to the next line of them. */
export function step(across, down) {
  const buttons = [...$("people").querySelectorAll("button:enabled")];
  const from = document.activeElement;
  const line = (button) => button.closest(".item, .sample, .term, .add, #tabs");
  const at = buttons.indexOf(from);
  const ahead = across + down > 0 ? buttons.slice(at + 1) : buttons.slice(0, at).reverse();
  const next = across ? ahead[0] : ahead.find((button) => line(button) !== line(from));
  (across || !next ? next : buttons.find((button) => line(button) === line(next)))?.focus();
}

on("news", (news) => (news.people || news.glossary || news.notes) && draw());
