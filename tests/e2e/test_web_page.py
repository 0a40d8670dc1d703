"""The site's page, as a student uses it."""
import pytest
from selenium.webdriver import Keys

from checker_page import CheckerPage, hosted, needs_web_part, package_site
from conftest import ROOT, SUBMISSIONS
from packaged import MISSES_COLUMNS, RIGHT

pytest_plugins = ["browser"]
pytestmark = needs_web_part

GAP = ROOT / "examples/misses-a-gap/connect_four.py"
SHORT_LAB = "extends: connect-four\ngrading: {generated_games: false}\nlimits: {cpu_seconds: 0.5}\n"


@pytest.fixture
def server(write, tmp_path):
    package_site(write("lab.yaml", SHORT_LAB), tmp_path / "site")
    with hosted(tmp_path / "site") as server:
        yield server


@pytest.fixture
def page(browser, server, tmp_path):
    return CheckerPage(browser, server.url, tmp_path / "downloads", width=1300)


def test_a_finding_comes_early_leads_to_its_line_and_goes_when_it_is_fixed(browser, tmp_path):
    package_site("connect-four", tmp_path / "site")
    with hosted(tmp_path / "site") as server:
        page = CheckerPage(browser, server.url, tmp_path / "downloads", width=1300)
        browser.run("""window.seen = [];
            const text = id => document.getElementById(id).textContent;
            new MutationObserver(() => seen.push([text("count"), text("results")]))
                .observe(document.body, {subtree: true, childList: true});""")
        page.choose(GAP).finish()
        assert any(count.endswith("of 2,775") and "A win is missed" in shown and "/ 100" not in shown
                   for count, shown in browser.run("return seen"))
        assert page.status().startswith("Score: 86.77 / 100") and browser.find(".fcv-ready").is_displayed()

        assert browser.find("#gutter [data-mark=fault]").get_property("textContent") == "22"
        browser.find("#errors a").click()
        assert browser.run("const code = document.activeElement; return code.value.slice(code.selectionStart)"
                           ).startswith("return below[-4:]")
        page.check(RIGHT)
        changes = browser.text("#changes")
        assert "from 86.77 to 100" in changes and "No longer seen A win is missed" in changes
        assert page.download("#save-file", "connect_four.py") == RIGHT
        assert all(request.startswith("GET /") and "?" not in request for request in server.requests)


def test_a_dropped_folder_is_read_without_its_clutter(page, browser, write):
    program = SUBMISSIONS / "pass/connect-four/several_files"
    for file in program.glob("*.py"):
        folder = write(f"lab 5/{file.name}", file.read_text()).parent
    write("lab 5/env/pyvenv.cfg", "")
    write("lab 5/env/connect_four.py", "not Python")
    for kind in "dragEnter", "dragOver", "drop":
        browser.driver.execute_cdp_cmd("Input.dispatchDragEvent", {
            "type": kind, "x": 200, "y": 200, "data": {"items": [], "files": [str(folder)], "dragOperationsMask": 1}})
    browser.wait_until(lambda: page.status().startswith("Score: 100") or page.problem(), 120)
    assert [option.text for option in browser.find_all("#shown-file option")] == ["connect_four.py", "rules.py"]


def test_a_program_is_played_beside_the_reference(page, browser):
    page.paste(MISSES_COLUMNS)
    browser.find("#play").click()
    browser.press(*(line + Keys.ENTER for line in "4 4 0 1 0 1 0 1 0".split()))
    browser.wait_until(lambda: browser.find_all("#boards .fcv-difference"), 60)
    assert "asked for another move" in browser.text("#boards .fcv-difference")
    assert browser.text("#screen").endswith("Player 2: Which column would you like to choose? ")

    page.paste(RIGHT)
    browser.find("#play").click()
    browser.wait_until(lambda: browser.text("#ending") == "The program has ended.", 60)
    assert browser.text("#screen").endswith("Player 1 won the game!") and not browser.find_all(".fcv-difference")
    browser.find("#undo").click()
    browser.find("#line").send_keys("<b>" + Keys.ENTER)
    browser.wait_until(lambda: "crashed at connect_four.py:" in browser.text("#ending"), 60)
    assert "leaves open what happens on '<b>'" in browser.text("#ending")
    page.download("#save-file", "connect_four.py")


