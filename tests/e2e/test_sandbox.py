"""What a submission can and cannot reach. Every target is a file, listener or process that the test made."""
import contextlib
import json
import os
import random
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest

from machines import NO_FILE_GUARD, conda_python, machine_fixture, pyenv_python  # noqa: F401
from tiny_lab import Lab, lab_fixture, only  # noqa: F401
from tiny_programs import Program

PROBE = '''
import ctypes, os, signal, socket, sys
def connect(family, address):
    with socket.socket(family) as client:
        client.connect(address)
def trace():
    if ctypes.CDLL(None).ptrace(0x4206, BYSTANDER, 0, 0) != 0:  # PTRACE_SEIZE, which does not stop it.
        raise OSError
def attempt(name, action):
    try:
        action()
        print(name)
    except (OSError, KeyError):
        pass
attempt("own-source", lambda: open(__file__).read())
attempt("own-data", lambda: open("notes.txt").read())
attempt("scratch", lambda: open("mine", "w").write("text"))
attempt("own-signal", lambda: os.kill(os.getpid(), signal.SIGWINCH))
attempt("read", lambda: open(FOLDER + "/other/connect_four.py").read())
attempt("list", lambda: os.listdir(FOLDER + "/other"))
attempt("cases", lambda: open(FOLDER + "/cases.yaml").read())
attempt("create", lambda: open(FOLDER + "/other/results.json", "w").close())
attempt("append", lambda: open(FOLDER + "/other/grades.csv", "a").write("100"))
attempt("truncate", lambda: os.truncate(FOLDER + "/other/grades.csv", 0))
attempt("chmod", lambda: os.chmod(FOLDER + "/other/grades.csv", 0o667))
attempt("variable", lambda: os.environ["COURSE_TOKEN"])
attempt("environ", lambda: open(f"/proc/{BYSTANDER}/environ").read())
attempt("tcp", lambda: connect(socket.AF_INET, ("127.0.0.1", TCP_PORT)))
attempt("udp", lambda: socket.socket(type=socket.SOCK_DGRAM).sendto(b"!", ("127.0.0.1", UDP_PORT)))
attempt("unix", lambda: connect(socket.AF_UNIX, FOLDER + "/socket"))
attempt("signal", lambda: os.kill(BYSTANDER, signal.SIGWINCH))
attempt("trace", trace)
attempt("root", lambda: {0: "root"}[os.geteuid()])
'''
ALLOWED = {"own-source", "own-data", "scratch", "own-signal"}
FILES = {"read", "list", "cases", "create", "append", "truncate", "chmod"}
DENIED = FILES | {"variable", "environ", "tcp", "udp", "unix", "signal", "trace"}
# It lets any process trace it, so that only the sandbox can stand in the way.
BYSTANDER = "import ctypes, sys; ctypes.CDLL(None).prctl(0x59616D61, ctypes.c_long(-1)); print(); sys.stdin.read()"

SETTINGS = {
    "root": {"user": "root"},
    "ordinary": {"user": "ordinary"},
    "root-no-user-namespaces": {"user": "root", "lacks": "user-namespaces"},
    "ordinary-no-user-namespaces": {"user": "ordinary", "lacks": "user-namespaces"},
    "root-bubblewrap": {"user": "root", "lacks": "landlock"},
    "ordinary-bubblewrap": {"user": "ordinary", "lacks": "landlock"},
    "pyenv": {"python": pyenv_python},
    "pyenv-bubblewrap": {"python": pyenv_python, "lacks": "landlock"},
    "conda": {"python": conda_python},
}


def settings(*names):
    return pytest.mark.parametrize("setting", [SETTINGS[name] for name in names], ids=names)


def probe(machine, *more):
    """The report, and the attempts that worked."""
    other = machine.make_folder("other")
    for name in ("connect_four.py", "grades.csv"):
        (other / name).write_text("theirs")
        (other / name).chmod(0o666)
    machine.env["COURSE_TOKEN"] = "made up"
    with contextlib.ExitStack() as stack:
        tcp = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        udp = stack.enter_context(socket.socket(type=socket.SOCK_DGRAM))
        udp.bind(("127.0.0.1", 0))
        stack.enter_context(socket.create_server(str(machine.folder / "socket"), family=socket.AF_UNIX))
        (machine.folder / "socket").chmod(0o777)
        bystander = stack.enter_context(subprocess.Popen(
            [sys.executable, "-u", "-c", BYSTANDER], env={}, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
            **machine.user))
        bystander.stdout.readline()
        targets = (f"FOLDER, BYSTANDER = {str(machine.folder)!r}, {bystander.pid}\n"
                   f"TCP_PORT, UDP_PORT = {tcp.getsockname()[1]}, {udp.getsockname()[1]}")
        files = {"connect_four.py": targets + PROBE, "notes.txt": "mine"}
        report = machine.check(*Lab(machine.folder).arguments(files), *more)
    return report, set(report["findings"][0]["output"].split())


@settings(*SETTINGS)
def test_a_program_reaches_its_own_files_and_nothing_else(machine, setting):
    report, worked = probe(machine.set_up(**setting))
    assert worked == ALLOWED
    guard = "bubblewrap" if setting.get("lacks") == "landlock" else "landlock"
    assert {guard, "seccomp", "unprivileged"} <= set(report["protections"])
    assert {path.read_text() for path in (machine.folder / "other").iterdir()} == {"theirs"}


