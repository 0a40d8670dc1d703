"""`labs new`, `labs verify`, and the schemas, which must say what the loader does."""
import json
import re

import jsonschema
import pytest
import yaml

from conftest import ROOT, SUBMISSIONS, fourcheck
from packaged import MISSES_COLUMNS, changed

SPEC, CASES = (json.loads((ROOT / f"schemas/{name}.schema.json").read_text()) for name in ("spec", "cases"))
LABS = sorted(path.stem for path in (ROOT / "specs").glob("*.yaml") if path.stem != "languages")


def validate(path, schema):
    jsonschema.validate(yaml.safe_load(path.read_text()), schema)


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


@pytest.fixture
def here(tmp_path):
    return lambda *arguments: fourcheck(*arguments, cwd=tmp_path)


@pytest.mark.parametrize("base", LABS)
def test_a_new_lab_is_its_base_with_two_more_cases(here, tmp_path, base):
    assert here("labs", "new", "mine", "--from", base).returncode == 0
    for name, schema in [("spec.yaml", SPEC), ("cases.yaml", CASES)]:
        path = tmp_path / "mine" / name
        validate(path, schema)
        assert json.loads((path.parent / re.search(r"\$schema=(\S+)", path.read_text())[1]).read_text()) == schema
    mine, theirs = (yaml.safe_load(here("labs", "show", lab, "--yaml").stdout) for lab in ("mine/spec.yaml", base))
    for key in ("rules", "dialogue", "languages", "rubric", "deductions"):
        assert mine[key] == theirs[key]
    assert theirs["grading"].items() <= mine["grading"].items()
    mine, theirs = (yaml.safe_load(here("cases", "--lab", lab, "--quick", "--hidden", "--yaml").stdout)["cases"]
                    for lab in ("mine/spec.yaml", base))
    assert len(mine) == len(theirs) + 2 and [case.get("hidden") for case in mine].count(True) == 1


def test_an_author_changes_the_wording_and_checks_a_solution(here, write, tmp_path):
    here("labs", "new", "mine")
    spec = tmp_path / "mine/spec.yaml"
    edit(spec, "Draw. Nobody wins.", "A tie!")
    edit(spec, "generated_games: true", "generated_games: false")
    write("new/connect_four.py", changed("Draw. Nobody wins.", "A tie!"))
    done = here("labs", "verify", spec, "--solution", "new")
    assert done.returncode == 0 and "Score: 100 / 100" in done.stdout
    done = here("labs", "verify", spec, "--solution", SUBMISSIONS / "pass/connect-four/plain", "--solution", "new")
    assert done.returncode == 1 and "A tie!" in done.stdout and "disagree" in done.stdout


def test_the_author_sees_hidden_cases(here, write):
    write("lab.yaml", "extends: connect-four\ncases: c.yaml\ngrading: {generated_games: false}\n")
    write("c.yaml", "{name: secret, hidden: true, rows: 4, columns: 4, moves: [1, 0, 1, 0, 1, 0, 1]}")
    done = here("labs", "verify", "lab.yaml", "--solution", write("connect_four.py", MISSES_COLUMNS))
    assert done.returncode == 1 and "secret" in done.stdout and "1 case (1 hidden)" in done.stdout
    assert "'draws' has no cases" in done.stderr


def test_a_lab_can_start_from_another_file(here):
    here("labs", "new", "fall", "-o", "old labs/fall")
    assert here("labs", "new", "spring", "--from", "old labs/fall/spec.yaml").returncode == 0
    assert "(2 hidden)" in here("labs", "verify", "spring/spec.yaml").stdout


@pytest.mark.parametrize("arguments, message", [
    (["mine"], "already exists"), (["../up"], "cannot name a lab"), (["Find-Four"], "built-in"),
    (["other", "--from", "find-for"], "did you mean 'find-four'")])
def test_new_refuses_and_loses_nothing(here, write, tmp_path, arguments, message):
    kept = write("mine/spec.yaml", "my work")
    done = here("labs", "new", *arguments)
    assert done.returncode == 2 and message in done.stderr
    assert sorted(tmp_path.rglob("*")) == [kept.parent, kept] and kept.read_text() == "my work"


