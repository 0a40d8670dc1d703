import json
import signal

import pytest
from conftest import fourcheck

pytest_plugins = ["replay_terminal"]


def replayed(path):
    return json.loads(fourcheck("replay", path, "--json", "-").stdout)


def test_a_recording_keeps_names_and_bad_input_and_changes_no_output(tmp_path):
    typed = ["3", "4", "", "5", "abc", "0", "1", "0", "1", "0", "1", "0"]
    saved = tmp_path / "new folder" / "game.yaml"
    done = fourcheck("play", "--lab", "find-four", "--record", saved, "--player1", "Zoë: #1", "--player2", "null",
                     stdin="\n".join(typed))
    assert done.stdout == fourcheck("play", "--lab", "find-four", stdin="\n".join(typed)).stdout
    game = replayed(saved)
    assert (game["players"], game["inputs"], game["result"]) == (["Zoë: #1", "null"], typed, "player 1")


@pytest.mark.parametrize("interruption", [signal.SIGINT, signal.SIGHUP, signal.SIGKILL])
def test_an_interrupted_game_is_saved_as_far_as_it_went(terminal, tmp_path, interruption):
    game = terminal("play", "--lab", "connect-four", "--record", tmp_path / "game.yaml")
    game.send("4\n4\n1\n2\n").wait_for("- x o -")
    game.process.send_signal(interruption)
    game.finish()
    assert "expect: unfinished" in (tmp_path / "game.yaml").read_text()
    assert replayed(tmp_path / "game.yaml")["moves"] == [1, 2]


def test_a_slip_at_the_keyboard_is_explained_where_the_lab_has_no_words_for_it(terminal):
    game = terminal("play", "--lab", "connect-four")
    game.send("4\n4\n9\n").wait_for("no such column")
    assert game.send("0\n1\n0\n1\n0\n1\n0\n").finish() == 0
    assert "Player 1 won" in game.text()


def test_lines_may_end_in_cr_alone():
    outputs = {fourcheck("play", "--lab", "find-four", stdin=end.join(["4", "4", "", "0", "1"])).stdout
               for end in ("\n", "\r", "\r\n")}
    assert len(outputs) == 1 and "|x o . . |" in outputs.pop()


def test_a_recording_finds_its_own_spec_from_any_folder(write, tmp_path):
    write("labs/three.yaml", "name: three\nextends: connect-four\nrules: {connect: 3}\n")
    fourcheck("play", "--lab", "labs/three.yaml", "--record", "games/a.yaml",
              stdin="4\n4\n0\n1\n0\n1\n0\n", cwd=tmp_path)
    assert replayed(tmp_path / "games/a.yaml")["result"] == "player 1"


def test_recording_does_not_destroy_a_file_of_cases(write):
    text = "cases:\n" + "  - {rows: 4, columns: 4, moves: [0], expect: unfinished}\n" * 2
    cases = write("cases.yaml", text)
    for command in (["play", "--lab", "find-four"], ["replay", "--rows", 4, "--columns", 4, "--moves", 1]):
        done = fourcheck(*command, "--record", cases, stdin="4\n4\n1\n")
        assert done.returncode == 2 and "holds 2 cases" in done.stderr
    assert cases.read_text() == text


@pytest.mark.parametrize("side", [4, 9, 25])
def test_the_computer_blocks_a_line_on_any_board(tmp_path, side):
    fourcheck("play", "--lab", "find-four", "--computer", 2, "--think", 0.02, "--record", tmp_path / "game.yaml",
              stdin=f"{side}\n{side}\n0\n0\n0\n0\n")
    game = replayed(tmp_path / "game.yaml")
    assert game["result"] != "player 1" and "o" in [row[0] for row in game["board"]]
    assert game["players"] == ["Player 1", "Computer (level 5)"]


def test_the_computer_moves_first_and_its_answers_show_on_a_terminal(terminal):
    game = terminal("play", "--lab", "connect-four-classic", "--computer", 1, "--level", 2)
    game.wait_for("Player 1: Which column would you like to choose? 4", "- - - x - - -", "Player 2: Which")


def test_perfect_play_draws_a_small_board():
    done = fourcheck("play", "--lab", "connect-four", "--computer", "both", "--think", 600, stdin="4\n5\n")
    assert done.stdout.endswith("Draw. Nobody wins.\n")
