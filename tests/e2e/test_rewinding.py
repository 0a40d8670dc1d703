"""C and C++ games that share a process each start as a fresh process would."""
import pytest

from test_hosts import warm_and_cold
from tiny_lab import lab_fixture  # noqa: F401
from tiny_programs import Program

# Each is right only from a clean start, and leaves a mess. A mess that lasted would cost it its speed.
REWOUND = {
    "c": Program("c", top='''
        int end, start = 7;
        char large[300][300];
        static void announce(void) { printf(end == 0 ? "Draw. Nobody wins.\\n" : "Player %d won the game!\\n", end); }
        static void leave(int depth) {
          volatile char deep[4096];
          deep[0] = depth;
          if (depth == 100) exit(3);
          leave(deep[0] + 1);
        }
    ''', start='''
        static int games;
        const int first = rand();
        srand(1);
        if (games++ || end || start-- != 7 || large[299][299]++ || first != rand() || feof(stdin) || ferror(stderr))
          puts("played before");
        setvbuf(stdout, NULL, _IONBF, 0);
        system("clear");
        fputs("a word to the side", stderr);
    ''', edits={
        "  printf(winner == 0": "end = winner;\natexit(announce);\ngetc(stderr);\nleave(0);\nprintf(winner == 0"}),
    "cpp": Program("cpp", top='''
        #include <exception>
        #include <string>
        struct Ending {
          string text = "an ending that is too long to be kept in the string itself";
          ~Ending() { cout << text; }
        } ending;
    ''', start='''
        static vector<int> games;
        games.push_back(1);
        if (games.size() > 1 || current_exception() || !ios::sync_with_stdio(false)) cout << "played before\\n";
    ''', edits={"  if (winner == 0)": '''
        ending.text = winner == 0 ? "Draw. Nobody wins.\\n" : "Player " + to_string(winner) + " won the game!\\n";
        cout << showpos;
        cin.setstate(ios::failbit);
        try { throw 1; } catch (int) { exit(0); }
        if (winner == 0)'''}),
}


@pytest.mark.parametrize("language", REWOUND)
def test_nothing_of_one_game_is_left_for_the_next(lab, language):
    # These end while the program waits for a move, and the random ones are played to their end.
    games = [[0], [1, 1], [2, 0, 2], [3], [0, 1]]
    report = warm_and_cold(lab, REWOUND[language], games=games)
    assert (report["logic"], report["speed"]) == ("pass", "shared")
    assert [finding for finding in report["findings"] if finding["severity"] == "error"] == []


@pytest.mark.parametrize("top, start", [
    ("_Thread_local int games;", "if (games++) puts(\"played before\");"),
    ("", 'if (getenv("PLAYED")) puts("played before");\nsetenv("PLAYED", "yes", 1);')], ids=["thread-local", "setenv"])
def test_what_cannot_be_put_back_gets_a_fork(lab, top, start):
    report = lab.check(Program("c", top=top, start=start), "--games", 6)
    assert (report["verdict"], report["speed"]) == ("pass", "forked")


def test_a_stray_index_into_an_earlier_games_memory_is_caught(lab):
    # The blocks of one size lie side by side, so this reads the block of the game before.
    program = Program("c", start="volatile char* block = malloc(1000);", edits={
        "int row = insert": "if (move == 0 && col == 3) (void)block[-1000];\nint row = insert"})
    report = warm_and_cold(lab, program, 0, games=[[0], [1], [2], [3], [0], [1], [2], [3], [0]])
    assert [case["failed"] for case in report["cases"][:9]] == [0, 0, 0, 1, 0, 0, 0, 1, 0]
    assert report["speed"] == "shared"


def test_a_worker_that_is_worn_out_hands_over_between_games(lab):
    program = Program("c", start="for (int i = 0; i < 50; ++i) memset(malloc(60000), 1, 60000);")
    report = lab.check(program, "--games", 40)
    assert (report["verdict"], report["games_played"], report["speed"]) == ("pass", 41, "shared")


def test_a_program_may_have_its_own_exit(lab):
    program = Program("c", top="int exit;\nvoid* malloc(size_t);", start="if (exit++) puts(\"played before\");",
                      edits={"#include <stdlib.h>\n": ""})
    report = warm_and_cold(lab, program)
    assert (report["score"], report["speed"]) == (100, "shared")


@pytest.mark.parametrize("first_value", ["", "= {{1}}"], ids=["zeroed", "given"])
def test_a_write_before_the_first_global_does_not_garble_the_text(lab, first_value):
    program = Program("c", top=f"""
        int grid[100][100] {first_value};
        static void clear(int rows[][100]) {{ for (int col = 0; col < 100; ++col) rows[-1][col] = '-'; }}
    """, start="clear(grid);")
    assert warm_and_cold(lab, program)["verdict"] in ("pass", "out-of-bounds")
