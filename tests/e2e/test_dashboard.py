"""The dashboard and the feedback pages, in Chromium."""
import json
import re
import shutil

import pytest
from classroom import GAPS_WIN, NO_COMPILE, OUT_OF_BOUNDS, RIGHT, SMALL_CASES, Course, changed, signed
from conftest import fourcheck
from selenium.webdriver import Keys

pytest_plugins = ["browser"]

ATTACK = "<img src=x onerror=\"document.title='owned'\"></script><!--{{lab}}"
NAME = "<img src=x onerror=alert(1)> #?%41"
HIDDEN = "  - {name: secret tall game, group: wins, hidden: true, rows: 9, columns: 4, moves: [3, 2, 3, 2, 3, 2, 3]}\n"


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    course = Course(tmp_path_factory.mktemp("dashboard"))
    wide = "  - {name: a wide board, group: wins, rows: 4, columns: 6, moves: [0, 1, 0, 1, 0, 1, 0]}\n"
    (course.folder / "small-cases.yaml").write_text(SMALL_CASES + wide + HIDDEN)
    course.grade({f"{name}/connect_four.py": source for name, source in {
        "Ada": RIGHT, "Béa": signed(GAPS_WIN, "copied"), "Cy": signed(GAPS_WIN, "copied"), "Dee": GAPS_WIN,
        "Eli": OUT_OF_BOUNDS, "Fay": NO_COMPILE,
        "Gus": changed("    initialize_board(board)\n", "    initialize_board(board)\n    assert height != 9\n"),
        NAME: changed("    initialize_board(board)\n", f"    print({ATTACK!r})\n    raise ValueError({ATTACK!r})\n"),
    }.items()} | {"Hal/a.py": RIGHT, "Hal/b.py": GAPS_WIN, "<b>stray.md": ""})
    return course


def texts(page, selector):
    return [element.text for element in page.find_all(selector)]


def listed(page):
    return texts(page, "#students tbody th a")


def test_figures_mistakes_cases_and_lists(course, browser):
    page = browser.open(course.out / "index.html")
    scores = sorted(score for score in course.scores().values() if score is not None)
    assert scores == [0, 0, 60, 60, 60, 70, 80, 100]
    assert texts(page, ".figures dd") == ["9", "60", "53.8", "1", "2"]
    assert texts(page, ".histogram .count") == ["2", "0", "0", "0", "0", "0", "3", "1", "1", "0", "1"]
    assert re.findall(r"(\d+)%", page.text("#cases")) == ["86", "71", "71", "43"]
    assert texts(page, "#identical a") == ["Béa", "Cy"]
    assert texts(page, "#review a") == ["Hal", "Fay"] and "a.py and b.py" in page.text("#review")
    assert "<b>stray.md" in page.text("#skipped")

    commonest = page.find(".mistake")
    assert commonest.text.endswith("3 students")
    commonest.click()
    assert texts(page, ".mistake[open] .inputs kbd") == course.report("Dee")["findings"][0]["inputs"]
    assert page.find(".mistake[open] .fcv-ready .fcv-actual").is_displayed()
    page.find(".mistake[open] [data-mistake]").click()
    assert listed(page) == ["Béa", "Cy", "Dee"]


def test_the_table_sorts_and_searches_by_keyboard(course, browser):
    page = browser.open(course.out / "index.html")
    page.press("/", "bea")
    assert listed(page) == ["Béa"] and page.text("#found") == "1 of 9 students"
    page.press(*[Keys.BACKSPACE] * 3, "identical")
    assert listed(page) == ["Béa", "Cy"]
    page.press(*[Keys.BACKSPACE] * 9, Keys.TAB, Keys.TAB, Keys.TAB, Keys.ENTER)
    assert texts(page, "#students td.number")[:4] == ["–", "0", "0", "60"]
    page.press(Keys.ENTER)
    assert listed(page)[0] == "Ada" and page.find("[aria-sort=descending]").text == "Score"
    page.press(Keys.TAB, Keys.TAB, Keys.TAB, Keys.TAB, Keys.ENTER)
    page.wait_until(lambda: page.driver.title == "Feedback for Ada")


