"""A warm host gives the result that --cold gives, and steps down where it could not."""
import pytest

from machines import machine_fixture  # noqa: F401
from tiny_lab import Lab, lab_fixture  # noqa: F401
from tiny_programs import BLOCK, Program

GAMES = 6


def warm_and_cold(lab, program, extra_games=GAMES, **settings):
    """The warm report, once it is known to match the cold one."""
    warm = lab.check(program, "--games", extra_games, **settings)
    cold = lab.check(program, "--games", extra_games, "--cold", **settings)
    assert cold["speed"] == "fresh"
    assert {**warm, "speed": None} == {**cold, "speed": None}
    return warm


def python(**parts):
    return Program("python", **parts)


# Right programs, each with the speed at which it must end up.
RIGHT = {
    "python-globals": ("shared", python(top="games = []", start="games.append(1)\nassert games == [1]", end="exit(3)")),
    "python-catch-all": ("shared", python(end="try: raise SystemExit\nexcept: pass")),
    "python-library-state": ("forked", python(top="import math", start="assert math.pi > 3\nmath.pi = 3")),
    "python-state-behind-a-name": ("forked", python(top="import collections", start='''
        kind = collections.Counter
        assert not hasattr(kind, "seen")
        kind.seen = True
    ''')),
    "python-raw-descriptors": ("forked", python(top='''
        import os
        def print(text="", end="\\n"): os.write(1, (text + end).encode())
        def input(prompt):
            print(prompt, end="")
            return "".join(iter(lambda: os.read(0, 1).decode(), "\\n"))
    ''')),
    "python-threads": ("forked", python(top="from threading import Thread", edits={
        "    main()": "    Thread(target=main).start()"})),
    "python-file-left": ("fresh", python(start="open('played', 'x').close()")),
    "python-process-left": ("fresh", python(top="import os", start=f'''
        if os.fork() == 0:
            {BLOCK["python"].format(20)}
            os._exit(0)
    ''')),
    "java-static-state-and-exit": ("shared", Program(
        "java", top="static int games;\nstatic Scanner keys = new Scanner(System.in);",
        start='if (++games > 1) System.out.println("played before");',
        end='''
            java.util.function.IntConsumer quit = System::exit;
            try {
                if (board[0][0] == 'x') System.exit(0);
                quit.accept(0);
            } catch (Throwable t) { printBoard(board); } finally { printBoard(board); }
        ''',
        edits={"        Scanner keys = new Scanner(System.in);\n": ""})),
    "java-threads": ("fresh", Program("java", start='''
        if (System.setProperty("played", "yes") != null) System.out.println("played before");
        new Thread(() -> {}).start();
    ''')),
    "c-static-state": ("forked", Program(
        "c", top="static int games;\n__attribute__((constructor)) static void count(void) { ++games; }",
        start='if (++games != 2) puts("played before");', end="fclose(stdout);")),
    "c-raw-descriptor": ("fresh", Program("c", top="#define printf(...) dprintf(1, __VA_ARGS__)")),
    "c-process-left": ("fresh", Program("c", start=f"if (fork() == 0) _exit({BLOCK['c'].format(20)});")),
    "cpp-unsynchronised-and-constructor": ("shared", Program(
        "cpp", top='''
            struct Asker {
              int height;
              Asker() {
                ios::sync_with_stdio(false);
                cin.tie(nullptr);
                cout << "What would you like the height of the board to be? ";
                cin >> height;
              }
            } asker;
        ''', edits={'\n  cout << "What would you like the height of the board to be? ";\n  cin >> height;':
                    "\n  height = asker.height;"})),
}


@pytest.mark.parametrize("name", RIGHT)
def test_a_right_program_passes_either_way(lab, name):
    speed, program = RIGHT[name]
    report = warm_and_cold(lab, program)
    assert (report["verdict"], report["findings"], report["games_played"]) == ("pass", [], GAMES + 1)
    assert report["speed"] == speed


def in_some_games(language, code):
    """Runs `code` when the first move is in the last column."""
    if language == "python":
        return python(top="import os", edits={
            "        row = insert_chip": f"        if (move, col) == (0, 3): {code}\n        row = insert_chip"})
    return Program(language, edits={"int row = insert": f"if (move == 0 && col == 3) {code};\nint row = insert"})


@pytest.mark.parametrize("language, code", [
    ("python", "1 / 0"), ("python", "os.abort()"), ("java", "throw new Error()"), ("c", "abort()")])
def test_a_crash_loses_no_other_game(lab, language, code):
    report = warm_and_cold(lab, in_some_games(language, code))
    random_games = report["cases"][1]
    assert (report["verdict"], random_games["games"]) == ("crash", GAMES)
    assert 0 < random_games["failed"] < GAMES


@pytest.mark.parametrize("language", BLOCK)
def test_a_hang_loses_no_other_game(lab, language):
    code = BLOCK[language].format(20)
    # The first, middle and last are played fresh; the others go to the host.
    games = [[0], [3], [1], [0], [2], [0]]
    report = warm_and_cold(lab, in_some_games(language, code), 0, games=games, limits={"wall_seconds": 0.5})
    verdicts = [case["verdict"] for case in report["cases"]]
    assert verdicts[:len(games)] == ["pass", "timeout", "pass", "pass", "pass", "pass"]


def test_abort_works_in_a_fork_that_may_signal_no_other_process(machine):
    machine.set_up(user="ordinary", lacks="landlock,user-namespaces")
    report = machine.check(*Lab(machine.folder).arguments(in_some_games("c", "abort()")), "--games", 20)
    assert ["abort" in finding["message"] for finding in report["findings"]] == [True]
    assert report["speed"] == "shared"
