import json

from conftest import fourcheck

FIRST_WINS = "[0, 1, 0, 1, 0, 1, 0]"
SECOND_WINS = "[0, 1, 0, 1, 0, 1, 2, 1]"
DRAW = "[0, 1, 2, 3, 0, 1, 2, 3, 1, 0, 3, 2, 1, 0, 3, 2]"


def recording(first, second, moves, more=""):
    return f"lab: find-four\nplayers: [{first}, {second}]\nrows: 4\ncolumns: 4\nmoves: {moves}\n{more}"


def ranking(*arguments):
    done = fourcheck("leaderboard", *arguments, "--json", "-")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_players_are_ranked_by_their_games(write, tmp_path):
    write("1.yaml", recording("Ada", "Bo", FIRST_WINS))
    write("2.yaml", recording("李", "ada", SECOND_WINS))
    write("week 2/3.yml", recording("Bo", "李", DRAW))
    write("week 2/4.yaml", recording("Bo", "Ada", "[0]"))
    write("notes.txt", "not a game")
    # Elo by hand: 1516 and 1484, then Ada takes 32 * 0.477 from 1500, then a draw between near equals.
    assert fourcheck("leaderboard", tmp_path, tmp_path / "1.yaml").stdout == (
        "Rank  Player  Games  Wins  Draws  Losses   Elo\n"
        "   1  Ada         2     2      0       0  1531\n"
        "   2  李          2     0      1       1  1485\n"
        "   3  Bo          2     0      1       1  1484\n"
        "\n3 games counted, 1 unfinished game left out.\n")
    assert ranking(tmp_path)["players"][0] == {
        "rank": 1, "name": "Ada", "games": 2, "wins": 2, "draws": 0, "losses": 0, "elo": 1531}


def test_ranking_by_elo_can_differ_from_ranking_by_wins(write, tmp_path):
    for number, moves in enumerate([FIRST_WINS] * 2 + [SECOND_WINS] * 2):
        write(f"{number}.yaml", recording("Ada", "Bo", moves))
    write("last.yaml", recording("Cy", "Di", FIRST_WINS))
    assert ranking(tmp_path)["players"][0]["name"] == "Bo"
    assert ranking(tmp_path, "--by", "elo")["players"][0]["name"] == "Cy"


def test_the_moves_count_and_not_the_stored_result(write):
    board = ranking(write("forged.yaml", recording("Ada", "Bo", FIRST_WINS, "expect: player 2")))
    assert [(player["name"], player["wins"]) for player in board["players"]] == [("Ada", 1), ("Bo", 0)]
    assert "forged.yaml:6: the stored result is 'player 2'" in board["problems"][0]


def test_bad_files_are_named_and_the_rest_still_count(write, tmp_path):
    write("good.yaml", recording("Ada", "Bo", FIRST_WINS))
    write("broken.yaml", "moves: [0,")
    write("illegal.yaml", recording("Ada", "Bo", "[9]"))
    write("alone.yaml", recording("Ada", "Ada", FIRST_WINS))
    done = fourcheck("leaderboard", tmp_path, tmp_path / "absent.yaml")
    assert done.returncode == 0 and "1 game counted" in done.stdout
    for name in ("broken", "illegal", "alone", "absent"):
        assert f"{name}.yaml" in done.stderr


def test_nothing_to_rank_is_an_error_and_no_recording_is_overwritten(write, tmp_path):
    assert fourcheck("leaderboard", tmp_path).returncode == 2
    game = write("game.yaml", recording("Ada", "Bo", DRAW))
    assert fourcheck("leaderboard", "--json", game, game).returncode == 2
    assert [player["rank"] for player in ranking(game)["players"]] == [1, 1]