def test_a_band_or_a_verdict_filters_the_table(course, browser):
    page = browser.open(course.out / "index.html")
    page.find("[data-band='6']").click()
    assert listed(page) == ["Béa", "Cy", "Dee"]
    page.find("#verdicts [data-verdict=compile-error]").click()
    assert listed(page) == ["Fay"]
    page.press(Keys.ENTER)
    assert len(listed(page)) == 9


def test_back_finds_the_table_as_it_was_left(course, browser):
    page = browser.open(course.out / "index.html", height=400)
    page.find("[data-band='6']").click()
    page.find("[data-sort=name]").click()
    link = page.find("#students tbody a")
    scroll = page.run("arguments[0].scrollIntoView({block: 'center'}); return scrollY", link)
    link.click()
    page.wait_until(lambda: page.driver.title == "Feedback for Dee")
    page.driver.back()
    for _ in ("from the browser's memory", "loaded anew"):
        page.wait_until(lambda: page.run("return scrollY") == scroll > 0)
        assert listed(page) == ["Dee", "Cy", "Béa"]
        page.driver.refresh()


def test_overrides_settle_a_look_and_the_pages_tell_one_story(browser, tmp_path):
    course = Course(tmp_path)
    files = {"Søren/connect_four.py": GAPS_WIN, "Łukasz/connect_four.py": NO_COMPILE, "O’Brien/essay.pdf": ""}
    course.grade(files)
    (course.out / "overrides.csv").write_text("id,score,reason\nŁukasz,80,one bracket\nSøren,90,oral exam\n")
    course.grade(files)
    page = browser.open(course.out / "index.html")
    assert texts(page, "#review > ul a") == ["O’Brien"] and page.text("#settled summary") == "Settled for 1 student"
    assert page.text("#mean") == "85" and "Not counted: 1 with no program (0 in grades.csv)" in page.text("#counted")
    assert page.find_all("[title]") == []
    for typed, name in {"soren": "Søren", "lukasz": "Łukasz", "o'brien": "O’Brien"}.items():
        page.find("#search").clear()
        page.find("#search").send_keys(typed)
        assert listed(page) == [name]

    page = browser.open(course.out / course.students()["Søren"]["feedback"])
    assert page.text(".score") == "90 / 100"
    assert [" ".join(step.split()) for step in texts(page, ".changes li")] == [
        "60 from the tests", "your instructor set the score = 90"]

    course.grade(files | {"Łukasz/connect_four.py": signed(NO_COMPILE, "again")})
    assert texts(browser.open(course.out / "index.html"), "#review > ul a") == ["O’Brien", "Łukasz"]


def test_a_score_opens_into_its_arithmetic(course, browser):
    page = browser.open(course.out / "index.html")
    assert page.text("#deductions button").endswith("1 student")
    page.find("#deductions button").click()
    assert listed(page) == ["Eli"]
    page.find("#students .score").click()
    assert [" ".join(line.split()) for line in texts(page, ".sum li")] == [
        "wins 40 / 60", "non-wins 40 / 40", "Goes out of bounds −10", "Score 70"]


def test_students_text_stays_text(course, browser):
    page = browser.open(course.out / "index.html")
    assert page.find_all("img, b") == [] and ATTACK in page.run("return document.body.textContent")
    [link] = [link for link in page.find_all("#students a") if link.text == NAME]
    link.click()
    page.wait_until(lambda: page.driver.title == f"Feedback for {NAME}")
    assert page.find_all("img") == [] and page.text("h1") == NAME
    assert ATTACK in page.text("#errors") and "onerror" in page.text("#source")


