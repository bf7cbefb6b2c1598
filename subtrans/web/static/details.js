// Under the list: all that is known about the selected line, and where it comes from.

import { $, h, kbd, refill } from "./dom.js";
import { selectedPart } from "./lines.js";
import { askAddressee, askFormality, askSpeaker } from "./questions.js";
import { basis, person, standing } from "./row.js";
import { on } from "./store.js";

function item(key, name, onclick, [words, fact], tags = []) {
  const more = tags.filter(Boolean).map(([value]) => value);
  return h(
    "button",
    { onclick },
    kbd(key),
    h("span.dim", null, name),
    h(`b.${standing(fact)}`, null, words || "unknown"),
    h("span.dim", null, [...more, fact && basis(fact)].filter(Boolean).join(" · ")),
  );
}

on("marked", () => {
  const who = selectedPart()?.who;
  refill(
    $("details"),
    who && [
      item("S", "Speaker", askSpeaker, person(who, "speaker"), [who.speaker && who.speaker_gender]),
      item("A", "To", askAddressee, person(who, "addressee"), [who.addressee && who.addressee_gender]),
      item("F", "Formality", askFormality, [who.formality?.[0], who.formality]),
    ],
  );
});
