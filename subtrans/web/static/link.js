// Talking to the server. A change is kept in the browser's storage from the first key until the server has saved it.

import { absorb, emit, store } from "./store.js";

/** Changes by id. Each has an `action`, a `label`, and is `queued`, being typed, or held back with an `error`. */
export const unsaved = new Map();
export const link = { lost: "" };

const GONE =
  "The review's server does not answer. What you type is kept in this browser: start review again to save it.";
const RESTARTED =
  "This review has ended, and another has begun. Open the address that it printed, to save what you typed.";

class Refusal extends Error {}

async function call(path, action) {
  let response, body;
  try {
    const request = action ? { method: "POST", body: JSON.stringify(action) } : {};
    response = await fetch(path, { ...request, signal: AbortSignal.timeout(action ? 60000 : 8000) });
    body = await response.text();
  } catch {
    throw lose(GONE);
  }
  if (response.status === 403) throw lose(RESTARTED);
  if (link.lost) lose("");
  if (response.ok) return JSON.parse(body);
  const explained = response.headers.get("content-type") === "application/json";
  throw new Refusal(explained ? JSON.parse(body).error : `${body}; see the terminal`);
}

function lose(reason) {
  link.lost = reason;
  emit("link");
  return new Error(reason);
}

export const measure = (action) => call("measure", action);

const prefix = () => `unsaved ${store.film?.id} `;

/** Keeps a change without sending it. */
export function keep(id, change) {
  unsaved.set(id, change);
  try {
    localStorage.setItem(prefix() + id, JSON.stringify(change));
  } catch {
    // Storage is full or switched off. The change is still in this tab, which warns before it closes.
  }
  emit("link", change.action.cue);
}

export function drop(id) {
  const cue = unsaved.get(id)?.action.cue;
  unsaved.delete(id);
  localStorage.removeItem(prefix() + id);
  emit("link", cue);
}

/** Sends a change after those before it. */
export function send(action, label, id = crypto.randomUUID()) {
  unsaved.delete(id);
  keep(id, { action, label, queued: true, time: Date.now() });
  flush();
}

let sending = false;

async function flush() {
  if (sending) return;
  sending = true;
  for (let next; (next = [...unsaved].find(([, change]) => change.queued));) {
    const [id, change] = next;
    const isLatest = () => unsaved.get(id) === change;
    try {
      const news = await call(`act?since=${store.version}`, { ...change.action, label: change.label });
      absorb(news, { answer: change.action.do !== "text" });
      if (isLatest()) drop(id);
      emit("saved", change);
    } catch (error) {
      if (!(error instanceof Refusal)) break;
      await call(`state?since=${store.version}`).then(absorb, () => {}); // show what it has run into
      if (isLatest()) keep(id, { ...change, queued: false, error: error.message });
      emit("refused", { id, change, error });
    }
  }
  sending = false;
  if (!link.lost) pollIn(pause());
}

/** Undo, redo or retry. They make sense only now, so they are not kept for later. */
export function command(name) {
  if (link.lost) return;
  unsaved.set(crypto.randomUUID(), { action: { do: name }, label: name, queued: true, passing: true });
  flush();
}

let timer;
const pause = () => (store.updating && !link.lost ? 200 : 1000);

function pollIn(milliseconds) {
  clearTimeout(timer);
  timer = setTimeout(poll, milliseconds);
}

async function poll() {
  try {
    if (!sending) {
      const first = !store.film;
      const news = await call(`state?since=${store.version}`);
      if (!sending) absorb(news);
      if (first) recover();
      flush();
    }
  } catch (error) {
    if (!link.lost) reportError(error);
  } finally {
    if (link.lost) for (const [id, change] of unsaved) if (change.passing) drop(id);
    pollIn(pause());
  }
}

/** Offers what an earlier page could not save. It is not sent unasked, since the files may have moved on. */
function recover() {
  const names = Object.keys(localStorage).filter((name) => name.startsWith(prefix()));
  const found = names.map((name) => [name.slice(prefix().length), JSON.parse(localStorage.getItem(name))]);
  for (const [id, change] of found.sort((one, other) => one[1].time - other[1].time)) {
    keep(id, { ...change, queued: false, error: change.error ?? "left over from an earlier page" });
  }
}

export function connect() {
  addEventListener("beforeunload", (event) => unsaved.size && event.preventDefault());
  addEventListener("storage", ({ key, newValue }) => {
    const id = key?.slice(prefix().length); // another tab has saved or discarded what this one holds back
    if (newValue === null && unsaved.has(id) && (link.lost || unsaved.get(id).error)) drop(id);
  });
  addEventListener("focus", () => pollIn(0));
  poll();
}
