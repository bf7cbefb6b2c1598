// Starts the page, and gives the list its mouse.

import "./status.js";
import "./details.js";
import "./keys.js";
import { $ } from "./dom.js";
import { edit } from "./editor.js";
import { select } from "./lines.js";
import { connect } from "./link.js";
import { playLine } from "./player.js";
import { askAddressee, askFormality, askSpeaker } from "./questions.js";
import { store } from "./store.js";

const QUESTIONS = { speaker: askSpeaker, addressee: askAddressee, formality: askFormality };

/** How many characters of an element come before the place that was clicked. */
function clickedPlace(element) {
  const { anchorNode, anchorOffset } = getSelection();
  if (!element.contains(anchorNode)) return undefined;
  const range = new Range();
  range.setStart(element, 0);
  range.setEnd(anchorNode, anchorOffset);
  return range.toString().length;
}

$("lines").onclick = ({ target }) => {
  const data = (name) => target.closest(`[data-${name}]`)?.dataset[name];
  if (data("cue") === undefined || target.matches("textarea")) return;
  select(Number(data("cue")), Number(data("part") ?? 0));
  if (!getSelection().isCollapsed) return; // words were selected, perhaps for the glossary
  if (data("ask")) QUESTIONS[data("ask")]();
  else if (target.closest(".text")) edit(Number(data("number")), clickedPlace(target.closest(".text")));
  else if (store.film.media) playLine();
};

$("lines").focus();
connect();