def test_feedback_marks_the_line_and_shows_the_game(course, browser, tmp_path):
    page = browser.open(shutil.copy(course.out / "feedback" / "Eli.html", tmp_path / "alone.html"))
    line = next(number for number, text in enumerate(OUT_OF_BOUNDS.splitlines(), 1) if "upward =" in text)
    assert page.text(".score") == "70 / 100"
    for marked in (page.find(".excerpt mark"), page.find("#source mark")):
        assert marked.get_attribute("data-line") == str(line) and "upward =" in marked.text
    assert page.find(".excerpt a").get_attribute("href").endswith("#" + page.find("#source mark").get_attribute("id"))

    page = browser.open(course.out / "feedback" / "Dee.html")
    assert "won the game" in page.text("#errors del") and "Which column" in page.text("#errors ins")
    viewer = page.find(".fcv-ready")
    last = int(viewer.get_attribute("data-step"))
    viewer.send_keys(Keys.LEFT)
    assert viewer.get_attribute("data-step") == str(last - 1)


def test_feedback_says_nothing_of_hidden_cases_or_other_students(course, browser):
    assert course.report("Gus")["verdict"] == "crash" and "secret tall game" in (course.out / "index.html").read_text()
    for path in (course.out / "feedback").iterdir():
        assert "secret" not in path.read_text()
    source = (course.out / "feedback" / "Gus.html").read_text()
    assert not re.search("crash|AssertionError|<kbd>|<mark", source.split("</style>")[1])
    page = browser.open(course.out / "feedback" / "Gus.html")
    assert "1 hidden case in wins failed, for 20 points." in page.text("header")
    page.find("#cases summary").click()
    assert re.search(r"hidden case 1 wins\s+fail 0 / 20", page.text("#cases"))
    assert not re.search("Béa|identical", (course.out / "feedback" / "Cy.html").read_text())


def brightness(colour):
    return sum(map(int, re.findall(r"\d+", colour)[:3])) / 3


@pytest.mark.parametrize("name", ["index.html", "feedback/Eli.html"])
@pytest.mark.parametrize("dark", [False, True])
def test_pages_fit_a_phone_in_both_themes(course, browser, name, dark):
    page = browser.open(course.out / name, width=360, phone=True, dark=dark)
    page.run("for (const part of document.querySelectorAll('details')) part.open = true")
    assert not page.scrolls_sideways()
    card = page.find(".card")
    assert (brightness(card.value_of_css_property("background-color")) < 60) == dark
    assert (brightness(card.value_of_css_property("color")) > 200) == dark


def test_only_a_page_of_rows_is_built_however_large_the_class(course, browser, tmp_path):
    before, data, after = re.split(r'(?<=id="data">)(.*?)(?=</script>)', (course.out / "index.html").read_text())
    data = json.loads(data)
    data["students"] = [{**data["students"][1], "name": f"Student {number}"} for number in range(6000)]
    (tmp_path / "large.html").write_text(before + json.dumps(data).replace("<", "\\u003c") + after)
    page = browser.open(tmp_path / "large.html")
    assert len(page.find_all("#students tbody tr")) == 25
    page.find("#students .more").click()
    assert len(page.find_all("#students tbody tr")) == 50
    page.press("/", "5999")
    assert listed(page) == ["Student 5999"]


def test_spaces_at_line_ends_are_marked_only_where_they_are_the_fault(course, browser, write, tmp_path):
    spaced = write("connect_four.py", GAPS_WIN.replace('" ".join(row))', '" ".join(row) + " ")'))
    fourcheck("check", spaced, "--lab", course.lab, "--html", tmp_path / "page.html")
    page = browser.open(tmp_path / "page.html")
    assert texts(page, "#errors del") == ["Player 1 won the game!"]
    assert "·" not in page.text("#errors")
    assert page.text("#warnings del") == "- - - -·" and "· is a space" in page.text("#warnings")


def test_check_writes_the_same_page(course, write, tmp_path):
    done = fourcheck("check", write("Eli/connect_four.py", OUT_OF_BOUNDS).parent, "--lab", course.lab,
                     "--html", tmp_path / "page.html")
    assert done.returncode == 1
    assert (course.out / "feedback" / "Eli.html").read_text().startswith((tmp_path / "page.html").read_text())
