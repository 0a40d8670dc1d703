"""The line at fault, for one mistake planted in a right program."""
import pytest

from conftest import SUBMISSIONS, check


def plant(folder, program, old, new):
    """Returns the file, and the line on which the change begins."""
    (original,) = (SUBMISSIONS / "pass" / program).iterdir()
    text = original.read_text()
    assert text.count(old) == 1, old
    (folder / original.name).write_text(text.replace(old, new))
    return folder / original.name, text[:text.index(old)].count("\n") + 1


def first_finding(path, program, *arguments):
    return check(path, *(arguments or ["--quick"]), lab=program.split("/")[0])["findings"][0]


@pytest.mark.parametrize("program, old, new, kind, fact", [
    ("connect-four/plain", "count == 4", "count == 3", "false-win", "passes at a count of 3"),
    ("connect-four/plain", "if moves == height * length:", "if moves > height * length:", "missed-draw",
     "on the full board"),
    ("connect-four/plain", "print(f\"Player {player} won the game!\")", "print(f\"Player {player} wins!\")", "wording",
     "printed 'Player 1 wins!'"),
    ("find-four/plain", "column >= len(board[0])", "column >= len(board[0]) - 1", "input-validation",
     "led to the complaint"),
    ("find-four/plain", "if row == -1:", "if not row:", "input-validation", "led to the complaint"),
    ("find-four/plain", "    return row\n", "return row\n", "wrong-board", "left the loop"),
    ("find-four/plain", "board[row][column] = chip", "board[row][column] == chip", "wrong-board", "stores nothing"),
    ("connect-four/plain_c", "across == 4", "across = 4", "false-win", "does not compare"),
    ("connect-four/plain_java", "for (int r = 0; r < board.length; r++) {\n            upward",
     "for (int r = 0; r < board.length - 1; r++) {\n            upward", "missed-win", "this loop ran 3 times"),
    ("connect-four/plain_c", "across == 4", "across == 5", "missed-win", "needs a count of 5"),
    ("connect-four/plain_cpp", "choose? ", "choose?", "spacing", "before the missing space"),
])
def test_the_changed_line_is_named(tmp_path, program, old, new, kind, fact):
    path, line = plant(tmp_path, program, old, new)
    finding = first_finding(path, program)
    assert (finding["kind"], finding["file"], finding["line"]) == (kind, path.name, line)
    assert finding["suspects"][0]["line"] == line
    assert fact in finding["suspects"][0]["reason"]


def test_a_crash_keeps_its_line_and_names_the_bound(tmp_path):
    program = "find-four/plain"
    path, line = plant(tmp_path, program, "column >= len(board[0])", "column > len(board[0])")
    finding = first_finding(path, program)
    assert finding["kind"] == "out-of-bounds" and finding["line"] != line
    assert [suspect["line"] for suspect in finding["suspects"][:2]] == [finding["line"], line]


def test_a_crash_on_an_argument_names_where_that_was_set(tmp_path):
    program = "find-four/plain"
    path, line = plant(tmp_path, program, "row = insert_chip(board, column, chip)",
                       "text = str(column)\n        row = insert_chip(board, text, chip)")
    finding = first_finding(path, program)
    assert [suspect["line"] for suspect in finding["suspects"]] == [finding["line"], line + 1, line]


def test_a_count_that_gives_up_is_named_and_repaired(tmp_path):
    program = "find-four/plain"
    path, line = plant(tmp_path, program, "count = 0\n    return False", "return False")
    traced = first_finding(path, program)
    assert traced["line"] == line
    report = check(path, "--quick", "--repair", lab="find-four")
    assert report["repair"]["score"] == 100
    assert report["findings"][0]["suspects"][0]["reason"].startswith(traced["suspects"][0]["reason"])


def test_checks_of_input_are_not_blamed_for_a_turn_that_never_passes(tmp_path):
    path, line = plant(tmp_path, "find-four/plain", "player = 3 - player",
                       "if player == 1:\n            player = 2\n        if player == 2:\n            player = 1")
    findings = check(path, "--quick", lab="find-four")["findings"]
    assert {finding["line"] for finding in findings if finding["line"]} == {line + 2}


def test_a_helper_is_named_for_its_own_part_of_a_message(tmp_path):
    program = "find-four/plain"
    path, _ = plant(tmp_path, program, 'print("Error: no such column!")', 'complain("no such column!")')
    path.write_text('def complain(words):\n    print("Error:" + words)\n' + path.read_text())
    finding = first_finding(path, program)
    assert (finding["kind"], finding["line"], finding["suspects"][1]["function"]) == ("spacing", 2, "take_turn")


def test_a_loop_is_counted_by_its_rounds(tmp_path):
    program = "find-four/plain"
    path, line = plant(tmp_path, program, "for cell in cells:", "for cell in cells[:3]:")
    times = {ran["line"]: ran["times"] for ran in first_finding(path, program)["ran"]}
    assert times[line] == times[line + 1] == 6


def test_a_right_prompt_for_the_wrong_player_is_only_a_hint(tmp_path):
    path, _ = plant(tmp_path, "find-four/plain", "take_turn(board, player, chip)\n        print",
                    "take_turn(board, 1, chip)\n        print")
    (finding,) = [one for one in check(path, "--quick", lab="find-four")["findings"] if one["kind"] == "wording"]
    assert finding["line"] is None and finding["suspects"][0]["function"] == "take_turn"
    assert finding["message"].endswith("and likewise for player 2.")


def test_a_hang_names_the_loop_that_spins_even_under_a_handler(tmp_path):
    program = "connect-four/plain"
    path, line = plant(tmp_path, program, "        moves += 1\n", """\
        while moves == 2:
            try:
                print(moves)
            except BaseException:
                pass
        moves += 1
""")
    # Each game that hangs costs a limit, so there is only one.
    cases = tmp_path / "cases.yaml"
    cases.write_text("- {name: a row, group: wins, rows: 4, columns: 4, moves: [0, 0, 1, 1, 2, 2, 3]}")
    finding = first_finding(path, program, "--cases", cases)
    assert (finding["kind"], finding["line"], finding["function"]) == ("limit", line, "main")


def test_the_caller_of_a_helper_is_named_at_any_speed(tmp_path):
    program = "find-four/plain"
    path, line = plant(tmp_path, program, "Select a Column", "Pick a Column")
    finding = first_finding(path, program, "--quick", "--jobs", "1")
    assert finding["line"] == line and finding["suspects"][1]["function"] == "read_number"
    # A program that imports `os` gets a fork for each game.
    path.write_text(path.read_text() + "import os\n")
    again = first_finding(path, program)
    assert (again["suspects"], again["ran"]) == (finding["suspects"], finding["ran"])


def test_a_passing_program_gets_no_line_for_its_warning(tmp_path):
    path, _ = plant(tmp_path, "connect-four/plain", '" ".join(row)', '" ".join(row) + " "')
    report = check(path, "--quick")
    (warning,) = report["findings"]
    assert report["verdict"] == "pass" and not warning["line"] and not warning.get("suspects")


def test_a_name_that_is_a_keyword_in_another_language_is_only_a_name(tmp_path):
    program = "connect-four/plain"
    path, _ = plant(tmp_path, program, "count == 4", "count == const")
    path.write_text("const = 5\n" + path.read_text())
    finding = first_finding(path, program)
    assert (finding["kind"], finding["line"]) == ("missed-win", 1)
