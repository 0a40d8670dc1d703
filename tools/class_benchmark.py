#!/usr/bin/python3
"""Grades a generated class twice, and prints the time and memory that it took.

    tools/class_benchmark.py --students 600
    tools/class_benchmark.py --students 600 6000 --quick --browser
    tools/class_benchmark.py --students 600 6000 --one-game --browser

The class is a Canvas zip of Python programs, no two with the same bytes. They are right or wrong in the
shares that MIX gives. Memory is the peak of fourcheck's own process; students' programs have their own limit.
"""
import argparse
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
import zipfile
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT / "tests" / "e2e"))
sys.dont_write_bytecode = True

from classroom import GAPS_WIN, NO_COMPILE, OUT_OF_BOUNDS, RIGHT, WORDING, changed  # type: ignore # noqa: E402

# Programs, each with its share of 40 students. A little over half have a logic error, as in real classes.
MIX: list[tuple[str, int]] = [
    (RIGHT, 10),
    (WORDING, 4),
    (changed('print("Player 2: o")\n    print()', 'print("Player 2: o")'), 3),
    (GAPS_WIN, 7),
    (OUT_OF_BOUNDS, 5),
    (changed("chip * 4 in across", "chip * 4 in across[:column + 1] or chip * 4 in across[column:]"), 3),
    (changed('print("Draw. Nobody wins.")', "input()"), 3),
    (changed("for level in range(len(board))", "for level in range(len(board) - 1)"), 2),
    (changed("if check_if_winner(", "if turn + 1 < height * length and check_if_winner("), 2),
    (NO_COMPILE, 1),
]
ONE_GAME_LAB = "name: one-game\nextends: connect-four\ncases: null\nrubric: {functions: null}\n"
ONE_GAME = "group: wins\nrows: 4\ncolumns: 4\nmoves: [0, 0, 1, 1, 2, 2, 3]\n"
REVIEWING = {"comment/a": {"text": "Name this.", "file": "0", "line": "1"}, "reviewed": {"done": "yes"}}
STOPWATCH = """
localStorage.setItem("fourcheck-who", "TA");
const paintedWhen = isDone => new Promise(resolve => new MutationObserver((_, observer) => {
  if (!isDone()) return;
  observer.disconnect();
  requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
}).observe(document, {subtree: true, childList: true, attributes: true}));
window.opened = paintedWhen(() => document.querySelector(".overview"));
window.timeKey = async key => {
  const shown = () => document.querySelector("#view").dataset.student;
  const [before, start] = [shown(), performance.now()];
  const painted = paintedWhen(() => shown() !== before);
  document.body.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
  return await painted - start;
};
"""


@dataclass
class Run:
    seconds: float
    megabytes: float


def write_download(path: Path, students: int) -> None:
    programs = [program for program, share in MIX for _ in range(share)]
    chosen = [programs[number % len(programs)] for number in range(students)]
    random.Random(0).shuffle(chosen)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as download:
        for number, program in enumerate(chosen, 1):
            name = f"student{number}{'_LATE' if number % 25 == 0 else ''}_{1000 + number}_{number}_connect_four.py"
            download.writestr(name, f"STUDENT = {number}\n{program}")


def peak_megabytes(process: int) -> float:
    lines = Path(f"/proc/{process}/status").read_text().splitlines()
    return max((int(line.split()[1]) / 1024 for line in lines if line.startswith("VmHWM")), default=0.0)


def measure(command: list[str], cache: Path) -> Run:
    start = time.monotonic()
    megabytes = 0.0
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, env={**os.environ, "FOURCHECK_CACHE": str(cache)}) as run:
        while run.poll() is None:
            megabytes = max(megabytes, peak_megabytes(run.pid))
            time.sleep(0.01)
    if run.returncode != 0:
        sys.exit(f"fourcheck exited with status {run.returncode}")
    return Run(time.monotonic() - start, megabytes)


def time_dashboard(page: Path) -> str:
    from browser import Browser, start_chromium  # type: ignore

    timed = "const start = performance.now(); {}; document.body.offsetHeight; return performance.now() - start"
    search = "const box = document.querySelector('#search'); box.value = '12'; box.dispatchEvent(new Event('input'))"
    driver = start_chromium()
    try:
        browser = Browser(driver).open(page)
        loaded = browser.run("return performance.getEntriesByType('navigation')[0].loadEventEnd")
        sort = browser.run(timed.format("document.querySelector('[data-sort=id]').click()"))
        found = browser.run(timed.format(search))
        return f"opens in {loaded:.0f} ms, sorts in {sort:.0f} ms, searches in {found:.0f} ms"
    finally:
        driver.quit()


