"""`fourcheck similar`, from a download to a pair dismissed in review. Unit tests have its rules."""
import json
import re
import shutil
import subprocess
import sys

import pytest
from classroom import NO_COMPILE, Course, published, write_tree, zipped
from conftest import FOURCHECK, ROOT, fourcheck, plain_build_only
from review_page import Review, Reviewer
from selenium.webdriver import Keys

pytest_plugins = ["browser"]

PROGRAMS = ROOT / "tools/similarity_benchmark/programs"
OWN = {path.stem: path.read_text() for path in sorted((PROGRAMS / "python").iterdir())}
HINT = "students who used it may be flagged for it."
MARKUP = '# </script><img src=x onerror="alert(1)"> <!--\n'


def disguised(program):
    renamed = re.sub(r"(?<![ \"']the )\bboard\b", "grid", program)
    assert renamed != program
    return MARKUP + re.sub(r"^(def .*:\n)", r"\1    spare = 7\n", renamed, flags=re.M)


def students(**programs):
    return {f"{name}/connect_four.py": program for name, program in programs.items()}


def similar(*arguments, **options):
    done = fourcheck("similar", *arguments, "--json", "-", **options)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def flagged(result):
    return {(pair["a"], pair["b"]) for pair in result["pairs"] if pair["flagged"]}


