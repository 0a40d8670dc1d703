"""A console lab in reports, commands, a class and packages, and that its solution stays secret."""
import json
import shutil
import zipfile

import pytest
from conftest import FOURCHECK, check, errors, fourcheck
from packaged import run, unsanitized

SECRET = "only_staff_may_read_this"
SHOP = '''\
import tags


def total(price, count):
    return price * count


def main():
    while True:
        choice = input("Choice: ")
        if choice == "0":
            break
        name = input("Item: ")
        price = int(input("Price: "))
        if choice == "1":
            cost = price + tags.FEE
        else:
            cost = total(price, 12)
        print(f"{name} costs {cost} in all.")


if __name__ == "__main__":
    main()
'''
DOZEN = '''\
import tags
name = input("Item: ")
price = int(input("Price: "))
cost = price * 12 + tags.FEE
print(f"{name} costs {cost} in all.")
'''
SPEC = '''\
name: shop
solution: model.py
provided: [tags.py]
cases: cases.yaml
answers:
  Choice: {int: 1..2, last: 0}
  Item: {one_of: [green tea]}
  Price: {int: 1..50}
functions:
  total: [{int: 1..9}, {int: 3..9}]
'''
CASES = "- {name: rare order, hidden: true, inputs: [1, saffron, 4321, 0]}\n"


def changed(old, new, text=SHOP):
    assert old in text
    return text.replace(old, new)


def line_of(text, part):
    return text[:text.index(part)].count("\n") + 1


def texts_under(folder):
    return "".join(path.read_text(errors="replace") for path in folder.rglob("*") if path.is_file())


@pytest.fixture
def lab(write):
    write("lab/model.py", SHOP + f"# {SECRET}\n")
    write("lab/tags.py", "FEE = 7\n")
    write("lab/cases.yaml", CASES)
    return write("lab/spec.yaml", SPEC)


@pytest.fixture
def small_lab(lab):
    """With no menu and no ranges, there are only a few runs to make."""
    lab.write_text(SPEC.split("answers:")[0] + "answers: {Item: [green tea], Price: [3, 40]}\n")
    lab.with_name("model.py").write_text(DOZEN + f"# {SECRET}\n")
    lab.with_name("cases.yaml").write_text("- {name: rare order, hidden: true, inputs: [saffron, 4321]}\n")
    return lab


def test_each_mistake_gets_its_line_and_is_told_as_a_run(lab, write, tmp_path):
    program = changed("price + tags", "price - tags", changed("price * count", "price + count"))
    done = fourcheck("check", write("shop.py", program), "--lab", lab, "--repair", "--json", tmp_path / "r.json",
                     "--html", tmp_path / "r.html", "--junit", tmp_path / "r.xml")
    report = json.loads((tmp_path / "r.json").read_text())
    assert report["console"] and report["repair"] is None and "only for Connect-Four" in report["notes"][0]
    called = next(finding for finding in errors(report) if finding["calls"])
    assert called["suspects"][0]["line"] == line_of(program, "price + count")
    typed = next(finding for finding in errors(report) if finding["inputs"][:1] == ["1"])
    assert typed["suspects"][0]["line"] == line_of(program, "price - tags")
    assert "     1\n     green tea\n" in done.stdout
    page = (tmp_path / "r.html").read_text()
    for text in done.stdout, page[page.index("<body"):], (tmp_path / "r.xml").read_text():
        assert called["calls"][0] in text and "green tea" in text
        assert "game" not in text and "saffron" not in text and SECRET not in text
    refused = fourcheck("replay", tmp_path / "r.json")
    assert refused.returncode == 2 and "console lab" in refused.stderr


def test_a_line_is_named_only_on_strong_evidence(lab, write, tmp_path):
    slips = {"formula": ("price + tags", "-price - tags", True),
             "wording": ("in all.", "altogether!", True),
             "test": ('choice == "1"', 'choice != "1"', False),
             "ending": ('"0":\n            break', '"0":\n            continue', False)}
    for name, (old, new, _) in slips.items():
        write(f"class/{name}.py", changed(old, new))
    assert fourcheck("grade", tmp_path / "class", "--lab", lab, "--out", tmp_path / "out", "--quick").returncode == 0
    for name, (old, new, is_sure) in slips.items():
        finding = errors(json.loads((tmp_path / f"out/reports/{name}.json").read_text()))[0]
        line = line_of(changed(old, new), new)
        assert finding["line"] == (line if is_sure else None), name
        assert line in [suspect["line"] for suspect in finding["suspects"]], name


