// The list of cues by scene, which of them show, and which sentence is selected.

import { $, clock, fill, h, refill, tell } from "./dom.js";
import { drawRow } from "./row.js";
import { emit, inDoubt, on, overLimits, store } from "./store.js";

const FILTERS = {
  All: () => true,
  Doubts: inDoubt,
  "Too long": overLimits,
  Edited: (row) => row.texts.some((each) => each.edited),
  "Re-worded": (row) => store.changed.has(row.cue),
};
const BLOCK = 40; // rows that the browser lays out together, when they come into view

const list = $("lines");
const elements = new Map();
const waiting = new Set();
let timer;
let filter = "All";
let scenes = "";
/** The cues that show. One stays when an answer ends its match, so that the result can be seen. */
let visible = [];

export const cursor = { cue: undefined, part: 0 };
export const selectedRow = () => store.rows.get(cursor.cue);
export const selectedPart = () => selectedRow()?.parts[cursor.part];
export const rowElement = (cue) => elements.get(cue);

const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").replace(/\s+/g, " ").toLowerCase();

function matcher() {
  const [wanted, speaker] = [folded($("search").value.trim()), $("speaker").value];
  const speaks = ({ who }) => speaker === `name ${who?.speaker?.[0]}` || speaker === `voice ${who?.voice}`;
  const words = (row) => [...row.parts.map((part) => part.english), ...row.texts.map((each) => each.text)].join(" ");
  return (row) =>
    FILTERS[filter](row) &&
    (!speaker || row.parts.some(speaks)) &&
    (!wanted || wanted === String(row.cue + 1) || folded(words(row)).includes(wanted));
}

function arrange() {
  const blocks = [];
  let scene, block;
  for (const cue of visible) {
    const row = store.rows.get(cue);
    if (!block || block.childElementCount >= BLOCK) blocks.push((block = h("div.block")));
    if (row.scene !== scene)
      block.append(h("h2", null, `Scene ${row.scene}`, h("span", null, store.about[row.scene] ?? clock(row.start))));
    scene = row.scene;
    block.append(elements.get(cue));
  }
  fill(list, blocks);
  $("nothing").hidden = visible.length > 0;
}

function applyFilter() {
  const matches = matcher();
  visible = store.order.filter((cue) => matches(store.rows.get(cue)));
  arrange();
  drawFilters();
  if (visible.includes(cursor.cue)) select(cursor.cue, cursor.part, { quietly: true });
  else select(visible.find((cue) => cue > cursor.cue) ?? visible[0], 0, { quietly: true });
}

export function setFilter(name) {
  filter = name;
  applyFilter();
}

export function nextFilter(step) {
  const names = Object.keys(FILTERS);
  setFilter(names.at((names.indexOf(filter) + step) % names.length));
}

function drawFilters() {
  const rows = store.order.map((cue) => store.rows.get(cue));
  const button = ([name, test]) =>
    h(
      "button",
      { "aria-pressed": String(name === filter), onclick: () => setFilter(name) },
      name,
      h("span.dim", null, rows.filter(test).length.toLocaleString("en")),
    );
  refill($("filters"), Object.entries(FILTERS).map(button));
}

function drawSpeakers({ characters, voices }) {
  const chosen = $("speaker").value;
  fill(
    $("speaker"),
    new Option("Everyone", ""),
    characters.map(({ name }) => new Option(name, `name ${name}`)),
    voices.map(({ voice }) => new Option(`Voice ${voice}`, `voice ${voice}`)),
  ).value = chosen;
  if ($("speaker").selectedIndex < 0) $("speaker").value = "";
}

/** Draws a row again. The one that is being edited waits until that ends. */
export function redraw(cue) {
  const old = elements.get(cue);
  waiting.delete(cue);
  if (!store.rows.has(cue) || old?.querySelector("textarea")) return;
  elements.set(cue, drawRow(store.rows.get(cue)));
  old?.replaceWith(elements.get(cue));
  if (cue === cursor.cue) mark();
}

