"""What else the machine is doing changes no report, and fourcheck takes no more of it than --jobs allows."""
import json
import os
import signal
import time
from contextlib import suppress
from pathlib import Path

from machines import machine_fixture  # noqa: F401
from tiny_lab import Lab
from tiny_programs import BLOCK, Program


def descendants(pid):
    children = []
    with suppress(OSError):
        for task in Path(f"/proc/{pid}/task").iterdir():
            children += map(int, (task / "children").read_text().split())
    return [found for child in children for found in (child, *descendants(child))]


def with_part(process, file, part):
    """The descendants that have `part` in this file of theirs under /proc."""
    found = []
    for pid in descendants(process.pid):
        with suppress(OSError):
            found += [pid] * (part in Path(f"/proc/{pid}/{file}").read_text())
    return found


def test_a_paused_host_keeps_its_speed(machine):
    # Enough work that even a fast machine is still playing at the fourth pause.
    program = Program("python", start="for _ in range(3000000): pass")
    arguments = Lab(machine.folder).arguments(program, limits={"cpu_seconds": 1, "wall_seconds": 1})
    pauses = 0
    with machine.start("check", *arguments, "--games", 500, "--json", "-") as process:
        while pauses < 4 and process.poll() is None:
            time.sleep(0.2)
            for host in with_part(process, "environ", "FOURCHECK_SPEED=shared")[-1:]:
                os.kill(host, signal.SIGSTOP)
                time.sleep(1)
                with suppress(ProcessLookupError):
                    os.kill(host, signal.SIGCONT)
                pauses += 1
        report = json.loads(process.communicate(timeout=600)[0])
    assert (pauses, report["verdict"], report["speed"]) == (4, "pass", "shared")


def test_jobs_bounds_the_programs_that_run_at_once(machine):
    # It takes a name for as long as it waits, in games and in calls alike.
    wait = f"named(b'waiting'); {BLOCK['python'].format(0.05)}; named(b'python')"
    program = Program("python", top="import ctypes\nnamed = lambda name: ctypes.CDLL(None).prctl(15, name)",
                      start=wait, edits={"def print_board(board):\n": f"def print_board(board):\n    {wait}\n"})
    *arguments, _ = Lab(machine.folder).arguments(program, games=[[0], [1], [2], [3]], rubric={})
    most = {}
    for jobs in 1, 2:
        with machine.start("check", *arguments, jobs, "--quick") as process:
            while process.poll() is None:
                most[jobs] = max(most.get(jobs, 0), len(with_part(process, "comm", "waiting")))
                time.sleep(0.01)
    assert most == {1: 1, 2: 2}
