import json

import pytest
from conftest import fourcheck
from selenium.webdriver import Keys

pytest_plugins = ["browser"]

WIN = ["--rows", 4, "--columns", 5, "--moves", "0,3,0,1,0,4,2,2,0"]


@pytest.fixture
def page(tmp_path):
    def write_page(*arguments, **options):
        done = fourcheck("replay", *arguments, "--html", tmp_path / "game.html", **options)
        assert done.returncode in (0, 1), done.stderr
        return tmp_path / "game.html"
    return write_page


def chips(browser, side=".fcv-expected"):
    """(row, column, player) of each chip on a board."""
    return sorted(map(tuple, browser.run(
        "return [...document.querySelectorAll(arguments[0])]"
        ".map(({dataset}) => [dataset.row, dataset.column, dataset.player].map(Number))", f"{side} .fcv-chip")))


def test_keys_buttons_and_the_scrubber_step_through_the_game(browser, page):
    browser.open(page(*WIN))
    assert browser.text(".fcv-outcome") == "Player 1 wins." and len(browser.find_all(".fcv-win")) == 1
    browser.press(Keys.HOME, Keys.RIGHT, Keys.RIGHT, Keys.RIGHT, Keys.LEFT)
    assert chips(browser) == [(0, 0, 1), (0, 3, 2)] and not browser.find_all(".fcv-win")
    browser.find("[data-action=forward]").click()
    assert browser.text(".fcv-caption") == "Move 3: Player 1 (x) plays column 0."
    browser.find_all(".fcv-moves button")[7].click()
    assert browser.text(".fcv-count") == "8 / 9"
    browser.find("input[type=range]").click()
    assert len(chips(browser)) in (4, 5)
    assert browser.run("return performance.getEntriesByType('resource').length") == 0


def test_space_plays_to_the_end(browser, page):
    browser.open(page("--rows", 4, "--columns", 4, "--moves", "0,1")).press(Keys.HOME, Keys.SPACE)
    browser.wait_until(lambda: browser.text(".fcv-count") == "2 / 2")
    assert browser.find("[data-action=play]").get_attribute("aria-label") == "Play"


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_a_chip_falls_unless_motion_is_unwelcome(browser, page, reduced_motion):
    browser.open(page(*WIN), reduced_motion=reduced_motion).press(Keys.HOME)
    height = browser.run("""document.querySelector('[data-action=forward]').click();
        const chip = document.querySelector('.fcv-board .fcv-chip'), start = chip.getBoundingClientRect().top;
        document.getAnimations().forEach(animation => animation.finish());
        return chip.getBoundingClientRect().top - start""")
    assert height == 0 if reduced_motion else height > 100


def test_a_key_after_a_click_does_one_thing(browser, page):
    browser.open(page(*WIN)).press(Keys.HOME)
    browser.find("[data-action=forward]").click()
    browser.press(Keys.SPACE, Keys.RIGHT)
    assert browser.text(".fcv-count") == "3 / 9" and not browser.find_all(".fcv-playing")
    browser.run("document.querySelector('input').focus()")
    browser.press(Keys.RIGHT)
    assert browser.text(".fcv-count") == "4 / 9"
    browser.find("summary").click()
    browser.press(Keys.SPACE)
    assert not browser.find_all("details[open], .fcv-playing")


def test_a_viewer_can_be_inserted_and_removed(browser, page):
    path = page(*WIN)
    browser.open(path).press(Keys.HOME, Keys.SPACE)
    browser.run("""window.old = document.querySelector('.fcv');
        old.outerHTML = new DOMParser().parseFromString(arguments[0], 'text/html').querySelector('.fcv').outerHTML;
        document.dispatchEvent(new Event('fourcheck:viewers'));
        document.dispatchEvent(new Event('fourcheck:viewers'))""", path.read_text())
    step = browser.run("return old.dataset.step")
    browser.press(Keys.LEFT)
    assert browser.text(".fcv-count") == "8 / 9" and len(browser.find_all(".fcv-moves button")) == 9
    browser.wait_until(lambda: not browser.run("return old.classList.contains('fcv-playing')"))
    assert browser.run("return old.dataset.step") == step


def test_chips_differ_in_shape(browser, page):
    browser.open(page(*WIN))
    assert [browser.find(f".fcv-board [data-player='{n}'] .fcv-glyph").tag_name for n in (1, 2)] == ["path", "circle"]


@pytest.mark.parametrize("diagonals", [False, True])
def test_the_page_shows_the_rules_of_its_lab(browser, page, write, diagonals):
    spec = write("lab.yaml", f"name: mine\nextends: connect-four\nrules: {{diagonals: {diagonals}}}")
    browser.open(page("--lab", spec, "--rows", 4, "--columns", 4, "--moves", "0,1,1,2,2,3,2,3,3,0,3"))
    assert len(browser.find_all(".fcv-win")) == diagonals