@plain_build_only
def test_the_benchmark_meets_its_target_at_the_hardest_level():
    done = subprocess.run([sys.executable, "-B", ROOT / "tools/benchmark-similarity", "--fourcheck", FOURCHECK,
                           "--level", "5", "--copies", "1"], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert len(re.findall(r"^5 .* 100 +100 +100 +0 of", done.stdout, re.M)) == 4, done.stdout


def test_a_download_with_teams_and_files_that_cannot_be_compared(tmp_path):
    programs = [OWN["counters"], OWN["no_draw"], disguised(OWN["no_draw"]).replace("\n", "\r\n").encode("utf-16"),
                OWN["strings"], disguised(OWN["strings"]) + NO_COMPILE, "x = 1\n" * 5000, b"\0\1\2" * 99, "#" * 2**21,
                "print(1)\n"]
    names = ["ann\n  - :sid: bob", "cy", "di", "ed", "flo", "long", "binary", "huge", "short"]
    download = write_tree(tmp_path, {"class.zip": zipped({
        "submission_metadata.yml": "".join(f"submission_{at}:\n  :submitters:\n  - :sid: {name}\n"
                                           for at, name in enumerate(names)),
        **{f"submission_{at}/connect_four.py": program for at, program in enumerate(programs)}})}) / "class.zip"
    result = similar(download)
    assert result["schema"] == 1 and flagged(result) == {("cy", "di"), ("ed", "flo")}
    assert {"ann", "bob"} not in [{pair["a"], pair["b"]} for pair in result["pairs"]]
    assert [pair["by"] for pair in result["pairs"] if pair["flagged"]] == ["syntax", "tokens"]
    assert [entry["name"] for entry in result["skipped"]] == ["binary", "huge", "long"]
    assert [note.split(": ")[-1] for note in result["notes"]] == ["short.", "flo.", HINT]
    said = fourcheck("similar", download, "--lab", "connect-four").stdout
    assert "1.00  cy and di" in said and "long: connect_four.py is too long" in said
    assert not re.search("cop(y|ied)|plagiar|cheat", said, re.I)


def test_starter_code_counts_for_nothing_even_if_it_does_not_parse(tmp_path):
    starter = OWN["careful"]
    endings = {"a": "for i in range(3):\n    print(i * i)\n", "b": "if input() == 'y':\n    main()\n"}
    folder = write_tree(tmp_path / "class", students(**{name: starter + end for name, end in endings.items()}))
    assert flagged(similar(folder)) == {("a", "b")}
    for text in starter, starter + "def yours(board):\n":
        write_tree(folder, {"starter.py": text})
        result = similar(folder, "--base", folder / "starter.py")
        assert (result["students"], result["pairs"]) == (2, [])


def test_earlier_work(tmp_path):
    folder = write_tree(tmp_path / "class",
                        students(ann=disguised(OWN["no_draw"]), bob=OWN["windows"], cy=OWN["script"]))
    write_tree(tmp_path, {"web/one.py": OWN["no_draw"], "web/two.py": OWN["no_draw"], "web/bob.py": OWN["windows"],
                          "terms/2030/zoe.py": OWN["script"], "terms/notes.txt": "",
                          "terms/2031/al/connect_four.py": OWN["strings"], "terms/2030/connect_four.py": "print(1)"})
    result = similar(folder, "--earlier", tmp_path / "web", "--earlier", tmp_path / "terms")
    assert flagged(result) == {("ann", "one"), ("ann", "two"), ("bob", "web/bob"), ("cy", "2030/zoe.py")}
    assert {pair["earlier"] for pair in result["pairs"] if pair["flagged"]} == {"web", "terms"}
    assert flagged(similar(folder, "--earlier", tmp_path / "web/two.py")) == {("ann", "two")}


def test_without_its_parser_a_language_is_compared_by_tokens(tmp_path):
    program = (PROGRAMS / "c/flat.c").read_text()
    folder = write_tree(tmp_path, {"a/connect_four.c": program, "b/connect_four.cpp": "// Mine.\n" + program})
    result = similar(folder, env={"FOURCHECK_LIBCLANG": str(tmp_path / "none.so")})
    assert flagged(result) == {("a", "b")} and "apt install libclang1" in result["notes"][0]


@pytest.mark.parametrize("arguments, message", [
    (["nothing"], "nothing: No such file"), (["class", "--base", "nothing"], "nothing"),
    (["class", "--base", "notes.txt"], "notes.txt: --base takes starter code"),
    (["class", "--earlier", "nothing.py"], "nothing.py"), (["class", "--earlier", "class"], "is the class itself"),
    (["class", "--html", "class/a.py"], "would overwrite"),
    (["class", "--json", "-", "--html", "-"], "cannot both"), (["class/a.py"], "this is one program")])
def test_bad_usage(tmp_path, arguments, message):
    write_tree(tmp_path, {"class/a.py": OWN["no_draw"], "class/b.py": OWN["script"], "notes.txt": "Due Friday."})
    done = fourcheck("similar", *arguments, cwd=tmp_path)
    assert done.returncode == 2 and message in done.stderr


def test_from_an_output_folder_to_a_dismissal_that_lasts(tmp_path, browser):
    course = Course(tmp_path)
    odd = OWN["counters"].replace(" won the game!", " wins, hooray!")
    work = students(ann=odd, bob=disguised(odd), cy=OWN["no_draw"], di=disguised(OWN["no_draw"]), ed=OWN["windows"])
    course.grade(work)
    before = published(course.out)
    assert "run fourcheck similar" in browser.open(course.out / "index.html").text("#similar")

    first = similar(course.out)["pairs"][0]
    assert (first["a"], first["b"]) == ("ann", "bob") and "wins, hooray!" in first["shared_findings"][0]
    after = published(course.out)
    assert {name for name in after if after[name] != before.get(name)} == {"index.html", "similar.html"}
    browser.open(course.out / "index.html").find("#similar a").click()
    assert browser.text("#all-clusters .items").count("Cluster") == 2
    browser.find("#clusters a").click()
    browser.wait_until(lambda: "wins, hooray!" in browser.text("#view"))
    left, right = browser.run("return [0, 1].map(side => [...document.querySelectorAll('.rows > div')]"
                              ".filter((cell, at) => at % 2 === side).map(cell => cell.lastChild?.textContent))")
    assert len(left) > 30 and [line and re.sub(r"(?<!the )\bboard\b", "grid", line) for line in left] == right
    browser.find("[aria-pressed=false]").click()
    assert MARKUP.strip() in browser.text("#code") and not browser.find_all("#view img")
    assert not re.search("cop(y|ied)|plagiar|cheat", after["similar.html"].decode(), re.I)
    assert not browser.open(browser.driver.current_url, width=390, phone=True).scrolls_sideways()

    with Review(course.out) as review:
        Reviewer(browser, review, "Ana")
        assert browser.text("#similar a") == "2 similar pairs to read"
        browser.find("#similar a").click()
        browser.find("#clusters a").click()
        browser.wait_until(lambda: browser.find_all("[name=reason]"))[0].send_keys("Lab partners", Keys.ENTER)
        browser.wait_until(lambda: "Dismissed by Ana" in browser.run("return document.body.innerText"))
        [key] = review.get("results/dismissals")
        for values, files, message in ({"reason": ""}, None, "Give a reason"), ({"reason": "x"}, "other", "changed"):
            files = files or review.get("results/dismissals")[key]["said"][0]["files"]
            edit = {"student": "", "key": key, "values": values, "files": files, "replaces": []}
            assert message in review.request("change", json.dumps({"who": "Ana", "edits": [edit]}))[1]
        hide = {"student": "", "key": "hide-names", "values": {"hidden": "yes"}, "replaces": []}
        review.request("change", json.dumps({"who": "Ana", "edits": [hide]}))
        assert review.request("results/similar.html")[0] == 403 and "partners" not in review.request("class")[1]

    course.grade({**work, "bob/connect_four.py": disguised(odd) + "# Again.\n"})
    assert "1 similar pair to read Students or" in browser.open(course.out / "index.html").text("#similar")
    result = similar(course.out)
    assert flagged(result) == {("cy", "di")} and result["pairs"][0]["dismissed"]["reason"] == "Lab partners"
    assert result["pairs"][0]["dismissed"]["changed_since"]
    assert browser.open(course.out / "index.html").text("#similar").endswith("1 pair changed after being dismissed")
    assert course.scores() == {name.split("/")[0]: 100 for name in work}
    assert not any(b"similar" in page.read_bytes().lower() for page in (course.out / "feedback").iterdir())


def test_a_large_cluster_is_counted_and_dismissed_whole(tmp_path, browser):
    course = Course(tmp_path)
    twins = students(**{f"s{number}": OWN["no_draw"] for number in range(11)})
    course.grade(twins)
    assert len(flagged(similar(course.out))) == 55
    with Review(course.out) as review:
        reviewer = Reviewer(browser, review, "Ana")
        assert browser.text("#similar a") == "55 similar pairs to read"
        browser.find("#similar a").click()
        browser.find("#clusters a").click()
        browser.wait_until(lambda: browser.find_all("[name=reason]"))[0].send_keys("From the lecture")
        reviewer.click("Dismiss the cluster")
        browser.wait_until(lambda: review.get("class")["similar"] == "No similar pair is open")
        assert flagged(similar(course.out)) == set()
        browser.wait_until(lambda: browser.find_all("#dismissal .comment"))
        reviewer.click("Open it again")
        browser.wait_until(lambda: not browser.find_all("#dismissal .comment"))
        assert review.get("class")["similar"] == "1 similar pair to read"
    del twins["s0/connect_four.py"]
    course.grade(twins, "--prune")
    assert "have changed since" in (course.out / "similar.html").read_text().split("<script")[0]


def test_whatever_limits_a_comparison_is_said(tmp_path):
    folder = write_tree(tmp_path / "class", {
        "ann/mine.py": OWN["script"], "ann/demo.py": OWN["strings"], "bob/connect_four.py": "\f\n" + OWN["strings"],
        "cy/ConnectFour.java": (PROGRAMS / "java/flags.java").read_text()})
    result = similar(folder, "--base", PROGRAMS / "c/flat.c")
    assert result["pairs"][0]["remarks"] == ["ann handed in 2 programs, and this is demo.py."]
    assert result["notes"] == ["Compared with nobody, as no other student uses the language: cy.",
                               "The starter code is in no language that the class uses."]


def test_stored_folders_are_compared_and_keep_their_dismissals(tmp_path):
    for name in "format-1", "format-1-compared":
        shutil.copytree(ROOT / "tests/folders" / name, tmp_path / name)
    assert similar(tmp_path / "format-1")["students"] > 0
    with Review(tmp_path / "format-1-compared") as review:
        assert review.get("class")["similar"] == "No similar pair is open"
        assert "Lab partners" in review.request("results/similar.html")[1]
    [pair] = similar(tmp_path / "format-1-compared")["pairs"]
    assert (pair["score"], pair["flagged"], pair["dismissed"]["reason"]) == (1, False, "Lab partners")
