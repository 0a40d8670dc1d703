"""Runs `fourcheck check` on a source, with fourcheck's helpers built but the source itself in no cache."""
import json
import os
import resource
import shutil
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Optional

from .model import Program

Report = dict[str, Any]


@dataclass(frozen=True)
class Run:
    report: Report
    seconds: float
    cpu_seconds: float


def cpu_seconds_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def patched(program: Program, source: str, diff: str) -> Optional[str]:
    """The source after `patch -p1`, if the diff applies exactly."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / program.path.name
        file.write_text(source)
        done = subprocess.run(["patch", "-p1", "--force", "--fuzz=0"], cwd=folder, input=diff, text=True,
                              capture_output=True)
        return file.read_text() if done.returncode == 0 and file.exists() else None


class Checker:
    def __init__(self, fourcheck: Path, scratch: Path) -> None:
        self.fourcheck = fourcheck
        self.scratch = scratch
        self.warm_cache = scratch / "cache"
        self.warm_cache.mkdir(mode=0o700)

    def warm_up(self, program: Program, failing_source: str, *options: str) -> None:
        """Builds the helpers for a language. The added line keeps this source apart from those that are timed."""
        self.run(program, failing_source + "\n", program.lab, self.warm_cache, options)

    def check(self, program: Program, source: str, *options: str, hints: bool = True) -> Run:
        with tempfile.TemporaryDirectory(dir=self.scratch) as name:
            cache, spec = Path(name) / "cache", Path(name) / "lab.yaml"
            shutil.copytree(self.warm_cache, cache, copy_function=os.link)
            spec.write_text(f"name: no-hints\nextends: {program.lab}\ngrading: {{hints: false}}\n")
            return self.run(program, source, program.lab if hints else str(spec), cache, options)

    def run(self, program: Program, source: str, lab: str, cache: Path, options: tuple[str, ...]) -> Run:
        with tempfile.TemporaryDirectory(dir=self.scratch) as folder:
            (Path(folder) / program.path.name).write_text(source)
            started, cpu_before = time.monotonic(), cpu_seconds_of_children()
            done = subprocess.run([self.fourcheck, "check", folder, "--lab", lab, "--json", "-", *options],
                                  capture_output=True, text=True, env={**os.environ, "FOURCHECK_CACHE": str(cache)})
            seconds, cpu_seconds = time.monotonic() - started, cpu_seconds_of_children() - cpu_before
        if done.returncode not in (0, 1):
            raise SystemExit(f"fourcheck could not check a form of {program.name} (status {done.returncode}): "
                             f"{done.stderr or done.stdout}")
        return Run(json.loads(done.stdout), seconds, cpu_seconds)
