"""--shard and merge."""
import shutil

import pytest
from classroom import RIGHT, Course, numbered_class, published, write_tree
from conftest import fourcheck


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    """Graded whole, and in three shards under parts/."""
    course = Course(tmp_path_factory.mktemp("shards"))
    course.download = write_tree(numbered_class(course.folder / "class", 7), {"notes.md": ""})
    course.grade(course.download)
    course.parts = [course.folder / "parts" / f"part-{index}" for index in (1, 2, 3)]
    course.counts = [int(course.grade(course.download, "--shard", f"{index}/3", out=part).stdout.split()[0])
                     for index, part in enumerate(course.parts, 1)]
    return course


def test_merged_shards_equal_a_local_run(course, tmp_path):
    assert sum(course.counts) == 7 and all(course.counts)
    assert fourcheck("merge", *reversed(course.parts), "--out", tmp_path / "merged").returncode == 0
    assert published(tmp_path / "merged") == published(course.out)
    assert "0 graded, 7 unchanged" in course.grade(course.download, out=tmp_path / "merged").stdout


def test_merge_takes_the_folder_that_holds_the_shards_and_keeps_overrides(course, tmp_path):
    assert fourcheck("merge", course.folder / "parts", "--out", tmp_path / "merged").returncode == 0
    (tmp_path / "merged" / "overrides.csv").write_text("id,score,reason\ns0,77,regrade\n")
    assert fourcheck("merge", course.folder / "parts", "--out", tmp_path / "merged").returncode == 0
    assert "s0,s0,,wrong-answer,77," in (tmp_path / "merged" / "grades.csv").read_text()


def test_a_shard_may_be_empty(course, tmp_path):
    download = numbered_class(tmp_path / "class", 1)
    for index in (1, 2):
        course.grade(download, "--shard", f"{index}/2", out=tmp_path / "parts" / str(index))
    assert fourcheck("merge", tmp_path / "parts", "--out", tmp_path / "out").stdout.startswith("1 student\n")


def test_shards_may_share_one_folder(course, tmp_path):
    for index in (3, 1, 2):
        course.grade(course.download, "--shard", f"{index}/3", out=tmp_path / "out")
    assert published(tmp_path / "out") == published(course.out)


def refusal(tmp_path, *shards):
    done = fourcheck("merge", *shards, "--out", tmp_path / "merged")
    assert done.returncode == 2 and not (tmp_path / "merged").exists()
    return done.stderr


def test_missing_repeated_and_unfinished_shards_are_named(course, tmp_path):
    assert "shards 1 and 3 of 3 are missing" in refusal(tmp_path, course.parts[1])
    assert "both hold shard 2 of 3" in refusal(tmp_path, *course.parts, course.parts[1])
    assert "not a folder that 'fourcheck grade' wrote" in refusal(tmp_path, course.download)
    unfinished = shutil.copytree(course.parts[2], tmp_path / "unfinished")
    (unfinished / "state" / "folder.json").unlink()
    assert "unfinished: its run did not finish" in refusal(tmp_path, *course.parts[:2], unfinished)
    assert "only shard 1 of 3" in fourcheck("export", course.parts[0], "--to", "csv").stderr
    assert "must not be one of the shards" in fourcheck("merge", *course.parts, "--out", course.parts[0]).stderr


@pytest.mark.parametrize("arguments, message", [
    (["--shard", "3/4"], "one splits the class in 3 and the other in 4"),
    (["--shard", "3/3", "--strict"], "different cases, options or builds"),
    (["--shard", "3/3", "--late-penalty", "5"], "different --due or --late-penalty"),
])
def test_mismatched_shards_are_refused(course, tmp_path, arguments, message):
    course.grade(course.download, *arguments, out=tmp_path / "odd")
    assert message in refusal(tmp_path, *course.parts[:2], tmp_path / "odd")


def test_shards_of_different_downloads_are_refused(course, tmp_path):
    later = write_tree(shutil.copytree(course.download, tmp_path / "class"), {"late/connect_four.py": RIGHT})
    course.grade(later, "--shard", "3/3", out=tmp_path / "odd")
    assert "different downloads" in refusal(tmp_path, *course.parts[:2], tmp_path / "odd")