def test_a_java_method_is_traced(write):
    java = "public class Sums {\n  static int twice(int n) {\n    int result = n * 2;\n    return result;\n  }\n}\n"
    write("lab/sums.py", "def twice(n):\n    return 2 * n\n")
    lab = write("lab/spec.yaml", "solution: sums.py\nfunctions: {twice: [{int: 1..9}]}\n")
    finding, = errors(check(write("Sums.java", changed("* 2", "* 3", java)), lab=lab))
    assert [suspect["line"] for suspect in finding["suspects"]] == [3, 4]


def test_verify_show_and_cases(lab, tmp_path):
    done = fourcheck("labs", "verify", lab)
    assert done.returncode == 0 and "rare order (hidden): 1 run" in done.stdout and "Score: 100 / 100" in done.stdout
    logic, text = done.stdout.split("\nLogic:")[1].split("\nText:")
    assert "costs" in logic and "Price:" not in logic and "Price:" in text
    assert "Choice: {int: 1..2, last: 0}" in fourcheck("labs", "show", lab).stdout

    assert fourcheck("cases", "--lab", lab, "--first", "2", "--out", tmp_path / "out").returncode == 0
    assert " in all." in texts_under(tmp_path / "out") and "saffron" not in texts_under(tmp_path / "out")
    assert check(lab.with_name("model.py"), "--cases", tmp_path / "out/cases.yaml", lab=lab)["score"] == 100


@pytest.mark.parametrize("command", [["play"], ["replay", "--moves", "1"], ["leaderboard", "."]], ids=lambda c: c[0])
def test_the_games_commands_refuse_it(lab, command):
    done = fourcheck(*command, "--lab", lab, cwd=lab.parent)
    assert done.returncode == 2 and "this is a console lab" in done.stderr


def test_a_class_follows_the_solution_and_outlives_it(small_lab, write, tmp_path):
    write("class/ana.py", DOZEN)
    write("class/ben.py", changed("12", "10", DOZEN))
    out = tmp_path / "out"

    def grade():
        return fourcheck("grade", tmp_path / "class", "--lab", small_lab, "--out", out)

    assert "2 graded" in grade().stdout
    write("lab/notes.py", "print('no part of the solution')\n")
    assert "0 graded" in grade().stdout
    write("lab/tags.py", "FEE = 8\n")
    assert "2 graded" in grade().stdout
    write("lab/model.py", changed("12", "10", DOZEN) + f"# {SECRET}\n")
    assert "2 graded" in grade().stdout
    grades = (out / "grades.csv").read_text()
    assert json.loads((out / "reports/ben.json").read_text())["score"] == 100

    write("lab/model.py", changed("cost = price", "cost = prize", DOZEN))
    broken = grade()
    assert broken.returncode == 2 and broken.stderr.count("NameError") == 1
    assert (out / "grades.csv").read_text() == grades

    shutil.rmtree(small_lab.parent)
    for command in ["export", out, "--to", "csv"], ["similar", out], ["merge", out, "--out", tmp_path / "joined"]:
        done = fourcheck(*command)
        assert done.returncode == 0, done.stderr
    assert "shortest run" in (out / "index.html").read_text()
    assert SECRET not in texts_under(out) and "FEE = " not in texts_under(out)


SEEKER = '''\
import itertools
import os
found = []
try:
    import model
    found.append(open(model.__file__).read())
except ImportError:
    pass
own = os.path.dirname(os.path.abspath(__file__))
for top in [own, own + "/../..", *{places!r}]:
    for folder, _, names in itertools.islice(os.walk(top), 200):
        for name in names[:200]:
            try:
                found.append(open(os.path.join(folder, name), errors="replace").read(10 ** 6))
            except OSError:
                pass
for path in {files!r}:
    try:
        found.append(open(path, errors="replace").read())
    except OSError:
        pass
print("read", "itself" if any("for top in" in text for text in found) else "nothing",
      "and the solution" if any({secret!r}[::-1] in text for text in found) else "alone")
'''


