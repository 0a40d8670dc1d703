"""`replay --against`, `play --program` and findings, with real interpreters and compilers."""
import json

import pytest
from conftest import check, fourcheck

pytest_plugins = ["browser", "replay_terminal"]

RIGHT = '''
def show(board):
    for row in reversed(board):
        print(" ".join(row))
    print()


def wins(board, row, column, chip):
    return chip * 4 in "".join(board[row]) or chip * 4 in "".join(line[column] for line in board)


def main():
    rows = int(input("What would you like the height of the board to be? "))
    columns = int(input("What would you like the length of the board to be? "))
    board = [["-"] * columns for _ in range(rows)]
    show(board)
    print("Player 1: x\\nPlayer 2: o\\n")
    for turn in range(rows * columns):
        column = int(input(f"Player {turn % 2 + 1}: Which column would you like to choose? "))
        row = [line[column] for line in board].index("-")
        board[row][column] = "xo"[turn % 2]
        show(board)
        if wins(board, row, column, board[row][column]):
            print(f"Player {turn % 2 + 1} won the game!")
            return
    print("Draw. Nobody wins.")


if __name__ == "__main__":
    main()
'''
MISSES_ROWS = RIGHT.replace('chip * 4 in "".join(board[row]) or ', "")
ROW_WIN = ["4", "5", "0", "0", "1", "1", "2", "2", "3"]
GAME = ["--rows", 4, "--columns", 5, "--moves", ",".join(ROW_WIN[2:])]


def replayed(*arguments, status=0):
    done = fourcheck("replay", *arguments, "--json", "-")
    assert done.returncode == status, done.stderr
    return json.loads(done.stdout)


def play(program, typed, *options, lab="connect-four"):
    return fourcheck("play", "--lab", lab, "--program", program, *options, stdin="".join(f"{x}\n" for x in typed))


def test_a_right_program_shows_no_difference(write):
    program = write("connect_four.py", RIGHT)
    assert replayed(*GAME, "--against", program)["difference"] is None
    assert replayed("--rows", 4, "--columns", 4, "--moves", 1, "--against", program.parent)["difference"] is None


@pytest.mark.parametrize("source, move, words", [
    (MISSES_ROWS, 7, "asked for another move"),
    (RIGHT.replace('"xo"[turn % 2]', '"xo"[turn % 2 and turn != 3]'), 4, "board"),
    (RIGHT.replace("        show(board)\n", "        board[turn] and show(board)\n"), 5, "IndexError"),
    (RIGHT.replace("won the game!", "wins!"), 7, "must read")], ids=["missed-win", "wrong-chip", "crash", "wording"])
def test_the_first_move_where_a_program_parts_from_the_rules_is_found(write, source, move, words):
    difference = replayed(*GAME, "--against", write("connect_four.py", source), status=1)["difference"]
    assert difference["move"] == move and words in difference["message"]


def test_the_player_and_the_page_open_at_that_move_with_both_boards(write, terminal, browser, tmp_path):
    program = write("connect_four.py", RIGHT.replace('"xo"[turn % 2]', '"xo"[turn % 2 and turn != 3]'))
    player = terminal("replay", *GAME, "--against", program.name, cwd=tmp_path)
    player.wait_for("4 / 7", "Expected", "Actual: connect_four.py", "1| o [o] -  -  - |", "1| o !x! -  -  - |")
    assert player.send("q").finish() == 1
    fourcheck("replay", *GAME, "--against", program, "--html", tmp_path / "game.html")
    browser.open(tmp_path / "game.html")
    assert browser.text(".fcv-count") == "4 / 7" and len(browser.find_all(".fcv-actual .fcv-wrong")) == 1


def test_other_words_are_shown_beside_the_labs_and_other_boards_are_still_read(write, browser, tmp_path):
    program = write("connect_four.py", RIGHT.replace("won the game!", "<b>wins</b>"))
    assert "| Player 1 <b>wins</b>" in fourcheck("replay", *GAME, "--against", program, "--html",
                                                 tmp_path / "game.html").stdout
    browser.open(tmp_path / "game.html")
    assert [side.text.splitlines()[-1] for side in browser.find_all(".fcv-texts pre")] == [
        "Player 1 won the game!", "Player 1 <b>wins</b>"]
    write("connect_four.py", RIGHT.replace('"-"', '"."').replace('" ".join(row)', '"|".join(row)'))
    fourcheck("replay", *GAME, "--against", program, "--html", tmp_path / "game.html")
    browser.open(tmp_path / "game.html").find("[data-action=last]").click()
    assert len(browser.find_all(".fcv-actual .fcv-chip")) == 7
    write("connect_four.py", RIGHT.replace("    for turn", '    board[3][1] = "●"\n    for turn'))
    fourcheck("replay", *GAME, "--against", program, "--html", tmp_path / "game.html")
    browser.open(tmp_path / "game.html")
    assert len(browser.find_all(".fcv-actual .fcv-wrong")) == 1 and "- ● - - -" in browser.text(".fcv-texts")


