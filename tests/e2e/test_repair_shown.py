"""Who gets a repair, and what the pages make of it and of the lines that ran."""
import json
import subprocess

import pytest
from classroom import RIGHT, SMALL_LAB, Course, changed, small_lab
from conftest import check, fourcheck
from selenium.webdriver import Keys

pytest_plugins = ["browser"]

REMARK = "# <script>document.title='owned'</script> ::error::é \x1b[2J"
NO_COLON = changed("def main():", f"def main()  {REMARK}").replace("    ", "\t").replace("\n", "\r\n")
WANTS_FIVE = changed("chip * 4 in upward", "chip * 5 in upward")
MENDED = "def main():"


def lab_with(folder, grading):
    lab = small_lab(folder)
    lab.write_text(SMALL_LAB.replace("generated_games: false", f"generated_games: false, {grading}"))
    return lab


def test_the_diff_in_json_applies(write, tmp_path):
    program = write("work/connect_four.py", NO_COLON)
    lab = small_lab(tmp_path)
    repair = check(program, "--repair", lab=lab)["repair"]
    subprocess.run(["patch", "-p1"], input=repair["diff"].encode(), cwd=program.parent, check=True)
    assert check(program, lab=lab)["score"] == repair["score"] == 100


@pytest.mark.parametrize("grading, on_github, for_the_user, for_students", [
    ("", "", True, False),
    ("", "true", False, False),
    ("show_repair: true", "true", True, True),
    ("show_repair: true, hints: false", "", False, False),
])
def test_check_follows_the_spec(write, tmp_path, grading, on_github, for_the_user, for_students):
    done = fourcheck("check", write("connect_four.py", NO_COLON), "--lab", lab_with(tmp_path, grading), "--repair",
                     "--json", "json", "--html", "html", "--junit", "junit", cwd=tmp_path,
                     env={"GITHUB_ACTIONS": on_github, "GITHUB_STEP_SUMMARY": "", "GITHUB_OUTPUT": ""})
    assert (MENDED in done.stdout) == (MENDED in (tmp_path / "json").read_text()) == for_the_user
    assert ("will show no diff" in done.stderr) != for_the_user and "\x1b" not in done.stdout
    for name in "html", "junit":
        assert (MENDED in (tmp_path / name).read_text()) == for_students


def test_check_says_when_there_is_no_repair(write, tmp_path):
    done = fourcheck("check", write("connect_four.py", "print()\n"), "--lab", small_lab(tmp_path), "--repair")
    assert "no small fix" in done.stdout


def test_gradescope_shows_it_to_staff_alone(write, tmp_path):
    done = fourcheck("package", "autograde", write("work/connect_four.py", NO_COLON).parent, "--repair",
                     "--lab", small_lab(tmp_path), "--out", tmp_path / "results.json")
    assert MENDED in done.stdout and MENDED not in (tmp_path / "results.json").read_text()


def test_a_class_gains_repairs_and_keeps_them(tmp_path, browser):
    course = Course(tmp_path)
    files = {"Ada/connect_four.py": RIGHT, "Bo/connect_four.py": WANTS_FIVE, "Cy/connect_four.py": NO_COLON}
    course.grade(files)
    scores = course.scores()
    assert "2 graded, 1 unchanged" in course.grade(files, "--repair").stdout
    said = course.grade(files).stdout
    assert "0 graded" in said and "2 students are one small fix away" in said and "another spec" not in said
    assert course.scores() == scores and course.summary()["repairs"] == 2
    assert MENDED not in (course.out / "feedback" / "Cy.html").read_text()

    page = browser.open(course.out / "index.html", width=360, phone=True)
    assert [link.text for link in page.find_all("#repairs a")] == ["Cy", "Bo"]
    assert page.text("#repairs .gain") == "0 → 100" and not page.scrolls_sideways()
    assert page.text("#repairs ins") == f"{MENDED}  {REMARK}".replace("\x1b", "\\x1b")


def test_the_viewer_shows_the_lines_that_ran_at_the_faulty_move(write, tmp_path, browser):
    ran = [{"file": "a.py", "line": line, "code": f"{line} {REMARK}", "times": 2 * line} for line in range(1, 90)]
    report = write("report.json", json.dumps({"lab": "connect-four", "findings": [{
        "kind": "missed-win", "message": "Missed.", "inputs": list("440101010"), "ran": ran,
        "suspects": [{"file": "a.py", "line": 70, "reason": "it was false"}]}]}))
    assert "140x ? 70 | 70 # <script>" in fourcheck("replay", report).stdout
    fourcheck("replay", report, "--html", tmp_path / "game.html")
    page = browser.open(tmp_path / "game.html")
    assert page.text("[data-mark=suspect]").split()[:2] == ["140×", "70"] and page.driver.title != "owned"
    page.wait_until(lambda: page.run("return document.querySelector('.fcv-code').scrollTop") > 0)
    page.press(Keys.LEFT)
    assert not page.find(".fcv-ran").is_displayed()