def test_a_console_program_takes_arguments_keeps_its_random_numbers_and_gets_the_end_of_input(browser, write, tmp_path):
    write("lab/echo.py", "import sys\nprint(sys.argv[1], input('Word? '))\n")
    package_site(write("lab/spec.yaml", "solution: echo.py\narguments: [[{int: 1..9}]]\n"
                                        "answers: {Word: {one_of: [a, b]}}\n"), tmp_path / "site")
    with hosted(tmp_path / "site") as server:
        page = CheckerPage(browser, server.url, tmp_path / "downloads")
        page.paste("import random, sys\nprint(sys.argv[1], random.random())\n"
                   "print(sum(map(int, sys.stdin)), 'in all')\nprint('Bye', file=sys.stderr)\n")
        browser.find("#play").click()
        browser.press("seven", Keys.ENTER)
        start = browser.wait_until(lambda: browser.text("#screen"))
        browser.press("2", Keys.ENTER, "3", Keys.ENTER)
        browser.find("#end-input").click()
        assert browser.wait_until(lambda: browser.text("#ending")) == "The program has ended."
        assert start.startswith("seven 0.")
        assert browser.text("#screen").split() == f"{start} 2 3 5 in all On standard error: Bye".split()
        page.download("#save-file", browser.text("#shown-file"))


def test_the_page_outlives_a_program_that_cannot_be_interrupted(page, browser):
    stuck = "sum(range(10 ** 10))\n" + RIGHT
    page.paste(stuck)
    browser.find("#check").click()
    browser.find("#stop").click()
    assert page.finish().status() == "Stopped."
    assert "without a sign of life" in page.check(stuck).problem()
    assert page.check(RIGHT).report()["score"] == 100
    page.download("#save-file", "connect_four.py")


def test_it_works_offline_after_one_visit_and_tells_of_a_new_version(browser, write, tmp_path):
    package_site(write("lab.yaml", SHORT_LAB), tmp_path / "site")
    with hosted(tmp_path / "site") as server:
        CheckerPage(browser, server.url, tmp_path)
        browser.wait_until(lambda: "works offline" in browser.text("footer"), 60)
        package_site(write("lab.yaml", SHORT_LAB + "title: Lab 5, mended\n"), tmp_path / "site")
        CheckerPage(browser, server.url, tmp_path)
        browser.wait_until(lambda: browser.find("#updated").is_displayed(), 60)
    browser.driver.execute_cdp_cmd("Network.clearBrowserCache", {})
    page = CheckerPage(browser, server.url + "index.html?from=course", tmp_path / "downloads")
    assert browser.text("h1") == "Lab 5, mended" and page.choose(GAP).finish().report()["verdict"] == "wrong-answer"
    assert all("offline.js" in error for error in browser.errors())


def test_a_site_that_is_taken_down_lets_go_of_its_address(page, browser, server, tmp_path):
    browser.wait_until(lambda: "works offline" in browser.text("footer"), 60)
    (tmp_path / "site/offline.js").unlink()
    (tmp_path / "site/index.html").write_text("<link rel=icon href=data:,><p>Another project")
    CheckerPage(browser, server.url, tmp_path)
    browser.wait_until(lambda: browser.find("#updated").is_displayed(), 60)
    browser.open("about:blank").driver.execute_cdp_cmd("Network.clearBrowserCache", {})
    assert browser.open(server.url).text() == "Another project"
    assert all("offline.js" in error or "404" in error for error in browser.errors())


def test_opened_as_a_file_it_says_how_to_preview_it(browser, server, tmp_path):
    browser.open(tmp_path / "site/index.html")
    assert "python3 -m http.server" in browser.text("#needs-host") and not browser.find("#checker").is_displayed()


def test_by_keyboard_on_a_phone_in_the_dark(browser, server, tmp_path):
    page = CheckerPage(browser, server.url, tmp_path / "downloads", width=360, height=700, dark=True, phone=True)
    names = []
    for _ in range(7):
        browser.press(Keys.TAB)
        names.append(browser.driver.switch_to.active_element.accessible_name)
    assert names == ["Choose files", "Choose a folder", "File to edit", "Save this file", "Code", "Check",
                     "Play it yourself"]
    browser.find("#code").send_keys("if True:\nprint(1", Keys.CONTROL, Keys.ENTER)
    assert page.finish().download("#save-file", "connect_four.py") == "if True:\n    print(1"
    assert "does not compile" in page.status() and browser.find("#status").aria_role == "status"
    page.choose(GAP).finish()
    assert browser.find(".fcv-ready") and not browser.scrolls_sideways()
    assert browser.find("body").value_of_css_property("background-color") == "rgba(17, 20, 27, 1)"
