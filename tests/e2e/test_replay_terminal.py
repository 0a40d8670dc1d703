import signal

import pytest
from conftest import FOURCHECK, fourcheck

pytest_plugins = ["replay_terminal"]

LEFT, RIGHT, UP, HOME, END, PAGE_DOWN = "\x1b[D", "\x1b[C", "\x1b[A", "\x1b[H", "\x1b[F", "\x1b[6~"

WIN = ["replay", "--rows", 4, "--columns", 5, "--moves", "0,3,0,1,0,4,2,2,0"]
# A tower in the last column, which reaches the top row.
TALL = ["replay", "--lab", "find-four", "--rows", 25, "--columns", 25, "--moves", ",".join(["24"] * 25)]


def assert_restored(player):
    assert player.settings() == player.first_settings
    assert player.received.count(b"\x1b[?1049h") == player.received.count(b"\x1b[?1049l") > 0
    assert not player.screen.cursor.hidden


def test_keys_step_through_the_game_and_mark_the_last_chip_and_the_line(terminal):
    player = terminal(*WIN)
    player.wait_for("0 / 9", "An empty board")
    player.send(RIGHT * 3 + LEFT).wait_for("2 / 9", "0| x  -  - [o] - |", "Player 2 (o) plays column 3")
    screen = player.send(END).wait_for("9 / 9", "Player 1 wins.", "3|[x]", "0|*x* o  x  o  o |")
    assert screen.count("|*x*") == 3 and "[x] the last move   *x* the winning line" in screen
    player.send(RIGHT + HOME + LEFT).wait_for("0 / 9")
    player.send(PAGE_DOWN).wait_for("9 / 9")
    assert player.send("q").finish() == 0
    assert_restored(player)


def test_the_analysis_has_its_lines_and_its_key(terminal):
    player = terminal(*WIN, "--analyze", "--think", 600)
    player.wait_for("Who wins: [=]", "m mistake")
    player.send("m").wait_for("6 / 9", "  x: W ", "![x]", "? not proven")
    assert player.send("q").finish() == 0


def test_space_plays_to_the_end(terminal):
    player = terminal("replay", "--rows", 4, "--columns", 4, "--moves", "0,1")
    player.wait_for("space play")
    player.send(" ").wait_for("2 / 2", "space play", "unfinished")
    assert b"space pause" in player.received
    terminal("replay", "--rows", 4, "--columns", 4, "--moves", "0", "--autoplay").wait_for("1 / 1")


@pytest.mark.parametrize("ending, status", [("\x03", -signal.SIGINT), ("\x1b", 0), (signal.SIGTERM, -signal.SIGTERM),
                                            (signal.SIGHUP, -signal.SIGHUP)])
def test_the_terminal_is_restored_however_the_player_ends(terminal, ending, status):
    player = terminal(*WIN)
    player.wait_for("q quit")
    assert player.settings() != player.first_settings
    if isinstance(ending, str):
        player.send(ending)
    else:
        player.process.send_signal(ending)
    assert player.finish() == status
    assert_restored(player)


def test_ctrl_z_gives_the_shell_its_terminal_and_fg_takes_it_back(terminal):
    shell = terminal("-i", program="dash", env={"PS1": "ready>", "GAME": str(FOURCHECK), "ENV": ""})
    shell.wait_for("ready>")
    shell.send('"$GAME" replay --rows 4 --columns 4 --moves 0,1\n').wait_for("0 / 2", "q quit")
    shell.send("\x1a").wait_for("Stopped")
    assert_restored(shell)
    shell.send("fg\n").wait_until(lambda: shell.settings() != shell.first_settings)
    shell.send(RIGHT).wait_for("1 / 2")
    shell.send("q").wait_until(lambda: shell.settings() == shell.first_settings)


def test_the_largest_board_fits_a_standard_terminal_and_follows_its_size(terminal):
    player = terminal(*TALL)
    screen = player.send(END).wait_for("25 / 25", "q quit")
    assert [line.count("▄") for line in screen.splitlines() if "▄" in line] == [25] * 13
    player.resize(40, 100)
    screen = player.wait_for(" 24| .", "  0| .", "[x]|", "q quit")
    assert screen.count(" o |") == 12


def test_without_colour_a_tall_board_scrolls_to_the_last_chip(terminal):
    player = terminal(*TALL, env={"NO_COLOR": "1"})
    assert " 24|" not in player.wait_for("  0|", "q quit")
    assert "  0|" not in player.send(UP * 5).wait_for(" 24|", "q quit")
    player.send(END).wait_for("25 / 25", "[x]|")
    assert b"\x1b[1;31m" not in player.received


def test_a_tiny_window_says_so_and_can_still_be_left(terminal):
    player = terminal(*WIN, rows=3, columns=40)
    player.wait_for("too small")
    assert player.send("q").finish() == 0


def test_a_game_from_stdin_takes_keys_from_the_terminal_and_opens_at_the_difference(terminal, write):
    wrong = fourcheck(*WIN).stdout.replace("x - - o -", "x - o - -", 1)
    with open(write("pasted.txt", wrong)) as pasted:
        player = terminal("replay", "-", stdin=pasted)
    player.wait_for("2 / 9", "Expected", "In the transcript", "!o!", "has 'o' in row 0 of column 2")
    player.send(END).wait_for("9 / 9")
    player.send("d").wait_for("2 / 9")
    assert player.send("q").finish() == 1


def test_names_cannot_send_commands_to_the_terminal(terminal, write):
    game = write("game.yaml", 'name: "\\e]0;title\\a"\nplayers: ["\\e[41m", b]\nrows: 4\ncolumns: 4\nmoves: [0]')
    player = terminal("replay", game)
    player.send(RIGHT).wait_for("1 / 1", "[41m (x) plays")
    player.send("q").finish()
    assert b"\x1b]0;" not in player.received and b"\x1b[41m" not in player.received


@pytest.mark.parametrize("options, env", [(["--print"], {}), ([], {"TERM": "dumb"})])
def test_the_transcript_can_be_had_on_a_terminal(terminal, options, env):
    player = terminal(*WIN, *options, env=env)
    assert player.finish() == 0
    assert player.received.decode().replace("\r\n", "\n") == fourcheck(*WIN).stdout