/** Draws the rows that are in view now, and the others a few at a time. */
function redrawMany(cues) {
  const isDue = (cue) => elements.get(cue)?.checkVisibility?.({ contentVisibilityAuto: true }) ?? true;
  const due = cues.filter(isDue);
  for (const cue of cues) waiting.add(cue);
  due.forEach(redraw);
  if (waiting.size) drawWaiting(50);
}

function drawWaiting(delay) {
  clearTimeout(timer);
  timer = setTimeout(() => {
    [...waiting].slice(0, 100).forEach(redraw);
    if (waiting.size) drawWaiting(0);
  }, delay);
}

function mark() {
  if (waiting.has(cursor.cue)) redraw(cursor.cue);
  for (const each of list.querySelectorAll(".selected")) each.classList.remove("selected");
  const element = elements.get(cursor.cue);
  if (element) {
    cursor.part = Math.min(cursor.part, selectedRow().parts.length - 1);
    element.classList.add("selected");
    element.querySelectorAll(".part")[cursor.part].classList.add("selected");
  }
  emit("marked");
}

/** Selects a sentence of a cue. Unless that is done `quietly`, the film goes there too. */
export function select(cue, part = 0, { quietly = false, block = "nearest" } = {}) {
  Object.assign(cursor, { cue, part });
  mark();
  elements.get(cue)?.scrollIntoView({ block });
  if (!quietly && cue !== undefined) emit("selected");
}

function aroundCursor() {
  const cues = new Set([...visible, cursor.cue]);
  return store.order.filter((cue) => cues.has(cue));
}

/** Moves by one sentence, or by several cues. */
export function move(step) {
  if (!selectedRow()) return;
  if (Math.abs(step) === 1 && selectedRow().parts[cursor.part + step]) return select(cursor.cue, cursor.part + step);
  const cues = aroundCursor();
  const cue = cues[Math.max(0, Math.min(cues.indexOf(cursor.cue) + step, cues.length - 1))];
  if (cue !== cursor.cue) select(cue, step === -1 ? store.rows.get(cue).parts.length - 1 : 0);
}

/** Goes to the next or the previous sentence in doubt, and round from the end to the start. */
export function nextDoubt(step) {
  const places = aroundCursor().flatMap((cue) => store.rows.get(cue).parts.map((_, part) => [cue, part]));
  const from = places.findIndex(([cue, part]) => cue === cursor.cue && part === cursor.part);
  for (let gone = 1; gone <= places.length; gone++) {
    const [cue, part] = places.at((from + gone * step) % places.length);
    const row = store.rows.get(cue);
    if (row.parts[part].flags.length || (!part && row.offered !== null)) return select(cue, part, { block: "center" });
  }
  tell("None of these lines is in doubt.");
}

/** Selects what is being said at this time, or was said last, even if the filter hides it. */
export function follow(time) {
  const row = store.rows.get(store.order.findLast((cue) => store.rows.get(cue).start <= time));
  if (!row) return;
  const part = row.parts.findLastIndex((each) => each.start <= time);
  if (row.cue !== cursor.cue || part !== cursor.part) select(row.cue, part, { quietly: true });
}

on("news", (news) => {
  if (news.people) drawSpeakers(news.people);
  redrawMany([...news.cues]);
  if (news.film) $("target").textContent = new Intl.DisplayNames("en", { type: "language" }).of(news.film.language);
  if (!news.cues.size && !news.order && !news.about) return;
  const now = store.order.map((cue) => store.rows.get(cue).scene).join();
  const stale = news.order || news.about || now !== scenes || filter === "Re-worded";
  const editing = list.querySelector("textarea");
  scenes = stale && editing ? "" : now;
  if (stale && !editing) applyFilter();
  else drawFilters();
});
on("link", (cue) => cue !== undefined && redraw(cue));

$("search").oninput = $("speaker").onchange = applyFilter;
$("next-doubt").onclick = () => nextDoubt(1);
