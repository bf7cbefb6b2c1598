// The film, with the translation over it.

import { $, clock, tell } from "./dom.js";
import { follow, selectedPart, selectedRow } from "./lines.js";
import { Stream } from "./stream.js";
import { emit, inDoubt, on, store } from "./store.js";

const LEAD = 0.15; // seconds played before and after a line, whose subtitle is seldom timed exactly
const video = $("video");
let stream, stopAt, looking, typed;
let length = 0;
/** Whether the picture is where the selection put it, so that the caption is the selected cue's. */
let atSelection = true;

const now = () => video.currentTime * 1000;
const hasMedia = () => stream ?? tell("To watch or hear the film, start review with --media FILE.");

function goTo(time, until) {
  time = Math.max(0, Math.min(time, length - 0.2));
  video.currentTime = time;
  stream.need(time, until);
}

function play(until) {
  clearTimeout(looking);
  stopAt = until;
  atSelection = false;
  video.play().catch(() => {}); // a pause may come before it starts
}

/** Plays from one time to another, in milliseconds. */
export function playSpan(start, end) {
  if (!hasMedia()) return;
  goTo(start / 1000 - LEAD, end / 1000 + 1);
  play(end / 1000 + LEAD);
}

export function playLine() {
  if (selectedRow()) playSpan(selectedRow().start, selectedRow().end);
}

export function toggle() {
  if (!hasMedia()) return;
  if (!video.paused) return video.pause();
  if (atSelection && selectedPart()) goTo(selectedPart().start / 1000 - LEAD);
  else stream.need(video.currentTime);
  play();
}

function seek(seconds) {
  atSelection = false;
  stopAt = undefined;
  if (stream) goTo(seconds, video.paused ? seconds + 1 : undefined);
  follow(seconds * 1000);
}

export const skip = (seconds) => hasMedia() && seek(video.currentTime + seconds);

function draw() {
  const time = atSelection ? (selectedPart()?.start ?? 0) : now();
  const showing = (cue) => store.rows.get(cue).texts.filter(({ start, end }) => start <= time && time < end);
  const texts = atSelection || !stream ? (selectedRow()?.texts ?? []) : store.order.flatMap(showing);
  const caption = typed ?? texts.map((each) => each.text).join("\n");
  if ($("caption").textContent !== caption) $("caption").textContent = caption;
  $("clock").value = clock(time);
  if (stream || !$("seek").matches(":active")) $("seek").value = (stream ? time : (selectedPart()?.start ?? 0)) / 1000;
}

/** Runs while the film plays. A timer does this, since a hidden tab draws no frames. */
function tick() {
  if (video.paused) return;
  if (video.currentTime >= Math.min(stopAt ?? Infinity, length - 0.2)) {
    video.pause();
    atSelection = Boolean(selectedRow()) && Math.abs(selectedRow().end - now()) < 1000;
    return draw();
  }
  stream.need(video.currentTime, stopAt && stopAt + 1);
  if (!stopAt && !document.querySelector("#lines textarea, dialog[open]")) follow(now());
  draw();
}

function drawMarks() {
  const [canvas, context] = [$("marks"), $("marks").getContext("2d")];
  context.clearRect(0, 0, canvas.width, 1);
  const scale = canvas.width / length / 1000;
  for (const row of store.order.map((cue) => store.rows.get(cue))) {
    context.fillStyle = inDoubt(row) ? "#d9962b" : "#8892a066";
    context.fillRect(row.start * scale, 0, Math.max((row.end - row.start) * scale, 1), 1);
  }
}

function start({ media, language }) {
  length = Math.max(
    media?.seconds ?? 0,
    store.order.reduce((last, cue) => Math.max(last, store.rows.get(cue).end / 1000 + 1), 1),
  );
  $("seek").max = length;
  $("length").textContent = clock(length * 1000);
  $("caption").lang = language;
  const playable = media && window.MediaSource?.isTypeSupported(media.type);
  $("player").className = playable && media.picture ? "picture" : "";
  $("no-picture").textContent = !media
    ? "No film: name it with --media"
    : playable
      ? "Sound only"
      : "This browser cannot play WebM streams";
  $("play").disabled = !playable;
  if (!playable) return;
  const failed = (error) => {
    video.pause();
    tell(`Cannot play the film: ${(video.error ?? error).message}`, { error: true });
    if (video.error) stream = new Stream(video, media.type, length, failed); // the element takes no more from the old one
  };
  video.onerror = () => video.error && failed();
  stream = new Stream(video, media.type, length, failed);
  setInterval(tick, 40);
  emit("selected");
}

on("news", ({ film, cues }) => {
  if (film) start(film);
  if (cues.size) drawMarks();
  draw();
});
on("marked", draw);
on("typing", (text) => {
  typed = text;
  draw();
});
on("selected", () => {
  const [row, part] = [selectedRow(), selectedPart()];
  clearTimeout(looking);
  if (stream && !video.paused && !stopAt) return goTo(part.start / 1000);
  video.pause();
  atSelection = true;
  draw();
  if (!stream || !row) return;
  looking = setTimeout(() => {
    // fetch the line now, so that it plays at once
    stream.need(Math.max(row.start / 1000 - LEAD, 0), row.end / 1000 + 1);
    video.currentTime = Math.min(part.start / 1000 + 0.2, length);
  }, 120);
});

video.onplay = video.onpause = () => $("play").classList.toggle("playing", !video.paused);
$("play").onclick = $("screen").onclick = toggle;
$("seek").oninput = () => seek(Number($("seek").value));
