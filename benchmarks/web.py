"""How quickly `review --web` responds on a film of 1,601 cues that has been drafted, in headless Chromium.

    python benchmarks/web.py [--model NAME|DIR] [--tgt pl] [--height 1080] [--rounds 9]

It needs ../shared, Playwright, chromium and ffmpeg. The film is `own-boy`, with a test pattern for its video: H.264 at
6 Mbit/s with a key frame every 10 seconds, and 5.1 AC-3, in Matroska. Nobody speaks in it, so voices are switched off.
Times are from a key or a click to the next frame that shows its result. "Answers" mark a line's speaker, or change the
whole film's formality. A line is played after a jump to it, at once or a second later, and counts as playing when the
video has moved on.
"""

import argparse
import shutil
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from playwright.sync_api import sync_playwright

SHARED = Path(__file__).resolve().parents[2] / "shared"
TIMED = """([key, watched]) => new Promise((resolve) => {
  const video = document.querySelector("video");
  const shown = () => document.querySelector("#message").textContent;
  document.querySelector("#message").textContent = "";
  const started = performance.now();
  document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  const from = video.currentTime;
  const isDone = () => (watched === "video" ? video.currentTime > from + 0.01 && !video.seeking : shown());
  const painted = () => setTimeout(() => resolve(performance.now() - started));
  const check = () => (isDone() ? painted() : requestAnimationFrame(check));
  check();
})"""


def make_video(folder, height):
    sources = f"-f lavfi -i testsrc2=s={height * 16 // 9 // 2 * 2}x{height}:r=24000/1001:d=10.01 -f lavfi -i sine=d=10"
    codecs = "-ac 6 -c:a ac3 -c:v libx264 -preset veryfast -b:v 6M -g 240 -sc_threshold 0"
    for arguments in (f"{sources} {codecs} part.mkv", "-stream_loop 120 -i part.mkv -c copy video.mkv"):
        subprocess.run(["ffmpeg", "-v", "error", *arguments.split()], cwd=folder, check=True)


def jump(page, cue):
    page.evaluate("cue => import('./lines.js').then((lines) => lines.select(cue))", cue)


def rest(page):
    page.locator("#saved.good").wait_for()
    page.wait_for_timeout(1000)


def measure(page, rounds):
    """Each thing that is timed, with its milliseconds. Only the first 20 minutes have a video."""
    cues = iter(Random(0).sample(range(20, 280), 4 * rounds))
    for number in range(rounds):
        jump(page, next(cues))
        rest(page)
        yield "an answer about a line", page.evaluate(TIMED, ["1", "text"])
        jump(page, next(cues))
        yield "the next answer at once", page.evaluate(TIMED, ["2", "text"])
        rest(page)
        page.keyboard.press("f")
        yield "an answer about the whole film", page.evaluate(TIMED, ["3" if number % 2 else "4", "text"])
        started = time.perf_counter()
        for name, text in (("from then until the output has it", "Refining|Saved"), ("and has been updated", "Saved")):
            page.wait_for_function("text => document.querySelector('#saved').textContent.match(text)", arg=text)
            yield name, 1000 * (time.perf_counter() - started)
        for name, wait in (("a line playing, at once", 0), ("a line playing, a second later", 1000)):
            rest(page)
            jump(page, next(cues))
            page.wait_for_timeout(wait)
            yield name, page.evaluate(TIMED, ["p", "video"])
            page.keyboard.press(" ")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--model", default=str(SHARED / "models" / "standin-en-pl"))
    parser.add_argument("--tgt", default="pl")
    parser.add_argument("--height", type=int, default=1080)
    parser.add_argument("--rounds", type=int, default=9)
    arguments = parser.parse_args()
    subtrans = [sys.executable, "-m", "subtrans"]
    options = ["--tgt", arguments.tgt, "--model", arguments.model, "--media", "video.mkv", "--no-voices"]
    times = {}
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as driver:
        shutil.copy(SHARED / "data" / "films" / "own-boy.en.srt", Path(folder, "film.srt"))
        Path(folder, "film.meta.yaml").write_text("characters: {Quinn: female, Aaron: male}\n", encoding="utf-8")
        make_video(folder, arguments.height)
        subprocess.run([*subtrans, "translate", "film.srt", "-q", *options], cwd=folder, check=False)
        page = driver.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        started = time.perf_counter()
        command = [*subtrans, "review", "film.srt", *options, "--web", "--no-browser", "--port", "0"]
        with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
            try:
                address, opened = server.stdout.readline().strip(), time.perf_counter()
                page.goto(address)
                page.wait_for_function("() => document.querySelector('.row.selected')")
                times["usable, from the command"] = [1000 * (time.perf_counter() - started)]
                times["usable, from opening the page"] = [1000 * (time.perf_counter() - opened)]
                for name, milliseconds in measure(page, arguments.rounds):
                    times.setdefault(name, []).append(milliseconds)
            finally:
                server.send_signal(signal.SIGINT)
    print("| | Median, ms | Slowest, ms |\n|---|---|---|")
    for name, each in times.items():
        print(f"| {name} | {statistics.median(each):.0f} | {max(each):.0f} |")


if __name__ == "__main__":
    main()