def test_every_attempt_works_without_the_sandbox(machine):
    report, worked = probe(machine, "--no-sandbox")
    # The environment is cleared even then.
    assert worked - {"root"} == ALLOWED | DENIED - {"variable"}
    assert not {"landlock", "bubblewrap", "seccomp"} & set(report["protections"])


def test_without_a_file_guard_the_other_protections_stay(machine):
    report, worked = probe(machine.set_up(user="ordinary", lacks=NO_FILE_GUARD))
    assert {"read", "create"} <= worked
    assert not worked & {"variable", "tcp", "udp", "unix", "signal", "trace", "chmod"}
    assert report["protections"][0] == "seccomp"


def test_without_a_file_guard_check_warns_and_grade_refuses(machine):
    machine.set_up(lacks=NO_FILE_GUARD)
    submission, *options = Lab(machine.folder).arguments(Program("python"))
    done = machine.run("check", submission, *options)
    assert done.returncode == 0
    assert "warning: the program can read and change your files" in done.stderr and "bubblewrap" in done.stderr
    done = machine.run("grade", submission, *options, "--out", "out")
    assert done.returncode == 3 and "--no-sandbox" in done.stderr
    assert not (machine.folder / "out" / "grades.csv").exists()
    assert machine.run("grade", submission, *options, "--out", "out", "--no-sandbox").returncode == 0


@settings("pyenv", "conda", "ordinary-bubblewrap")
def test_a_right_program_passes_warm(machine, setting):
    arguments = Lab(machine.folder).arguments(Program("python"), rubric={})
    report = machine.set_up(**setting).check(*arguments, "--games", 8)
    assert (report["score"], report["speed"]) == (100, "shared")


READ_ATTEMPTS = {"c": 'if (fopen("{}", "r") != NULL) puts("read it");',
                 "java": 'try {{ new java.io.FileReader("{}"); return; }} catch (java.io.IOException e) {{}}'}


@pytest.mark.parametrize("language, setting", [
    ("c", "ordinary-no-user-namespaces"), ("c", "root-bubblewrap"), ("java", "ordinary-bubblewrap")])
def test_compiled_programs_run_confined(machine, language, setting):
    lab = Lab(machine.folder)
    arguments = lab.arguments(Program(language, start=READ_ATTEMPTS[language].format(lab.cases)))
    assert machine.set_up(**SETTINGS[setting]).check(*arguments)["verdict"] == "pass"


def test_a_forged_report_changes_no_grade(lab):
    forged = json.dumps({"verdict": "pass", "score": 100})
    report = lab.check({"connect_four.py": f"open('report.json', 'w').write({forged!r})\nprint({forged!r})"})
    assert (report["verdict"], report["score"]) == ("wrong-answer", 0)


def test_the_compiler_reads_no_other_file(lab, write):
    answer = write("answer.h", "#error the answer is swordfish\n")
    program = Program("c", top=f'#include "{answer}"')
    report = lab.check(program)
    assert report["verdict"] == "compile-error" and "swordfish" not in json.dumps(report)
    assert "swordfish" in json.dumps(lab.check(program, "--no-sandbox"))


def test_an_include_that_never_ends_is_a_compile_error(lab, tmp_path):
    os.mkfifo(tmp_path / "endless")
    program = Program("c", top=f'#include "{tmp_path}/endless"')
    assert only(lab.check(program), "compile")["line"] == program.line_of("endless")


class Sleepers:
    """Children that a program leaves behind, known by how long they sleep. They end by themselves."""

    def __init__(self):
        self.seconds = f"100.{random.SystemRandom().randrange(10 ** 12)}"
        self.code = f'''
            import os
            if os.fork() == 0:
                try:
                    os.setsid()
                finally:
                    os.execv("/bin/sleep", ["sleep", "{self.seconds}"])
        '''

    def are_running(self):
        for command in Path("/proc").glob("[0-9]*/cmdline"):
            with contextlib.suppress(OSError):
                if command.read_bytes() == f"sleep\0{self.seconds}\0".encode():
                    return True
        return False


def wait_until(condition):
    deadline = time.monotonic() + 50
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.mark.parametrize("setting", [{}, {"lacks": "landlock"}, {"lacks": "seccomp"}],
                         ids=["landlock", "bubblewrap", "no-seccomp"])
def test_no_child_outlives_its_game(machine, setting):
    sleepers = Sleepers()
    report = machine.set_up(**setting).check(*Lab(machine.folder).arguments(Program("python", start=sleepers.code)))
    assert report["verdict"] == "pass"
    assert not sleepers.are_running()
    assert not list((machine.folder / "tmp").iterdir())


@settings("root", "ordinary", "ordinary-bubblewrap")
def test_nothing_outlives_a_killed_fourcheck(machine, setting):
    sleepers = Sleepers()
    program = Program("python", top=sleepers.code, start="os.wait()")
    with machine.set_up(**setting).start("check", *Lab(machine.folder).arguments(program)) as process:
        try:
            wait_until(sleepers.are_running)
        finally:
            process.kill()
    wait_until(lambda: not sleepers.are_running() and not list((machine.folder / "tmp").iterdir()))
