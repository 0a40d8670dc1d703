"""--slurm, against real Slurm."""
import os
import re
import signal
import subprocess

import pytest
from classroom import RIGHT, Course, numbered_class, published, write_tree
from conftest import FOURCHECK, ROOT, fourcheck
from slurm_cluster import cluster, wait_until  # noqa: F401 (a fixture)


@pytest.fixture
def slurm(cluster):  # noqa: F811
    return cluster


@pytest.fixture
def course(tmp_path):
    course = Course(tmp_path)
    course.out = tmp_path / "100% of it's $results"
    course.download = numbered_class(tmp_path / "a class; of six", 6)
    return course


@pytest.fixture
def start(course, slurm):
    runs = []

    def start_run(*arguments):
        runs.append(subprocess.Popen(
            [FOURCHECK, *course.command(course.download, "--slurm", *arguments)], text=True,
            env={**os.environ, **slurm.env}, stdout=subprocess.PIPE, stderr=subprocess.PIPE,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)))
        return runs[-1]
    yield start_run
    for run in runs:
        run.terminate()
        run.wait()


def next_job(run, shards):
    """Reads on to the next submission, which must be of that many shards."""
    line = next(line for line in run.stderr if line.startswith("Submitted"))
    return re.fullmatch(rf"Submitted {shards} shards? as Slurm job (\d+).\n", line)[1]


def test_a_console_lab_is_graded_on_the_nodes(slurm, tmp_path):
    lab = ROOT / "examples/console/class"
    for out, options in ("local", []), ("nodes", ["--slurm", "--slurm-shards", 2]):
        done = fourcheck("grade", lab / "submissions", "--lab", lab / "spec.yaml", "--out", tmp_path / out, *options,
                         env=slurm.env)
        assert done.returncode == 0, done.stderr
    assert published(tmp_path / "nodes") == published(tmp_path / "local")


def test_an_array_on_two_nodes_equals_a_local_run_and_resumes_from_it(course, slurm, tmp_path):
    options = ["--seed", 3, "--strict", "--late-penalty", 2.5]
    course.grade(course.download, *options, out=tmp_path / "local")
    done = course.grade(course.download, *options, "--slurm", "--slurm-shards", 3, "--sbatch=--comment=lab 5",
                        env=slurm.env)
    assert published(course.out) == published(tmp_path / "local")
    tasks = slurm.ask("scontrol", "show", "job", re.search(r"Slurm job (\d+)", done.stderr)[1])
    assert tasks.count("Comment=lab 5") == 3 and set(re.findall(r"BatchHost=(\w+)", tasks)) == {"node1", "node2"}

    write_tree(course.download, {"late/connect_four.py": RIGHT})
    course.grade(course.download, *options, "--slurm", "--slurm-shards", 1, env=slurm.env)
    assert "1 graded, 6 unchanged" in (course.out / "logs" / "shard-1.log").read_text()
    assert len(course.students()) == 7


def test_a_shard_that_is_killed_is_tried_again(course, slurm, start, tmp_path):
    run = start("--slurm-shards", 2, "--sbatch=--hold")
    job = next_job(run, 2)
    slurm.ask("scancel", f"{job}_2")
    slurm.ask("scontrol", "release", job)
    slurm.ask("scontrol", "release", next_job(run, 1))
    run.communicate()
    assert run.returncode == 0
    course.grade(course.download, out=tmp_path / "local")
    assert published(course.out) == published(tmp_path / "local")


def test_a_shard_that_keeps_failing_is_named_with_its_log(course, slurm, start):
    run = start("--slurm-shards", 1, "--slurm-retries", 0, "--sbatch=--hold")
    job = next_job(run, 1)
    course.lab.unlink()
    slurm.ask("scontrol", "release", job)
    errors = run.stderr.read()
    assert run.wait() == 3 and "shard 1 of 1 did not finish" in errors and "there is no spec file" in errors
    assert not (course.out / "grades.csv").exists()


def test_ctrl_c_cancels_the_job(slurm, start):
    run = start("--sbatch=--partition=closed")
    job = next_job(run, 8)
    assert any("8 pending (PartitionDown: its partition is down)" in line for line in run.stderr)
    assert slurm.queue() == [f"{job}_{shard} PENDING" for shard in range(1, 9)]
    run.send_signal(signal.SIGINT)
    run.communicate()
    assert run.returncode == -signal.SIGINT
    wait_until(lambda: not slurm.queue())


def test_a_job_that_can_never_start_is_cancelled_with_the_reason(course, slurm):
    done = course.grade(course.download, "--slurm", "--sbatch=--partition=brief", "--sbatch=--time=5", env=slurm.env,
                        status=3)
    assert "cannot start, with 8 pending (PartitionTimeLimit" in done.stderr and done.stderr.count("Submitted") == 1
    wait_until(lambda: not slurm.queue())


def test_the_wait_has_a_limit_if_one_is_given(course, slurm):
    done = course.grade(course.download, "--slurm", "--sbatch=--hold", "--slurm-wait", 0.02, env=slurm.env, status=3)
    assert "within --slurm-wait 0.02" in done.stderr and "JobHeld" in done.stderr
    wait_until(lambda: not slurm.queue())


def test_slurms_refusal_is_passed_on(course, slurm):
    done = course.grade(course.download, "--slurm", "--sbatch=--partition=nowhere", env=slurm.env, status=3)
    assert "invalid partition" in done.stderr


def test_without_slurm_the_package_is_named(course, tmp_path):
    assert "slurm-client" in course.grade(course.download, "--slurm", env={"PATH": str(tmp_path)}, status=3).stderr