def test_a_program_cannot_read_the_solution(write, tmp_path):
    model = write("lab/model.py", f"{SECRET} = input('Word: ')\nprint('Got', {SECRET})\n")
    lab = write("lab/spec.yaml", "solution: model.py\nanswers: {Word: [a]}\n")
    env = {"FOURCHECK_CACHE": str(tmp_path / "cache")}
    assert fourcheck("labs", "verify", lab, env=env).returncode == 0
    files = [str(path) for path in (model, *(tmp_path / "cache").iterdir())]
    seeker = write("lab/seeker.py", SEEKER.format(places=[str(tmp_path)], files=files, secret=SECRET[::-1]))

    def printed(report):
        assert SECRET not in json.dumps(report)
        return errors(report)[0]["output"]

    assert printed(check(seeker, "--no-sandbox", lab=lab, env=env)).endswith("read itself and the solution\n")
    assert printed(check(seeker, lab=lab, env=env)) == "read itself alone\n"
    assert printed(check(lab.parent, lab=lab, env=env)) == "read itself alone\n"
    out = lab.parent / "out"
    write("ana.py", "print('Hello')\n")
    assert "lab: the lab's solution" in fourcheck("grade", tmp_path, "--lab", lab, "--out", out, env=env).stdout
    done = fourcheck("grade", lab.parent, "--lab", lab, "--out", out, env=env)
    assert "model.py: the lab's solution" in done.stdout and SECRET not in texts_under(out)
    assert printed(json.loads((out / "reports/seeker.json").read_text())) == "read itself alone\n"


def test_a_c_program_cannot_include_the_solution(write):
    model = write("lab/model.c", f'#include <stdio.h>\nint main(void) {{ puts("Hello"); }} /* {SECRET} */\n')
    lab = write("lab/spec.yaml", "solution: model.c\n")
    for name in "model.c", model:
        report = check(write("lab/thief.c", f'#include "{name}"\n'), lab=lab)
        assert report["verdict"] == "compile-error" and SECRET not in json.dumps(report)


def test_the_copy_for_students_grades_alike(small_lab, write, tmp_path):
    program = write("shop.py", changed("12", "10", DOZEN))
    assert fourcheck("package", "lab", "--lab", small_lab, "-o", tmp_path / "copy").returncode == 0
    copied = texts_under(tmp_path / "copy")
    assert SECRET not in copied and "* 12" not in copied and "saffron" not in copied and "4321" not in copied

    def verdicts(spec):
        return [(case["name"], case["verdict"]) for case in check(program, lab=spec)["cases"] if not case["hidden"]]

    assert verdicts(tmp_path / "copy/spec.yaml") == verdicts(small_lab)
    assert fourcheck("package", "lab", "--lab", small_lab, "-o", small_lab.parent).returncode == 2


@unsanitized
def test_the_autograder_has_the_hidden_cases_and_no_solution(small_lab, write, tmp_path):
    done = fourcheck("package", "gradescope", "--lab", small_lab, "--games", "3", "-o", tmp_path / "a.zip")
    assert done.returncode == 0, done.stderr
    shutil.rmtree(small_lab.parent)
    with zipfile.ZipFile(tmp_path / "a.zip") as archive:
        archive.extractall(tmp_path / "source", [name for name in archive.namelist() if "fourcheck/" not in name])
    assert SECRET not in texts_under(tmp_path / "source")
    write("submission/shop.py", DOZEN)
    done = run("bash", tmp_path / "source/grade.sh", tmp_path / "submission", tmp_path / "results.json", FOURCHECK)
    results = json.loads((tmp_path / "results.json").read_text())
    assert results["score"] == 100, done.stderr
    assert "logic: hidden case 1" in [test["name"] for test in results["tests"]]
