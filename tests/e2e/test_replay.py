import json
import subprocess

import pytest
from conftest import BUILD, ROOT, fourcheck

pytest_plugins = ["replay_terminal"]

MOVES = [0, 3, 0, 1, 0, 4, 2, 2, 0]
CASES = """lab: find-four
cases:
  - {name: tower, rows: 4, columns: 5, moves: [0, 3, 0, 1, 0, 4, 2, 2, 0]}
  - {name: too tall, rows: 4, columns: 4, moves: [1, 1, 1, 1, 1]}
  - {name: typos, inputs: [abc, 4, 4, 9, 2]}
"""


def game(*arguments, status=0, **options):
    done = fourcheck("replay", *arguments, "--json", "-", **options)
    assert done.returncode == status, done.stderr
    return json.loads(done.stdout)


def move_list(moves=MOVES, lab="connect-four", rows=4, columns=5):
    return ["--lab", lab, "--rows", rows, "--columns", columns, "--moves", ",".join(map(str, moves))]


def printed(*arguments, **options):
    return fourcheck("replay", *move_list(*arguments, **options)).stdout


def test_a_move_list_gives_the_game_as_json_and_as_a_person_would_see_it():
    read = game(*move_list())
    assert (read["rows"], read["columns"], read["moves"], read["result"]) == (4, 5, MOVES, "player 1")
    assert read["winning_cells"] == [{"row": row, "column": 0} for row in range(4)]
    piped = (ROOT / "tests/transcripts/connect-four/sample.out").read_text().split("? ")
    typed = [f"? {line}\n" for line in [4, 5, *MOVES]] + [""]
    assert printed() == "".join(output + answer for output, answer in zip(piped, typed))
    assert game(*move_list([0, 3]))["result"] == "unfinished"


@pytest.mark.parametrize("moves, reason", [
    ([0] * 5, "move 5 ('0') is illegal: that column is full"),
    ([0, 5], "move 2 ('5') is illegal: there is no such column (they run from 0 to 4)"),
    ([0, "x"], "move 2 ('x') is illegal: it is not a whole number"),
    (MOVES + [1], "move 10 ('1') is illegal: the game ended with move 9 (player 1 won)")])
@pytest.mark.parametrize("lab", ["connect-four", "find-four"])
def test_an_illegal_move_is_named_with_its_reason(moves, reason, lab):
    done = fourcheck("replay", *move_list(moves, lab))
    assert (done.returncode, done.stdout) == (2, "") and reason in done.stderr


def test_a_case_is_picked_by_name_or_number_and_a_bad_one_hides_no_other(write):
    cases = write("cases.yaml", CASES)
    assert fourcheck("replay", cases, "--list").stdout == "  1  tower\n  2  too tall\n  3  typos\n"
    assert game(cases)["moves"] == MOVES
    assert game(cases, "--game", "Typos")["inputs"] == game(cases, "--game", 3)["inputs"] == ["abc", "4", "4", "9", "2"]
    refused = fourcheck("replay", cases, "--game", 2).stderr
    assert "cases.yaml:4: move 5 ('1') is illegal: that column is full" in refused
    assert "did you mean 'tower'" in fourcheck("replay", cases, "--game", "towr").stderr


