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

    connection = host.Connection(host.CALL_ERRORS_LIMIT if task == "call" else host.ERRORS_LIMIT)
    submission.import_libraries()
    if speed == "shared":
        shared.watch_for_floods()
        shared.refuse_real_commands()
        if task == "call":
            caller = calls.Caller(submission)
            connection.serve(lambda request, _: caller.answer(request), resource.RUSAGE_SELF)
        connection.serve(lambda typed, _: shared.play(submission, typed), resource.RUSAGE_SELF)
    # Even a fresh call forks, which gives the function real streams.
    if task == "call":
        forker = host.Forker(connection, calls.Caller(submission).answer_on_real_streams)
    else:
        forker = host.Forker(connection, lambda record: own_process.end_fork(own_process.play(submission, record)))
    if speed == "forked":
        host.adopt_orphans()
    connection.serve(forker.answer, resource.RUSAGE_CHILDREN if speed == "forked" else None)


def load(build: str, source: str, file: str, task: str, speed: str) -> Submission:
    if task == "trace":
        from .trace import TracedSubmission
        return TracedSubmission(build, source, file)
    variant = "observed" if task == "observe" else "stoppable" if task == "call" or speed == "shared" else "plain"
    return Submission(build, source, file, variant)


def main(build: str, source: str, main_file: str, entry: str, *arguments: str) -> None:
    task, speed = os.environ.pop("FOURCHECK_TASK"), os.environ.pop("FOURCHECK_SPEED")
    is_sequence = os.environ.pop("FOURCHECK_SEQUENCE", None)
    submission = load(build, source, entry if task == "call" or is_sequence else main_file, task, speed)
    sys.argv += arguments
    if task == "observe":
        observe.install()
    send(note("started"))
    if is_sequence:
        from .calls import Caller
        if task == "trace":
            from .trace import enter
            sys.settrace(enter)
        Caller(submission).answer_on_real_streams(lambda notes: os.write(2, notes))
    if task == "call" or speed != "fresh":
        serve(submission, task, speed)
    sys.exit(own_process.play(submission, lambda read: send(read.decode())))