def spread(times: list[float]) -> str:
    return f"{statistics.median(times):.0f} ms (slowest of {len(times)}: {max(times):.0f})"


def time_review(fourcheck: Path, out: Path, students: int) -> str:
    """Times the page for a class that is half reviewed. Each time runs until the browser has painted."""
    from browser import Browser, start_chromium
    from review_page import Review  # type: ignore

    with Review(out, program=fourcheck) as review:
        for line in review.get("class")["students"][::2]:
            student = review.get(f"student/{line['key']}")
            for key, values in REVIEWING.items():
                edit = {"student": line["key"], "key": key, "values": values, "files": student["files"], "replaces": []}
                status, text = review.request("change", json.dumps({"who": "TA", "edits": [edit]}))
                assert status == 200, text
    start = time.monotonic()
    with Review(out, program=fourcheck) as review:
        started = time.monotonic() - start
        driver = start_chromium()
        try:
            driver.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": STOPWATCH})
            browser = Browser(driver).open(review.address, width=1400, height=900)
            opened = browser.run("return opened")
            moves = [browser.run("return timeKey('j')") for _ in range(1 + students // 4)]
            browser.find("#which").send_keys("Not reviewed")
            marks = [browser.run("return timeKey('r')") for _ in range(1 + students // 8)]
        finally:
            driver.quit()
    return (f"starts in {1000 * started:.0f} ms, opens in {opened:.0f} ms; "
            f"next student in {spread(moves)}; marked reviewed and on in {spread(marks)}")


def depth_options(arguments: argparse.Namespace, folder: Path) -> list[str]:
    if not arguments.one_game:
        return ["--lab", "connect-four", *(["--quick"] if arguments.quick else [])]
    (folder / "lab.yaml").write_text(ONE_GAME_LAB)
    (folder / "game.yaml").write_text(ONE_GAME)
    return ["--lab", str(folder / "lab.yaml"), "--cases", str(folder / "game.yaml")]


def benchmark(students: int, arguments: argparse.Namespace, folder: Path) -> float:
    """Returns the seconds that one student took."""
    download, out = folder / "submissions.zip", folder / "results"
    write_download(download, students)
    command = [str(arguments.fourcheck), "grade", str(download), "--out", str(out), "--late-penalty", "10",
               *depth_options(arguments, folder)]
    load = os.getloadavg()[0]
    first, again = measure(command, folder / "cache"), measure(command, folder / "cache")
    graded = json.loads((out / "class.json").read_text())["submissions"]
    games = sum(json.loads((out / student["report"]).read_text())["games_played"] for student in graded)

    print(f"{len(graded)} students, {games:,} games, {len(os.sched_getaffinity(0))} cores; "
          f"load average {load:.1f} before and {os.getloadavg()[0]:.1f} after")
    print("  verdicts:  " + ", ".join(f"{count} {verdict}" for verdict, count in
                                      Counter(student["verdict"] for student in graded).most_common()))
    print(f"  first run: {first.seconds:.1f} s, {1000 * first.seconds / students:.0f} ms a student, "
          f"{first.megabytes:.0f} MB")
    print(f"  rerun:     {again.seconds:.2f} s, {again.seconds / first.seconds:.2%} of the first, "
          f"{again.megabytes:.0f} MB")
    if arguments.browser:
        page = out / "index.html"
        print(f"  dashboard: {page.stat().st_size / 2**20:.1f} MB, {time_dashboard(page)}")
        print(f"  review:    {time_review(arguments.fourcheck, out, students)}")
    return first.seconds / students


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--students", type=int, nargs="+", default=[600], metavar="N", help="one or more class sizes")
    parser.add_argument("--quick", action="store_true", help="play the written cases only")
    parser.add_argument("--one-game", action="store_true",
                        help="play one game and call no function, to show how the bookkeeping grows")
    parser.add_argument("--browser", action="store_true", help="also time the staff's two pages in Chromium")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="work in this new folder, and leave it")
    parser.add_argument("--fourcheck", type=Path, default=ROOT / "build" / "fourcheck", metavar="PROGRAM")
    arguments = parser.parse_args()

    each = []
    with tempfile.TemporaryDirectory() as scratch:
        for students in arguments.students:
            folder = (arguments.keep or Path(scratch)) / str(students)
            folder.mkdir(parents=True)
            each.append(benchmark(students, arguments, folder))
    if len(each) > 1:
        print(f"A student in the last class takes {each[-1] / each[0]:.2f} times as long as one in the first.")


if __name__ == "__main__":
    main()
