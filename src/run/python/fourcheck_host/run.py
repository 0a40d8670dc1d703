"""Starts what fourcheck asked for, in FOURCHECK_TASK and FOURCHECK_SPEED."""
from __future__ import annotations

import os
import sys

from . import observe, own_process
from .notes import note, send
from .submission import Submission


def serve(submission: Submission, task: str, speed: str) -> None:
    import resource

    from . import calls, host, shared

    connection = host.Connection()
    submission.import_libraries()
    if task == "call":
        caller = calls.Caller(submission)
        if speed != "forked":
            memory = resource.RUSAGE_SELF if speed == "shared" else None
            connection.serve(lambda request, _: caller.answer(request), memory)

        def call_in_fork() -> None:
            with open(0, "rb", closefd=False) as request:
                reply = caller.answer(request.read())
            os.write(1, reply[0])
            os.write(2, reply[1])
            os._exit(0)
        forker = host.Forker(connection, call_in_fork)
    elif speed == "shared":
        shared.watch_for_floods()
        connection.serve(lambda typed, _: shared.play(submission, typed), resource.RUSAGE_SELF)
    else:
        forker = host.Forker(connection, lambda: own_process.end_fork(own_process.play(submission, False)))
    connection.serve(forker.answer, resource.RUSAGE_CHILDREN)


def main(build: str, source: str, main_file: str, entry: str) -> None:
    task, speed = os.environ.pop("FOURCHECK_TASK"), os.environ.pop("FOURCHECK_SPEED")
    variant = "observed" if task == "observe" else "stoppable" if task == "call" or speed == "shared" else "plain"
    submission = Submission(build, source, entry if task == "call" else main_file, variant)
    if task == "observe":
        observe.install()
    send(note("started"))
    if task == "call" or speed != "fresh":
        serve(submission, task, speed)
    sys.exit(own_process.play(submission, True))
