"""A lab with steps and a command line, from its spec to a real program's report and replay."""
import json

import jsonschema
import pytest
import yaml

from conftest import ROOT, check, fourcheck

SPEC = r'''
name: towers
rules: {connect: 2, min_side: 2, chips: [X, O], empty: "."}
dialogue:
  arguments: {values: [rows, columns], errors: {too_few: "Give a size.\n"}}
  setup:
    - {ask: name, player: 1, prompt: "First? "}
    - {ask: name, player: 2, prompt: "Second? "}
  turn:
    - board
    - {ask: column, prompt: "{name}, up to {last_column}: ", quit: [q]}
  ending: [result, board]
  win: "{name} wins.\n"
  draw: "Draw.\n"
  board: {row: {left: "{row} "}}
languages: {python: {}}
rubric: {wins: 1, dialogue: 1, validation: 1, format: 1}
cases: cases.yaml
'''
CASES = '''
- {name: upwards, rows: 3, columns: 4, moves: 0 2 0}
- {name: across, rows: 3, columns: 4, moves: 0 2 1}
- {name: quitting, arguments: [3, 3], inputs: [Al, Bo, 1, q]}
- {name: usage, arguments: [], inputs: []}
'''
PROGRAM = '''
import sys
if len(sys.argv) < 3:
    print("Give a size.")
    sys.exit(1)
height, width = map(int, sys.argv[1:])
names = input("First? "), input("Second? ")
chips = {}
def show():
    for row in reversed(range(height)):
        print(row, "".join(chips.get((row, column), ".") for column in range(width)))
while len(chips) < height * width:
    show()
    player = len(chips) % 2
    line = input(f"{names[player]}, up to {width - 1}: ")
    if line == "q":
        sys.exit()
    column = int(line)
    row = sum(place[1] == column for place in chips)
    chips[row, column] = "XO"[player]
    if "XO"[player] in map(chips.get, [(row - 1, column), (row, column - 1), (row, column + 1)]):
        print(names[player], "wins.")
        break
else:
    print("Draw.")
show()
'''


@pytest.fixture
def lab(write):
    write("cases.yaml", CASES)
    return write("spec.yaml", SPEC)


def test_the_schemas_take_steps():
    manual = (ROOT / "docs/dialogue.md").read_text().split("```yaml")[1].split("```")[0]
    for text, schema in [(SPEC, "spec"), (manual + "extends: connect-four", "spec"), (CASES, "cases")]:
        jsonschema.validate(yaml.safe_load(text), json.loads((ROOT / f"schemas/{schema}.schema.json").read_text()))


def test_a_right_program_passes_and_can_be_played(lab, write):
    program = write("game.py", PROGRAM)
    assert check(program, "--quick", "--strict", lab=lab)["verdict"] == "pass"
    played = fourcheck("play", "--lab", lab, "--program", program, stdin="3 4\nAl\nBo\n0\n2\n0\n")
    assert "Al wins." in played.stdout and "passes this game" in played.stderr


def test_a_finding_has_its_arguments_and_can_be_replayed(lab, write):
    report = check(write("game.py", PROGRAM.replace("(row - 1, column), ", "")), "--quick", lab=lab)
    [finding] = report["findings"]
    assert (finding["kind"], finding["arguments"]) == ("missed-win", ["2", "2"])
    assert finding["inputs"] == ["Ada", "Linus", "0", "1", "0"]
    assert "Ada wins." in fourcheck("replay", write("report.json", json.dumps(report)), "--lab", lab).stdout


def test_a_pasted_game_keeps_its_names(lab, write):
    fixed = write("fixed.yaml", SPEC.replace("min_side: 2", "rows: 3, columns: 3").replace("  arguments:", "  #"))
    write("cases.yaml", "[]")
    game = ("First? Al\nSecond? Bo Yu\n2 ...\n1 ...\n0 ...\nAl, up to 2: 1\n"
            "2 ...\n1 ...\n0 .X.\nBo Yu, up to 2: 2\n2 ...\n1 ...\n0 .XO\nAl, up to 2: ")
    replayed = fourcheck("replay", write("paste.txt", "$ python3 game.py\n" + game), "--lab", fixed)
    assert replayed.stdout == game + "\n"


def test_an_exported_game_has_its_arguments_apart(lab, tmp_path):
    fourcheck("cases", "--lab", lab, "--quick", "--out", tmp_path / "out")
    assert (tmp_path / "out/upwards.args").read_text() == "3\n4\n"
    assert (tmp_path / "out/upwards.in").read_text() == "Ada\nLinus\n0\n2\n0\n"
