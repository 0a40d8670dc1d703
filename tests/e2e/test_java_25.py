"""Java 25's style: no static, no class, and the class IO."""
import re

from machines import javac_25
from tiny_lab import lab_fixture  # noqa: F401
from tiny_programs import Program

WITHOUT_STATIC = Program("java").text.replace("static ", "")


def test_with_an_instance_main_no_method_needs_static(lab):
    assert lab.check({"ConnectFour.java": WITHOUT_STATIC}, "--quick", rubric={})["score"] == 100


def test_readln_reads_each_warm_games_own_input(lab):
    source = WITHOUT_STATIC.replace("public class ConnectFour {", "").rstrip().removesuffix("}")
    source = source.replace("Scanner keys = new Scanner(System.in);", "")
    source = re.sub(r"System.out.print\((.*height.*)\);\s*int height = keys.nextInt\(\)",
                    r"int height = Integer.parseInt(IO.readln(\1))", source)
    source = source.replace("keys.nextInt()", "Integer.parseInt(IO.readln())")
    source = source.replace("System.out.print", "IO.print")
    report = lab.check({"ConnectFour.java": source}, "--quick", env={"FOURCHECK_JAVAC": str(javac_25())},
                       games=[[0], [1, 2], [3, 3, 3]], rubric={})
    assert (report["score"], report["findings"], report["speed"]) == (100, [], "shared")
