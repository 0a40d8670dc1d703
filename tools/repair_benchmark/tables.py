"""Prints the benchmark's results."""
from collections.abc import Callable, Sequence
from statistics import median
from typing import Optional

from .catalogue import PROGRAMS
from .checker import Run
from .measure import Blame, Result, blame_in
from .model import KINDS

LEGEND = """
named      the first error names a line
first      that line is right
suspects   that line or one of its suspects is right
function   its function is right, of the bugs that lie in a function
repaired   a repair is shown, and holds when it is applied and graded with another seed
false      a repair is shown that does not hold"""


def describe(blame: Blame) -> str:
    mark = "none" if blame.line is None else f"{blame.line} {'right' if blame.line_is_right else 'WRONG'}"
    return f"{mark:9} {str(blame.suspects):15} {blame.function or '-':17}"


def print_result(result: Result) -> None:
    sample = result.sample
    row = f"{sample.name:44} {sample.kind:8}{result.plain.report['verdict']:14}"
    row += describe(blame_in(result.plain, sample))
    if result.repairing:
        row += f" | {'repaired' if result.is_repaired else 'no repair':9}"
        row += f" {result.repairing.seconds - result.plain.seconds:+5.1f} s  "
        row += describe(blame_in(result.repairing, sample))
    print(f"{row} | right: {sample.planted.lines}", flush=True)


def print_row(name: str, cells: Sequence[object], width: int = 12) -> None:
    print(f"{name:10}" + "".join(f"{cell!s:>{width}}" for cell in cells))


def share(answers: list[bool]) -> str:
    return f"{sum(answers)} ({sum(answers) / len(answers):4.0%})" if answers else "-"


def groups_of(results: list[Result]) -> list[tuple[str, list[Result]]]:
    groups = [(name, [result for result in results if name in (result.sample.language, result.sample.kind)])
              for name in (*PROGRAMS, *KINDS)]
    return [(name, group) for name, group in groups if group] + [("all", results)]


def print_accuracy(results: list[Result], repairs: bool) -> None:
    print(f"\n{'With' if repairs else 'Without'} --repair")
    print_row("", ["bugs", "named", "first", "suspects", "function", *(["repaired", "false"] if repairs else [])])
    for name, group in groups_of(results):
        blames = [blame_in(result.repairing if repairs and result.repairing else result.plain, result.sample)
                  for result in group]
        cells = [len(group), share([blame.line is not None for blame in blames]),
                 share([blame.line_is_right for blame in blames]), share([blame.suspect_is_right for blame in blames]),
                 share([blame.function_is_right for blame, result in zip(blames, group)
                        if result.sample.planted.functions])]
        if repairs:
            cells += [share([result.is_repaired for result in group]),
                      sum(bool(result.false_repair) for result in group)]
        print_row(name, cells)


def median_of(values: list[float], unit: str) -> str:
    return f"{median(values):.2f} {unit}" if values else "-"


def print_times(results: list[Result], title: str, seconds: Callable[[Run], float]) -> None:
    def pairs(group: list[Result], other: Callable[[Result], Optional[Run]]) -> list[tuple[float, float]]:
        return [(seconds(result.plain), seconds(run)) for result in group if (run := other(result))]

    print(f"\n{title}, medians")
    print_row("", ["plain check", "--repair adds", "repair / plain", "plain / no hints"], 18)
    for language in PROGRAMS:
        if group := [result for result in results if result.sample.language == language]:
            repairing = pairs(group, lambda result: result.repairing)
            tracing = pairs(group, lambda result: result.without_hints)
            print_row(language, [median_of([seconds(result.plain) for result in group], "s"),
                                 median_of([other - plain for plain, other in repairing], "s"),
                                 median_of([other / plain for plain, other in repairing], "x"),
                                 median_of([plain / other for plain, other in tracing], "x")], 18)


def print_tables(results: list[Result], repairs: bool) -> None:
    print_accuracy(results, False)
    if repairs:
        print_accuracy(results, True)
    print(LEGEND)
    print_times(results, "Wall time", lambda run: run.seconds)
    print_times(results, "CPU time", lambda run: run.cpu_seconds)