@pytest.mark.parametrize("typed", sorted((ROOT / "tests/transcripts").glob("*/*.in")),
                         ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_piped_output_alone_gives_the_lab_and_the_moves_of_its_input(typed):
    from_input, from_output = game(typed, "--lab", typed.parent.name), game(typed.with_suffix(".out"))
    assert from_input["inputs"] == typed.read_text().splitlines()
    for field in ("lab", "rows", "columns", "moves", "result", "difference"):
        assert from_output[field] == from_input[field]


@pytest.mark.parametrize("save", [
    lambda text: ("/usr/bin/python3 /home/a/lab.py \n" + text + "\nProcess finished with exit code 0\n").encode(),
    lambda text: ("PS C:\\lab> python lab.py\n" + text + "PS C:\\lab> ").replace("\n", "\r\n").encode("utf-16"),
    lambda text: text.replace("x", "\x1b[1;31mx\x1b[0m").replace(": 3\n", ": 7\b \b3\n").encode("utf-8-sig"),
    lambda text: "".join(f"    {line}\n" for line in text.splitlines()).replace(" ", "\xa0").encode(),
    lambda text: text.replace("\n", "\r").encode(),
    lambda text: text.replace("Select a Column", "select a colum").replace("won the game!", "wins").encode(),
    lambda text: text.replace("\n", "\n\n").encode(),
    lambda text: text[text.index("___"):].encode(),
    lambda text: f"```text\n{text}```\n".encode(),
], ids=["pycharm", "powershell", "escapes", "web-page", "old-mac", "slips", "double-spaced", "no-sizes", "fenced"])
@pytest.mark.parametrize("lab", ["find-four", "find-four-2022"])
def test_a_pasted_transcript_reads_like_a_clean_one(write, save, lab):
    read = game(write("pasted.txt", save(printed(lab=lab))))
    assert read["lab"].startswith("find-four")
    assert (read["moves"], read["result"], read["difference"]) == (MOVES, "player 1", None)


@pytest.mark.parametrize("right, wrong, move, message", [
    ("x - - o -", "x - o - -", 2,
     "After move 2, your program's board has 'o' in row 0 of column 2, where '-' belongs."),
    ("- - - - -\n- - - - -\n- - - - -\nx - - - -", "x - - - -\n- - - - -\n- - - - -\n- - - - -", 1,
     "After move 1, the board is upside down: chips belong at the bottom."),
    ("Player 1 won", "Player 2 won", 9,
     "After move 9, x has four in column 0, but your program announced a win for player 2."),
    ("Player 1 won the game!", "Player 2: Which column would you like to choose? ", 9,
     "After move 9, x has four in column 0, but your program asked for another move."),
    ("x o - o -\n\n", "x o - o -\n\nDraw. Nobody wins.\n", 4,
     "After move 4, the board still has 16 free cells, but your program announced a draw.")])
def test_the_first_place_that_breaks_the_rules_is_pointed_at(write, right, wrong, move, message):
    text = printed().replace(right, wrong, 1)
    changed = text[:printed().index(right)].count("\n") + 1
    difference = game(write("pasted.txt", text), status=1)["difference"]
    assert (difference["move"], difference["message"]) == (move, message)
    assert abs(difference["line"] - changed) < 4
    shown = fourcheck("replay", "-", stdin=text).stdout
    assert shown.startswith("The game as the lab prints it:") and message in shown


def test_a_program_that_takes_a_bad_column_is_pointed_at():
    text = printed([0, 4], "find-four").replace("Column: 4", "Column: -1")
    assert "'-1' must be refused" in game("-", stdin=text, status=1)["difference"]["message"]


@pytest.mark.parametrize("error, status", [("IndexError: list index out of range", 1), ("KeyboardInterrupt", 0),
                                           ("EOFError: EOF when reading a line", 0)])
def test_a_traceback_after_a_legal_move_is_pointed_at_unless_the_player_caused_it(error, status):
    text = printed([0]).rstrip() + f' 4\nTraceback (most recent call last):\n  File "lab.py", line 9\n{error}\n'
    read = game("-", stdin=text, status=status)
    assert read["moves"] == [0, 4]
    assert not status or read["difference"]["message"] == f"By move 2, your program crashed: {error}."


def test_a_game_left_with_ctrl_c_replays_as_far_as_it_went_and_so_does_the_next_run():
    interruption = " ^CTraceback (most recent call last):\nKeyboardInterrupt\n$ python lab.py\n"
    text = printed([0, 3]).rstrip() + interruption + printed()
    assert game("-", stdin=text)["moves"] == [0, 3]
    assert game("-", "--game", 2, stdin=text)["moves"] == MOVES


def test_a_cast_has_a_marker_a_move_and_asciinema_plays_it(tmp_path, terminal):
    cast = tmp_path / "game.cast"
    fourcheck("replay", *move_list(), "--cast", cast)
    header, *events = map(json.loads, cast.read_text().splitlines())
    assert header["version"] == 2 and [event[0] for event in events] == sorted(event[0] for event in events)
    assert [event[2].split(":")[0] for event in events if event[1] == "m"] == [f"Move {n}" for n in range(1, 10)]
    player = terminal("play", "--speed", 1000, cast, program="asciinema", env=asciinema_environment(tmp_path))
    assert player.finish() == 0
    assert player.received.decode().replace("\r", "") == printed()


def asciinema_environment(home):
    return {"ASCIINEMA_CONFIG_HOME": str(home), "LC_ALL": "C.UTF-8"}


def test_a_game_that_asciinema_recorded_is_read_as_v2_and_as_v3(tmp_path, terminal, write):
    cast = tmp_path / "typed.cast"
    recorder = terminal("rec", "--quiet", "--command", "./find_four", cast, program="asciinema", cwd=BUILD,
                        env=asciinema_environment(tmp_path))
    for keys, prompt in [("4", "height"), ("9\x7f5", "width"), ("0", "Player 1 -"), ("3", "Player 2 -")]:
        recorder.wait_for(prompt)
        recorder.send(keys + "\n")
    recorder.wait_for("|x . . o . |")
    assert recorder.send("\x04").finish() == 0
    assert game(cast)["inputs"] == ["4", "5", "0", "3"]
    events = [json.dumps([0.1, *json.loads(line)[1:]]) for line in cast.read_text().splitlines()[1:]]
    newer = ['{"version": 3, "term": {"cols": 80, "rows": 24}}', "# a comment", *events, '[0.1, "x", "0"]']
    assert game(write("v3.cast", "\n".join(newer)))["inputs"] == ["4", "5", "0", "3"]


def test_the_analysis_marks_mistakes_and_says_what_is_exact():
    analysis = game(*move_list(), "--analyze", "--think", 600)["analysis"]
    assert [(move["move"], move["judgement"], move["better"]) for move in analysis if move["judgement"] != "ok"] == [
        (6, "losing-move", 0), (7, "missed-win", 0), (8, "losing-move", 0)]
    assert all(move["exact"] for move in analysis)
    large = fourcheck("replay", *move_list([9, 0, 9, 0, 9, 1, 5], rows=25, columns=25), "--analyze", "--think", 0.01)
    assert "Missed win: column 9 wins at once (exact)." in large.stdout and "the rest are not proven" in large.stdout


@pytest.mark.parametrize("name, content, cause", [
    ("empty.txt", "", "empty.txt: the file is empty"),
    ("notes.txt", "Dear all,\nsee below", "notes.txt: this is not a recording"),
    ("image.png", b"\x89PNG\r\n\x1a\n\0\0\xff", "image.png: this is not a recording"),
    ("lines.txt", "4\n4\n0\n7\n", "lines.txt:4: move 2 ('7') is illegal"),
    ("other.yaml", "lab: find-for\nmoves: [0]", "did you mean 'find-four'"),
    ("bad.cast", '{"version": 2, "width": 80, "height": 24}\n[1]\n[]\n', "bad.cast:2: an asciicast event must be"),
    ("cut.json", '{"schema": 1, "findings": [', "cut.json: this is not valid JSON"),
    ("huge.txt", "0\n" * 9_000_000, "huge.txt: the file is over the limit of 16 MB")],
    ids=lambda value: str(value)[:12])
def test_a_bad_file_is_named_with_the_cause(write, name, content, cause):
    done = fourcheck("replay", write(name, content))
    assert done.returncode == 2 and cause in done.stderr


def test_no_output_overwrites_the_input(write):
    cases = write("cases.yaml", CASES)
    assert fourcheck("replay", cases, "--html", cases).returncode == 2
    assert cases.read_text() == CASES


def test_a_transcript_becomes_a_case_that_the_reference_program_passes(tmp_path):
    fourcheck("replay", "-", "--record", tmp_path / "case.yaml", stdin=printed(lab="find-four"))
    typed = "\n".join(game(tmp_path / "case.yaml")["inputs"])
    assert subprocess.check_output([BUILD / "find_four"], input=typed, text=True).endswith("Player 1 won the game!\n")
