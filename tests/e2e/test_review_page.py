"""The review page, in Chromium."""
import csv
import io
import shutil
import zipfile

import pytest
from classroom import GAPS_WIN, RIGHT, Course, changed, rows_of, signed
from conftest import fourcheck, plain_build_only
from review_page import Review, Reviewer
from selenium.webdriver import Keys

pytest_plugins = ["browser"]

ATTACK = "<img src=x onerror=\"document.title='owned'\"></script><!--{{lab}}"
NO_COLON = changed("def main():", "def main()")


def name_of(number):
    return f"Student{number:02}, Test"


def class_of_thirty():
    """A Canvas download and its gradebook. Every third program counts a gap as a win."""
    files, book = {}, io.StringIO()
    rows = csv.writer(book)
    rows.writerows([["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Essay (7000)", "Small lab (7001)"],
                    ["Points Possible", "", "", "", "", "10", "100"]])
    for number in range(30):
        rows.writerow([name_of(number), 500 + number, "", "", "Lab B" if number % 2 else "Lab A", "7", ""])
        start = f"student{number:02}test{'_LATE' if number in (8, 10) else ''}_{500 + number}_"
        own = {2: {"a.py": GAPS_WIN, "b.py": RIGHT}, 4: {"connect_four.py": NO_COLON}, 5: {"essay.pdf": ""}}.get(
            number, {"connect_four.py": GAPS_WIN if number % 3 == 0 else RIGHT})
        for at, (name, source) in enumerate(own.items()):
            files[f"{start}{9000 + 2 * number + at}_{name}"] = signed(source, number)
    return files, book.getvalue()


def finish_the_rest(reviewer):
    reviewer.overview()
    reviewer.page.find("#which").send_keys("Not reviewed")
    reviewer.page.find("#names a").click()
    reviewer.page.wait_until(reviewer.shown)
    while reviewer.shown():
        reviewer.finish(*([8] if reviewer.page.find_all("#points input") else []))


@plain_build_only
def test_two_tas_take_a_class_from_download_to_upload(tmp_path, write, browser):
    files, book = class_of_thirty()
    roster = write("Grades.csv", book)
    course = Course(tmp_path, "hand_graded: {style: 10}\nlate: {per_day: 10}\n")
    course.grade(files, "--roster", roster, "--repair")
    waiting = course.export("--to", "csv")
    assert name_of(29) in waiting.stderr and "style" in waiting.stderr
    assert [row[4] for row in rows_of(waiting.stdout)[1:]] == [""] * 30

    with Review(course.out) as review:
        lead = Reviewer(browser, review, "Lead")
        lead.click("Split the class")
        lead.fill(names="Ana, Ben", how="By section")
        assert browser.text("#graders").count("0 of 15") == 2
        lead.click("Act on all", within="#shared")
        lead.fill(text="Four chips must touch.", points="10", reason="the handout was unclear")
    copies = [shutil.copytree(course.out, tmp_path / name) for name in ("ana", "ben")]

    with Review(copies[0]) as review:
        ana = Reviewer(browser, review, "Ana")
        assert len(browser.find_all("#names a")) == 15
        ana.open(name_of(0))
        assert "Four chips must touch." in browser.text(".row.fault + .notes")
        browser.press("g")
        browser.wait_until(lambda: browser.find(".row.fault + .notes .fcv-ready").is_displayed())
        ana.comment(3, "Name this loop.")
        ana.finish(6)
        assert ana.shown() == name_of(2)
        ana.click("Grade this file", within=".candidate:last-child")
        ana.fill(reason="the later upload")
        ana.comment(7, "loop", Keys.DOWN, Keys.ENTER)
        browser.press("j")
        browser.wait_until(lambda: ana.shown() == name_of(4))
        ana.click("Accept its score")
        ana.fill(repair="20", reason="one colon")
        assert "settled" in browser.text("#concerns")
        ana.open(name_of(8))
        ana.click("Extend")
        ana.fill(extension="2", reason="travel")
        ana.open(name_of(12))
        ana.click("Set score")
        ana.fill(score="77", reason="oral exam")
        finish_the_rest(ana)
        assert "15 of 15" in browser.text("#graders")

    with Review(copies[1]) as review:
        ben = Reviewer(browser, review, "Ben")
        ben.open(name_of(5))
        ben.click("Excuse")
        ben.fill(reason="in hospital")
        finish_the_rest(ben)
        review.change("500", "points/style", who="Ben", points="9")

    merged = fourcheck("merge", *copies, "--out", course.out)
    assert "Decisions conflict for 1 student" in merged.stdout and course.scores()["500"] is None
    with Review(course.out) as review:
        lead = Reviewer(browser, review, "Lead")
        browser.find("#count-conflict").click()
        browser.wait_until(lambda: lead.shown() == name_of(0))
        assert all(part in browser.text(".conflict") for part in ("6 of 10", "Ana", "9 of 10", "Ben"))
        lead.click("Keep this")
        lead.wait_for_saves()
        assert browser.text(".total") == "69 / 100"

    expected = {number: "71" if number % 3 == 0 else "98" for number in range(30)}
    expected |= {0: "69", 4: "80", 5: "EX", 10: "88", 12: "77"}
    upload = rows_of(course.export("--to", "canvas", "--roster", roster).stdout)
    assert "Essay (7000)" not in upload[0]
    assert {int(row[1]) - 500: row[-1] for row in upload if row[1].isdigit()} == expected
    scores = course.scores().items()
    assert {int(key) - 500: "EX" if score is None else f"{score:g}" for key, score in scores} == expected

    course.export("--feedback", "-o", tmp_path / "feedback.zip")
    with zipfile.ZipFile(tmp_path / "feedback.zip") as pages:
        text = {name.split("_")[0]: pages.read(name).decode() for name in pages.namelist()}
    assert all(part in text["student00test"] for part in ("Name this loop.", "Four chips must", "6 of 10 for style"))
    assert "line 7" in text["student02test"] and "Name this loop." in text["student02test"]
    assert not any(reason in page for page in text.values() for reason in ("unclear", "oral exam", "hospital"))
    page = browser.open(course.out / "feedback" / "500.html")
    assert [" ".join(step.text.split()) for step in page.find_all(".changes li")] == [
        "60 from the tests", "10 added for everyone with “A win is announced that is not one” = 70",
        "the tests count for 90% of the grade = 63", "6 of 10 for style = 69"]
    assert page.text("#file0-line3 + .comment") == "Name this loop."


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    course = Course(tmp_path_factory.mktemp("review-page"), "hand_graded: {style: 10}\n")
    name = "<img src=x onerror=alert(1)>"
    loud = changed("    initialize_board(board)\n", f"    print({ATTACK!r})\n    raise ValueError({ATTACK!r})\n")
    course.grade({f"{name}/connect_four.py": loud, "Søren/connect_four.py": GAPS_WIN, "Łukasz/connect_four.py": RIGHT})
    return course