@pytest.mark.parametrize("text, message", [
    ("extends: find-four\nrules:\n  conect: 5\n", "lab.yaml:3: unknown key 'conect'"),
    ("extends: find-four\nlate:\n  due: next week\n", "lab.yaml:3: 'due' is not a date"),
    ("extends: find-four\ncases: bad.yaml\n", "bad.yaml:3: move 1"),
    ("cases:\n  - {rows: 4, columns: 4, moves: [0]}\n", "these are cases")])
def test_verify_names_the_place(here, write, text, message):
    write("bad.yaml", "rows: 4\ncolumns: 4\nmoves: [9]\n")
    done = here("labs", "verify", write("lab.yaml", text))
    assert done.returncode == 2 and message in done.stderr


def test_the_shipped_files_match_the_schemas():
    for lab in LABS:
        validate(ROOT / f"specs/{lab}.yaml", SPEC)
    for path in (ROOT / "cases").glob("*.yaml"):
        validate(path, CASES)
    assert SPEC["properties"]["extends"]["examples"] == LABS


def parts_of(schema, path=()):
    if "$ref" in schema:
        schema = SPEC["definitions"][schema["$ref"].split("/")[-1]]
    yield path, schema
    for key, part in schema.get("properties", {}).items():
        yield from parts_of(part, (*path, key))


def test_the_spec_schema_has_the_loaders_keys_and_ranges(write):
    def refusal(path, value, is_console=False):
        for key in reversed(path):
            value = {key: value}
        base = {"solution": "lab.py"} if is_console or "tolerance" in value else {"extends": "find-four"}
        done = fourcheck("labs", "show", write("lab.yaml", json.dumps({**base, **value})))
        assert done.returncode == 2
        return done.stderr

    for path, part in parts_of(SPEC):
        if part.get("additionalProperties") is False:
            kinds = [False] if path else [False, True]
            listed = " ".join(refusal(path, {"zzzzzzzzzzzz": 1}, kind).split("zzzzzzzzzzzz")[1] for kind in kinds)
            assert set(re.findall(r"\w+", listed)) - {"use", "or"} == set(part["properties"]), path
        if "description" in part and "maximum" in part and path != ("format",):
            value = {path[-1]: part["maximum"] + 1}
            sizes = {"rows": 6, "columns": 6} if path[-1] in ("rows", "columns") else {}
            low, high = re.search(r"from (\S+) to (\S+),", refusal(path[:-1], {**sizes, **value})).groups()
            assert float(high) == part["maximum"] and (float(low) == part["minimum"] or path[-1] == "max_side"), path


@pytest.mark.parametrize("text, is_valid", [
    ("{height: 4, length: 5, moves: '0 1 0 1 0 1 0', players: [a, b], lab: find-four}", True),
    ("[{inputs: [4, 4, abc, 0], expect: unfinished, group: validation, hidden: true}]", True),
    ("{format: 1, cases: [{rows: 4, width: 4, moves: [0], expect: unfinished}]}", True),
    ("{rows: 4, columns: 4}", False),
    ("{rows: 4, inputs: [4], expect: unfinished}", False),
    ("{rows: 4, columns: 4, moves: [0], expect: nobody}", False),
    ("{cases: [{rows: 4, colums: 4, moves: [0], expect: unfinished}]}", False)])
def test_the_case_schema_agrees_with_the_loader(write, text, is_valid):
    assert jsonschema.Draft7Validator(CASES).is_valid(yaml.safe_load(text)) == is_valid
    done = fourcheck("cases", "--lab", "find-four", "--cases", write("c.yaml", text))
    assert done.returncode == (0 if is_valid else 2)


def test_the_example_in_the_authors_page_is_a_valid_lab(write, tmp_path):
    files = re.findall(r"(?s)```yaml\n# (\S+)\n(.*?)```", (ROOT / "docs/labs.md").read_text())
    assert [name for name, _ in files] == ["spec.yaml", "cases.yaml"]
    for (name, text), schema in zip(files, (SPEC, CASES)):
        validate(write(name, text), schema)
    done = fourcheck("labs", "verify", tmp_path / "spec.yaml")
    assert (done.returncode, done.stderr) == (0, "")
