// Whether everything is saved, and what to do if it is not.

import { $, count, h, refill, tell } from "./dom.js";
import { command, drop, link, send, unsaved } from "./link.js";
import { on, store } from "./store.js";

let drawn;

function draw() {
  const changes = [...unsaved].filter(([, change]) => !change.passing);
  const stuck = changes.filter(([, change]) => change.error || (link.lost && change.queued));
  const trouble = link.lost || store.problem || stuck.length;
  const states = {
    Offline: link.lost,
    "Not saved": trouble,
    "Saving…": store.saving || changes.some(([, change]) => change.queued),
    Editing: changes.length,
    "Refining…": store.updating,
    Saved: true,
  };
  const state = Object.keys(states).find((name) => states[name]);
  $("saved").textContent = state;
  $("saved").className = trouble ? "error" : state === "Saved" ? "good" : "";
  for (const name of ["undo", "redo"]) {
    $(name).disabled = !store[name] || Boolean(link.lost);
    $(name).title = store[name] ?? "";
  }
  const summary = JSON.stringify([link.lost, store.problem, stuck]);
  if (summary === drawn) return;
  drawn = summary;
  const retry = h("button", { onclick: () => command("retry") }, "Try again");
  refill(
    $("alerts"),
    link.lost && h("p", null, h("strong", null, link.lost)),
    !link.lost &&
      store.problem &&
      h("p", null, h("strong", null, `${store.film.output} is not up to date.`), store.problem, retry),
    stuck.map(([id, change]) => unsavedChange(id, change)),
  );
}

function unsavedChange(id, { action, label, error }) {
  const again = () => {
    const before = store.rows.get(action.cue)?.texts[action.number]?.text;
    send(action.do === "text" ? { ...action, before } : action, label, id);
  };
  return h(
    "p",
    null,
    `Not saved${error ? ` (${error})` : " yet"}: ${label}`,
    action.text && h("q", null, action.text),
    error && h("button", { onclick: again }, "Save it"),
    h("button", { onclick: () => drop(id) }, "Discard"),
  );
}

on("link", draw);
on("news", ({ film, notice }) => {
  if (film) {
    document.title = `${film.name} · subtrans`;
    $("name").textContent = film.name;
    $("files").textContent = `→ ${film.output} · ${film.meta}`;
  } else if (notice?.length) tell(`${notice[1]}.`);
  draw();
});
on("saved", ({ action, label }) => {
  if (action.do === "text" || action.do === "retry") return;
  const what = { undo: `Undone: ${store.redo}`, redo: `Redone: ${store.undo}` }[action.do] ?? label;
  tell(store.changed.size ? `${what} · ${count(store.changed.size, "cue")} re-worded` : what);
});
on("refused", ({ id, change, error }) => {
  if (!change.passing) return;
  drop(id);
  tell(`Cannot ${change.label}: ${error.message}`, { error: true });
});
$("undo").onclick = () => command("undo");
$("redo").onclick = () => command("redo");