@pytest.fixture
def review(graded, tmp_path, browser):
    with Review(shutil.copytree(graded.out, tmp_path / "out")) as running:
        yield running
        browser.open("about:blank")


def test_students_and_staffs_text_stays_text(review, browser, tmp_path):
    ana = Reviewer(browser, review, ATTACK[:30])
    ana.open("<img src=x onerror=alert(1)>")
    browser.press("g")
    ana.comment(1, ATTACK)
    assert browser.text(".comment .message") == ATTACK and ATTACK in browser.text(".finding")
    assert browser.find_all("img") == [] and browser.driver.title != "owned"
    browser.open(browser.find("#decisions a").get_attribute("href"))
    assert browser.text("#comments .message") == ATTACK and browser.find_all("img") == []


def test_nothing_typed_is_lost(review, browser):
    ana = Reviewer(browser, review, "Ana")
    browser.press("/", "soren", Keys.ENTER)
    browser.wait_until(lambda: ana.shown() == "Søren")
    browser.press("p", "2", Keys.ENTER, "p", "11", Keys.ENTER, "r")
    browser.wait_until(lambda: browser.find_all("#points [aria-invalid=true]:focus"))
    browser.wait_until(lambda: "from 0 to 10, not '11'" in browser.text("#trouble"))
    assert browser.find("#points input").get_attribute("value") == "11" and "422" in browser.errors()[0]
    assert review.student("Søren")["progress"] == "not-reviewed"
    browser.press("7,5", Keys.ENTER, "l", Keys.UP, Keys.ENTER)
    browser.wait_until(lambda: browser.find_all(".editor textarea:focus"))
    browser.press("Half")
    browser.find("#points input").click()
    browser.wait_until(lambda: review.student("Søren")["comments"])
    browser.find(".editor textarea").send_keys(" a thought")
    ana.overview()
    ana.wait_for_saves()
    student = review.student("Søren")
    assert student["items"][0]["points"] == 7.5
    assert [(comment["line"], comment["text"]) for comment in student["comments"]] == [(21, "Half a thought")]


def test_cancel_takes_back_a_comment_that_leaving_it_saved(review, browser):
    ana = Reviewer(browser, review, "Ana")
    ana.open("Søren")
    browser.press("c")
    browser.wait_until(lambda: browser.find_all(".editor textarea:focus"))
    browser.press("Did you copy this?")
    browser.find("#points input").click()
    browser.wait_until(lambda: review.student("Søren")["comments"])
    ana.click("Cancel", within=".editor")
    browser.wait_until(lambda: not browser.find_all(".editor"))
    assert review.student("Søren")["comments"] == []


def test_anothers_change_reaches_the_open_student(review, browser):
    Reviewer(browser, review, "Ana").open("Søren")
    review.change("Søren", "grade", who="Ben", score="42", reason="oral exam")
    browser.run("dispatchEvent(new Event('focus'))")
    browser.wait_until(lambda: "42 / 100" in browser.text("#total"))


@pytest.mark.parametrize("dark", [False, True])
def test_it_fits_a_phone(review, browser, dark):
    ana = Reviewer(browser, review, "Ana", width=360, height=740, phone=True, dark=dark)
    assert not browser.scrolls_sideways() and not browser.find("#names").is_displayed()
    ana.click("Students")
    browser.find("#names li:last-child a").click()
    browser.wait_until(lambda: ana.shown() == "Søren")
    browser.press("g")
    browser.wait_until(lambda: browser.find_all(".fcv-ready"))
    assert not browser.scrolls_sideways()
    assert browser.find("#grade").value_of_css_property("background-color").startswith("rgba(255") != dark
    ana.click("← Previous")
    browser.wait_until(lambda: ana.shown() == "Łukasz")
