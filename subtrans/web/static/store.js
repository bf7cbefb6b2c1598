// The review as the server last described it, and the events by which the parts of the page hear of each other.

export const store = {
  version: 0,
  rows: new Map(),
  order: [],
  /** The cues that the last answer changed, each with its texts from before. */
  changed: new Map(),
  /** The names on the number keys 1 to 9. */
  keys: [],
};

const listeners = {};
export const on = (event, listener) => (listeners[event] ??= []).push(listener);
export const emit = (event, detail) => listeners[event]?.forEach((listener) => listener(detail));

/** Takes in what has changed. After an `answer` of this tab, the lines that an earlier one changed lose their mark. */
export function absorb(news, { answer = false } = {}) {
  if (news.version < store.version) return;
  const { rows, ...rest } = news;
  const cues = new Set(rows.map((row) => row.cue));
  if (answer) {
    for (const cue of store.changed.keys()) cues.add(cue);
    store.changed.clear();
  }
  for (const row of rows) {
    const old = store.rows.get(row.cue);
    const differs =
      old?.key === row.key && row.texts.some((each, at) => !each.edited && each.text !== old.texts[at]?.text);
    if (differs && !store.changed.has(row.cue))
      store.changed.set(
        row.cue,
        old.texts.map((each) => each.text),
      );
    store.rows.set(row.cue, row);
  }
  Object.assign(store, rest);
  if (news.people) giveKeys();
  emit("news", { ...news, cues });
}

let known = new Set();
const keysName = () => `keys ${store.film.id}`;

/** Everyone keeps their number key. Someone new gets a free one or, if listed, that of a name that is only a guess. */
function giveKeys() {
  const names = store.people.characters.map((person) => person.name);
  const before = store.keys.length ? store.keys : JSON.parse(sessionStorage.getItem(keysName()) ?? "[]");
  const listed = store.people.characters.filter((person) => person.listed).map((person) => person.name);
  const waiting = [...new Set([...listed, ...names])].filter((name) => !before.includes(name));
  store.keys = Array.from({ length: 9 }, (_, at) => (names.includes(before[at]) ? before[at] : waiting.shift()));
  for (const name of waiting.filter((each) => listed.includes(each) && !known.has(each))) {
    const at = store.keys.findLastIndex((other) => !listed.includes(other));
    if (at >= 0) store.keys[at] = name;
  }
  known = new Set(listed);
  sessionStorage.setItem(keysName(), JSON.stringify(store.keys));
}

/** Puts someone on a number key. Whoever had it gets theirs. */
export function giveKey(name, number) {
  const old = store.keys.indexOf(name);
  if (old >= 0) store.keys[old] = store.keys[number - 1];
  store.keys[number - 1] = name;
  giveKeys();
  emit("news", { people: store.people, cues: new Set() });
}

export const keyOf = (name) => (store.keys.includes(name) ? String(store.keys.indexOf(name) + 1) : "");

/** A class that gives a name its colour. */
const hues = new Map();
export function hue(name) {
  if (!hues.has(name)) hues.set(name, `hue${hues.size % 9}`);
  return hues.get(name);
}

export const inDoubt = (row) => row.offered !== null || row.parts.some((part) => part.flags.length);
export const overLimits = (row) => row.texts.some((each) => each.faults.length);
