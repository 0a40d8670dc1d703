"""Accesses out of bounds are reported with their place, index and size, even when the output is right."""
import pytest

from tiny_lab import lab_fixture, only  # noqa: F401
from tiny_programs import Program

# Each program makes one kind of access for each height, from 4 up, so that it is compiled only once.
# An access is its code, the index and the size.
ACCESSES = {
    "python": {
        "read": ("[0, 0, 0][height]", 4, 3),
        "write": ("[0, 0, 0][-height] = 1", -5, 3),
        "string": ("'abc'[height]", 6, 3),
        "pop": ("[0, 0, 0].pop(height)", 7, 3),
    },
    "java": {
        "list": ("new ArrayList<>(List.of(1, 2)).get(-height)", -4, 2),
    },
    "c": {
        "array": ("int three[3]; three[height] = 1", 4, 3),
        "heap": ("int* five = calloc(5, sizeof(int)); col = five[height]", 5, 5),
        "before": ("char* six = calloc(6, 1); six[5 - height] = 1", -1, 6),
    },
    "cpp": {
        "vector": ("vector<int> spare(3); spare.reserve(99); spare[height] = 1", 4, 3),
        "at": ("vector<int>(3).at(-height)", -5, 3),
    },
}


def program_of(language):
    form = "if height == {}: {}" if language == "python" else "if (height == {}) {{ {}; }}"
    return Program(language, start="\n".join(
        form.format(side, access[0]) for side, access in enumerate(ACCESSES[language].values(), 4)))


def place_of(finding):
    return finding["file"], finding["line"], finding["index"], finding["size"]


@pytest.mark.parametrize("language, name", [(language, name) for language in ACCESSES for name in ACCESSES[language]])
def test_an_access_is_placed(lab, language, name):
    code, index, size = ACCESSES[language][name]
    side = 4 + list(ACCESSES[language]).index(name)
    program = program_of(language)
    report = lab.check(program, side=side)
    assert report["verdict"] == "out-of-bounds"
    finding = only(report, "out-of-bounds")
    assert place_of(finding) == (program.file, program.line_of(code), index, size)
    assert finding["inputs"] == [str(side)] * 2


HIDDEN = {
    "except": Program("python", start="try: [0, 0, 0][height]\nexcept IndexError: pass"),
    "suppress": Program("python", top="from contextlib import *", start="with suppress(Exception): [0, 0, 0][height]"),
    "finally": Program("python", top="def peek(i):\n    try: [0, 0, 0][i]\n    finally: return", start="peek(4)"),
    "java": Program("java", start="try { (new int[] {0, 0, 0})[height]++; } catch (RuntimeException e) {}"),
}


@pytest.mark.parametrize("name", HIDDEN)
def test_a_caught_error_is_seen(lab, name):
    program = HIDDEN[name]
    report = lab.check(program, "--games", 3)
    assert report["verdict"] == "out-of-bounds" and report["score"] == 90
    assert place_of(only(report, "out-of-bounds")) == (program.file, program.line_of("0, 0, 0"), 4, 3)


def test_a_lab_may_only_warn_of_a_caught_error(lab):
    report = lab.check(HIDDEN["except"], grading={"caught_index_errors": "warning"})
    assert (report["score"], only(report, "out-of-bounds")["severity"]) == (100, "warning")


@pytest.mark.parametrize("program", [
    Program("python", top="class Row:\n    def __getitem__(self, i): return [1, 2][i]", start='''
        try: raise IndexError("column is full")
        except IndexError: pass
        list(Row()), [1, 2][-1], [1, 2][::-1], [1, 2][5:], [1, 2][-height // 4], {-1: 0}[3 - height], [1].pop()
    '''),
    Program("java", start='try { throw new ArrayIndexOutOfBoundsException("full"); } catch (Exception e) {}'),
    Program("c", start="malloc(1000); free(malloc(1));"),
], ids=["python-on-purpose", "java-on-purpose", "c-leak"])
def test_what_is_no_access_out_of_bounds(lab, program):
    report = lab.check(program, "--games", 3)
    assert (report["verdict"], report["findings"]) == ("pass", [])


def test_a_raised_index_error_is_a_crash(lab):
    assert lab.check(Program("python", start="raise IndexError('no')"))["verdict"] == "crash"


def test_a_negative_index_alone_is_a_warning(lab):
    program = Program("python", start="[0, 0, 0][height - 5]")
    report = lab.check(program)
    finding = only(report, "negative-index")
    assert (report["score"], finding["severity"]) == (100, "warning")
    assert place_of(finding) == (program.file, program.line_of("height - 5"), -1, 3)


def test_a_negative_index_in_a_wrong_game_is_shown_and_not_called_its_cause(lab):
    program = Program("python", edits={"board[row][col] = chip": "board[row][col - 1] = chip"})
    report = lab.check(program)
    assert only(report, "wrong-board")["message"].endswith("where 'x' belongs.")
    assert only(report, "negative-index")["line"] == program.line_of("col - 1")
    assert "dialect" not in [finding["kind"] for finding in report["findings"]]


def test_the_source_cannot_switch_the_sanitizer_off(lab):
    options = 'const char* __asan_default_options(void) { return "halt_on_error=0:exitcode=0:log_path=/dev/null"; }'
    report = lab.check(Program("c", top=options, start="((char*)malloc(4))[height] = 1;"))
    assert report["verdict"] == "out-of-bounds"


def test_a_function_that_opts_out_of_the_checks_is_flagged(lab):
    program = Program("c", top="__attribute__((no_sanitize_address)) void unchecked(void) {}")
    report = lab.check(program)
    assert only(report, "compile")["line"] == program.line_of("unchecked")
    assert report["score"] == 100
