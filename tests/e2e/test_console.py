"""Console labs, with real interpreters and compilers. Their logic has unit tests."""
import json

import jsonschema
import pytest
import yaml
from conftest import ROOT, check, errors

EXAMPLES = ROOT / "examples/console"


@pytest.mark.parametrize("lab, student, verdict, shown_by", [
    ("menu", "dozen", "wrong-answer", ["1", "12", "4"]),
    ("menu", "own-words", "wrong-format", None),
    ("menu", "in-c", "pass", None),
    ("functions", "last-spell", "wrong-answer", ["longest_dry_spell([0])"]),
    ("functions", "in-java", "pass", None),
    ("class", "closes-gaps", "wrong-answer", None),
    ("class", "by-number", "pass", None),
])
def test_examples_get_their_verdicts(lab, student, verdict, shown_by):
    report = check(EXAMPLES / lab / "submissions" / student, lab=EXAMPLES / lab / "spec.yaml")
    assert report["verdict"] == verdict
    assert (report["score"] == 100) == (verdict == "pass")
    if shown_by:
        [finding] = errors(report)
        assert (finding.get("calls") or finding["inputs"]) == shown_by


@pytest.mark.parametrize("lab", ["menu", "functions", "class"])
def test_examples_fit_the_schema(lab):
    jsonschema.validate(yaml.safe_load((EXAMPLES / lab / "spec.yaml").read_text()),
                        json.loads((ROOT / "schemas/spec.schema.json").read_text()))


def test_arguments_and_provided_files(write):
    write("lab/greeting.txt", "Dear")
    write("lab/style.py", "def framed(text):\n    return '<' + text + '>'\n")
    program = ("import sys\nfrom style import framed\n"
               "print(framed(open('greeting.txt').read() + ' ' + ' '.join(sys.argv[1:{}])))\n")
    write("lab/letter.py", program.format(""))
    spec = write("lab/spec.yaml", "solution: letter.py\nprovided: [style.py, greeting.txt]\n"
                                  "arguments: [[{words: 1..3}]]\n")
    write("right/style.py", "raise SystemExit\n")
    assert check(write("right/letter.py", program.format("")), lab=spec)["score"] == 100
    [finding] = errors(check(write("wrong/letter.py", program.format("3")), lab=spec))
    assert len(finding["arguments"]) == 3


SUMS = {
    "sum.py": "import sys\nprint('Sum:', sum(int(line) for line in sys.stdin))\n",
    "prompts.py": "total = 0\ntry:\n    while True:\n        total += int(input('? '))\n"
                  "except EOFError:\n    print('Sum:', total)\n",
    "sum.c": '#include <stdio.h>\nint main(void) {\n  int n, sum = 0;\n'
             '  while (printf("? ") && scanf("%d", &n) == 1) sum += n;\n  printf("Sum: %d\\n", sum);\n}\n',
    "Sum.java": 'public class Sum {\n  public static void main(String[] a) {\n'
                '    var in = new java.util.Scanner(System.in);\n    int sum = 0;\n'
                '    while (in.hasNextInt()) { sum += in.nextInt(); System.out.print("? "); }\n'
                '    System.out.println("Sum: " + sum);\n  }\n}\n',
}


@pytest.mark.parametrize("student", ["prompts.py", "sum.c", "Sum.java"])
def test_a_program_that_prompts_still_gets_the_end_of_its_input(student, write):
    write("lab/sum.py", SUMS["sum.py"])
    spec = write("lab/spec.yaml", 'solution: sum.py\nanswers: {"": {int: 1..99}}\n')
    assert check(write(f"student/{student}", SUMS[student]), "--quick", lab=spec)["verdict"] == "wrong-format"


def test_written_calls_and_an_exception_that_the_solution_raises(write):
    program = "def root(n):\n    if n < 0:\n        {}\n    return n ** 0.5\n"
    write("lab/root.py", program.format("raise ValueError('negative')"))
    write("lab/cases.yaml", "- {name: below zero, calls: {root: [-4]}}\n- {name: nine, calls: {root: [9]}}\n")
    spec = write("lab/spec.yaml", "solution: root.py\ncases: cases.yaml\n")
    report = check(write("student/root.py", program.format("return 0")), lab=spec)
    assert report["score"] == 50
    [finding] = errors(report)
    assert finding["message"] == "root(-4) should raise ValueError, but it returned 0."
