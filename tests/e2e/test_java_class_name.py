"""A public class that is not named after its file."""
from conftest import SUBMISSIONS, check

RIGHT = (SUBMISSIONS / "pass/connect-four/plain_java/ConnectFour.java").read_text()


def test_a_misnamed_class_is_a_warning_at_its_line(write):
    report = check(write("ConnectFour.java", RIGHT.replace("class ConnectFour", "class Main")), "--quick")
    [finding] = report["findings"]
    assert (report["score"], report["review"]) == (100, [])
    assert (finding["kind"], finding["severity"], finding["line"]) == ("file-name", "warning", 3)
    assert "Main" in finding["message"]


def test_a_misnamed_file_has_only_its_own_warning(write):
    [finding] = check(write("Connect Four.java", RIGHT), "--quick")["findings"]
    assert "the lab asks for" in finding["message"]
