"""Java 25's style: no static, no class, and the class IO."""
import re
from pathlib import Path

import pytest

from tiny_lab import lab_fixture  # noqa: F401
from tiny_programs import Program

WITHOUT_STATIC = Program("java").text.replace("static ", "")


def test_with_an_instance_main_no_method_needs_static(lab):
    assert lab.check({"ConnectFour.java": WITHOUT_STATIC}, "--quick", rubric={})["score"] == 100


def test_readln_reads_each_warm_games_own_input(lab):
    compilers = [path for path in Path("/usr/lib/jvm").glob("*/bin/javac")
                 if re.search(r"(jdk|java|temurin)-(2[5-9]|[3-9]\d)\b", str(path))]
    if not compilers:
        pytest.skip("there is no Java 25")
    source = WITHOUT_STATIC.replace("public class ConnectFour {", "").rstrip().removesuffix("}")
    source = source.replace("Scanner keys = new Scanner(System.in);", "")
    source = re.sub(r"System.out.print\((.*height.*)\);\s*int height = keys.nextInt\(\)",
                    r"int height = Integer.parseInt(IO.readln(\1))", source)
    source = source.replace("keys.nextInt()", "Integer.parseInt(IO.readln())")
    report = lab.check({"ConnectFour.java": source}, "--quick", env={"FOURCHECK_JAVAC": str(compilers[0])},
                       games=[[0], [1, 2], [3, 3, 3]], rubric={})
    assert (report["score"], report["findings"], report["speed"]) == (100, [], "shared")