def test_a_wrong_board_is_shown_beside_the_right_one(browser, page):
    browser.open(page("-", stdin=fourcheck("replay", *WIN).stdout.replace("x - - o -", "x - o - -", 1)))
    assert (chips(browser), chips(browser, ".fcv-actual")) == ([(0, 0, 1), (0, 3, 2)], [(0, 0, 1), (0, 2, 2)])
    assert len(browser.find_all(".fcv-actual .fcv-wrong")) == 2
    assert browser.text(".fcv-legend").splitlines() == ["the last move", "the winning line", "a cell that differs"]
    assert "≠ marks the first difference" in browser.text(".fcv-help") and not browser.find_all(".fcv [title]")
    assert not browser.find_all(".fcv-course, .fcv-value")
    browser.press(Keys.END)
    assert chips(browser) == chips(browser, ".fcv-actual")
    browser.press("d")
    assert browser.text(".fcv-count") == "2 / 9" and "row 0 of column 2" in browser.text(".fcv-difference")


def test_a_validation_finding_shows_both_texts_side_by_side(browser, page, write):
    finding = {"kind": "input-validation", "message": "'3' must be refused.", "inputs": ["3"],
               "expected": "Error: height must be at least 4!", "actual": "Enter width of board (columns):"}
    browser.open(page(write("report.json", json.dumps({"lab": "find-four", "findings": [finding]}))))
    expected, printed = browser.find_all(".fcv-texts pre")
    assert (expected.text, printed.text) == (finding["expected"], finding["actual"])
    assert expected.rect["y"] == printed.rect["y"]


def test_the_analysis_flags_moves(browser, page):
    browser.open(page(*WIN, "--analyze", "--think", 600))
    flagged = browser.find_all(".fcv-flagged")
    assert [button.text for button in flagged] == ["4??", "2?", "2??"]
    flagged[1].click()
    assert browser.text(".fcv-note").startswith("Missed win: column 0 wins at once")


def middle(element):
    return element.rect["x"] + element.rect["width"] / 2


@pytest.mark.parametrize("width", [360, 1280])
def test_the_graph_and_the_columns_values_follow_the_move(browser, page, width):
    browser.open(page(*WIN, "--analyze", "--think", 600), width=width, phone=width < 500)
    assert not browser.find_all(".fcv-board .fcv-value") and not browser.scrolls_sideways()
    assert "From move 8: Player 1 can force a win." in browser.find(".fcv-graph").accessible_name
    browser.find(".fcv-graph .fcv-draw").click()
    assert browser.text(".fcv-prospects").startswith("Best play leads to a draw.")
    browser.press("m")
    marks = browser.find_all(".fcv-graph .fcv-mistake")
    assert browser.text(".fcv-count") == "6 / 9" and len(marks) == 3
    assert middle(browser.find(".fcv-graph .fcv-cursor")) == pytest.approx(middle(marks[0]), abs=1)
    marks[2].click()
    assert browser.text("[aria-live] .fcv-prospects").startswith("Player 1 can force a win. Player 1 is to move: ")
    values = browser.find_all(".fcv-board .fcv-value")
    chips_below = [browser.find(f".fcv-chip[data-row='0'][data-column='{column}']") for column in range(5)]
    assert values[0].text == "W"
    assert list(map(middle, values)) == pytest.approx(list(map(middle, chips_below)), abs=1)


def test_what_is_not_proven_says_so_on_the_largest_board(browser, page):
    moves = ",".join(["24"] * 25)
    browser.open(page("--rows", 25, "--columns", 25, "--moves", moves, "--analyze", "--think", 0.001),
                 width=360, phone=True, dark=True)
    assert [value.text for value in browser.find_all(".fcv-board .fcv-value")] == ["?"] * 24
    assert browser.text(".fcv-graph .fcv-unproven") == "not proven" and not browser.find_all(".fcv-draw")
    assert "not proven" in browser.text(".fcv-values-legend") and not browser.scrolls_sideways()


def test_users_text_stays_text(browser, page, write):
    markup = "</script>\"'><img src=x>{{js}}&amp;"
    case = {"lab": "find-four", "name": markup, "players": [markup, "b"], "inputs": ["4", "4", markup, "0"]}
    browser.open(page(write("game.yaml", json.dumps(case))))
    assert browser.text("h1") == browser.text(".fcv-player") == markup
    assert "<img src=x>" in browser.text(".fcv-note") and not browser.find_all("img")


def test_the_largest_board_fits_a_phone_and_a_game_without_a_board_opens(browser, page):
    tower = page("--rows", 25, "--columns", 25, "--moves", ",".join(["24"] * 25))
    browser.open(tower, width=360, phone=True, dark=True)
    assert len(chips(browser)) == 25 and not browser.scrolls_sideways()
    browser.open(page("-", "--analyze", stdin="4\n"))
    assert browser.text(".fcv-caption") == "The game has no board yet."
    assert not browser.find(".fcv-board").is_displayed()
