// Editing a cue's translation in place.

import { $, fill, h, tell } from "./dom.js";
import { redraw, rowElement, selectedRow } from "./lines.js";
import { drop, keep, measure, send, unsaved } from "./link.js";
import { meter, textId } from "./row.js";
import { emit, store } from "./store.js";

const about = (row, number) => ({ do: "text", cue: row.cue, key: row.key, number, before: row.texts[number].text });

/** Opens the editor. Enter or leaving it saves the text, and Escape discards what was typed. */
export function edit(number = 0, caret = undefined) {
  const row = selectedRow();
  const wording = row && rowElement(row.cue).querySelector(`[data-number="${number}"]`);
  if (!wording?.querySelector(".text")) return;
  const [id, label] = [textId(row, number), `cue ${row.cue + 1}`];
  const earlier = unsaved.get(id);
  const area = h("textarea", {
    lang: store.film.language,
    rows: 2,
    maxlength: 2000,
    "aria-label": `Translation of ${label}`,
  });
  const opening = (area.value = earlier?.action.text ?? row.texts[number].text);
  const before = earlier?.queued ? opening : row.texts[number].text;
  const action = () => ({ ...about(row, number), before, text: area.value });
  let closed = false;

  function close(save) {
    if (closed) return;
    closed = true;
    area.remove();
    if (save && area.value !== opening) send(action(), label, id);
    else if (earlier?.error) keep(id, earlier);
    else if (earlier && unsaved.has(id)) send(earlier.action, label, id);
    else drop(id);
    redraw(row.cue);
    emit("typing", null);
  }

  area.oninput = async () => {
    const sent = action();
    keep(id, { action: sent, label, time: Date.now() });
    emit("typing", sent.text);
    const found = await measure(sent).catch(() => null);
    if (area.value === sent.text) fill(wording.querySelector(".meter"), found && meter(found));
  };
  area.onkeydown = (event) => {
    if (event.isComposing || !(event.key === "Escape" || (event.key === "Enter" && !event.shiftKey))) return;
    event.preventDefault();
    event.stopPropagation();
    close(event.key === "Enter");
    $("lines").focus();
    if (event.key === "Enter" && row.texts[number + 1]) edit(number + 1);
  };
  area.onblur = () => document.hasFocus() && close(true);
  wording.querySelector(".text").replaceWith(area);
  area.focus();
  area.selectionStart = area.selectionEnd = caret ?? opening.length;
}

/** Gives up a hand edit for subtrans's own translation. */
export function restore() {
  const row = selectedRow();
  if (row?.texts.length !== 1 || !row.texts[0].edited) return tell("This cue has no edit to give up.");
  send({ ...about(row, 0), text: null }, `cue ${row.cue + 1}: subtrans's wording`);
}
