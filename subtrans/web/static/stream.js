// Feeding the video element with clips that the server makes as they are needed.

const AHEAD = 8; // seconds that are fetched before they are due
const CLIP = 20;
const SCRUB = 80; // milliseconds before a clip that replaces another is asked for, as it may be replaced in turn
const KEPT = 120; // seconds on either side that stay in memory

const done = (buffer) => new Promise((resolve) => buffer.addEventListener("updateend", resolve, { once: true }));

export class Stream {
  constructor(video, type, seconds, onerror) {
    Object.assign(this, { video, seconds: Math.ceil(seconds), onerror, source: new MediaSource() });
    video.src = URL.createObjectURL(this.source);
    this.work = new Promise((resolve) => this.source.addEventListener("sourceopen", resolve, { once: true })).then(
      () => {
        this.source.duration = this.seconds;
        this.buffer = this.source.addSourceBuffer(type);
      },
    );
  }

  ranges() {
    const { buffered } = this.video;
    return Array.from({ length: buffered.length }, (_, at) => [buffered.start(at), buffered.end(at)]);
  }

  /** Makes sure that the film from `time` is on its way: up to `until`, or for a while if it is playing on. */
  need(time, until) {
    const ranges = this.ranges();
    const have = ranges.find(([start, end]) => start <= time + 0.05 && time < end)?.[1];
    const { loading } = this;
    if (loading && loading.from <= (have ?? time) + 0.5 && time < loading.to && (have || time < loading.from + 1.5))
      return;
    const wanted = Math.min(until ?? time + AHEAD, this.seconds);
    if (have >= wanted - 0.1) return;
    const from = Math.floor(have ? have + 0.1 : time);
    const next = ranges.find(([start]) => start > from + 0.5)?.[0] ?? this.seconds;
    const to = Math.min(until ? Math.ceil(until) : from + CLIP, from + CLIP, Math.round(next));
    if (to <= from) return;
    loading?.controller.abort();
    const clip = (this.loading = { from, to, controller: new AbortController() });
    const rest = loading && new Promise((resolve) => setTimeout(resolve, SCRUB));
    this.work = Promise.all([this.work, rest]).then(() => this.load(clip));
  }

  async load(clip) {
    const { buffer } = this;
    const { signal } = clip.controller;
    try {
      const response = await fetch(`clip?from=${clip.from}&seconds=${clip.to - clip.from}`, { signal });
      if (!response.ok) throw new Error((await response.json()).error);
      const { currentTime } = this.video;
      for (const [start, end] of this.ranges()) {
        const far = [
          [start, Math.min(end, currentTime - KEPT)],
          [Math.max(start, currentTime + KEPT), end],
        ];
        for (const [from, to] of far.filter(([from, to]) => from < to)) {
          buffer.remove(from, to);
          await done(buffer);
        }
      }
      buffer.abort();
      buffer.timestampOffset = clip.from;
      const reader = response.body.getReader();
      for (let part; !(part = await reader.read()).done;) {
        buffer.appendBuffer(part.value);
        await done(buffer);
      }
    } catch (error) {
      if (!signal.aborted) this.onerror(error);
    }
    if (this.loading === clip) this.loading = null;
  }
}