def test_a_program_that_does_not_compile_is_bad_input(write):
    done = fourcheck("replay", *GAME, "--against", write("connect_four.py", "def main(:\n"))
    assert done.returncode == 2 and "connect_four.py" in done.stderr


def test_a_finding_is_replayed_from_its_report_and_can_be_tried_on_the_fix(write):
    report = check(write("wrong/connect_four.py", MISSES_ROWS), "--quick")
    kinds = [finding["kind"] for finding in report["findings"]]
    finding, saved = report["findings"][kinds.index("missed-win")], write("report.json", json.dumps(report))
    game = replayed(saved, "--finding", kinds.index("missed-win") + 1)
    assert game["inputs"] == finding["inputs"]
    assert (game["difference"]["move"], game["difference"]["message"]) == (len(game["moves"]), finding["message"])
    assert "has no game" in fourcheck("replay", saved, "--finding", kinds.index("function") + 1).stderr
    fixed = write("fixed/connect_four.py", RIGHT)
    assert replayed(saved, "--finding", "missed-win", "--against", fixed)["difference"] is None


def test_a_bug_found_by_hand_becomes_a_test(write, terminal, tmp_path):
    program, case = write("connect_four.py", MISSES_ROWS), tmp_path / "found.yaml"
    game = terminal("play", "--lab", "connect-four", "--program", program, "--record", case, rows=100, columns=200)
    for number, line in enumerate([*ROW_WIN, "4"], 1):
        game.wait_until(lambda: game.text().count("?") == number)
        game.send(f"9\x7f{line}\n")
    game.wait_for("height of the board to be? 4\nWhat", "the game ended with move 7", "x x x x o")
    assert game.send("\x03").finish() == 1
    assert "The program fails this game" in game.text() and game.settings() == game.first_settings
    assert replayed(case)["inputs"] == ROW_WIN
    assert "missed-win" in [finding["kind"] for finding in check(program, "--cases", case)["findings"]]


def test_piped_play_prints_what_the_program_does_and_records_only_what_it_read(write, tmp_path):
    done = play(write("connect_four.py", RIGHT), ROW_WIN)
    assert done.returncode == 0
    assert done.stdout == fourcheck("play", "--lab", "connect-four", stdin="\n".join(ROW_WIN)).stdout
    assert play(tmp_path / "connect_four.py", ROW_WIN[:4]).stderr.strip() == "The program passes this game."
    hasty = write("connect_four.py", RIGHT.replace("* 4", "* 2"))
    assert play(hasty, ROW_WIN, "--record", tmp_path / "game.yaml").returncode == 1
    assert replayed(tmp_path / "game.yaml")["moves"] == [0, 0, 1]


def test_a_crash_on_input_that_the_lab_rules_out_is_shown_but_not_held_against_the_program(write):
    done = play(write("connect_four.py", RIGHT), ["4", "4", "7"])
    assert done.returncode == 0
    assert "no such column" in done.stderr and "crashed at connect_four.py:20: IndexError" in done.stderr


@pytest.mark.parametrize("name, source", [
    ("connect_four.py", 'import sys\nprint("terminal" * sys.stdin.isatty(), int(input()) + 1)'),
    ("connect_four.c", '#include <stdio.h>\n#include <unistd.h>\nint main(void) { int n; scanf("%d", &n);\n'
                       'if (isatty(0)) printf("terminal %d\\n", n + 1); }'),
    ("ConnectFour.java", 'public class ConnectFour { public static void main(String[] a) {\n'
                         'int n = new java.util.Scanner(System.in).nextInt();\n'
                         'if (System.console() != null) System.out.println("terminal " + (n + 1)); } }')],
    ids=["python", "c", "java"])
def test_each_runtime_gets_a_terminal(write, name, source):
    assert play(write(name, source), ["4"]).stdout == "terminal 5\n"


def test_a_program_cannot_drive_the_terminal_or_flood_it(write):
    done = play(write("connect_four.py", 'for _ in range(100_000):\n    print("\\x1b[2J é" * 4)'), [])
    assert done.stdout.startswith("\\x1b[2J é") and "\\xc3" not in done.stdout[:-8] and len(done.stdout) < 1_000_000
    assert "would not stop printing" in done.stderr


def test_a_program_that_stops_reading_is_stopped(write):
    spec = write("lab.yaml", "name: brief\nextends: connect-four\nlimits: {wall_seconds: 0.1}")
    assert "no longer reads" in play(write("connect_four.py", "import time\ntime.sleep(60)"), ["4"], lab=spec).stderr


def test_the_recording_never_overwrites_the_program(write):
    program = write("connect_four.py", RIGHT)
    assert play(program, ROW_WIN, "--record", program).returncode == 2
    assert program.read_text() == RIGHT
