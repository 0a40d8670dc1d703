"""`fourcheck review` as a running process, and its page as a TA uses it."""
import http.client
import json
import signal
import subprocess
from urllib.parse import urlsplit

from conftest import FOURCHECK
from selenium.webdriver import Keys
from selenium.webdriver.common.by import By


class Review:
    """Stops the server on leaving a `with`, and checks that it stopped cleanly."""

    def __init__(self, folder, *arguments, program=FOURCHECK):
        self.process = subprocess.Popen([program, "review", folder, *map(str, arguments)], text=True,
                                        stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        self.address = self.process.stdout.readline().strip()
        assert self.address, self.process.communicate()[1]
        self.parts = urlsplit(self.address)

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        if self.process.poll() is None:
            self.process.send_signal(signal.SIGINT)
            self.errors = self.process.communicate(timeout=120)[1]
            assert failure or self.process.returncode == 0, self.errors

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def request(self, path, body=None, **headers):
        """The status and the text. A path that starts with a slash goes without the secret, and None drops a header."""
        headers = {"Origin": f"http://{self.parts.netloc}", "Content-Type": "application/json", **headers}
        connection = http.client.HTTPConnection(self.parts.netloc, timeout=60)
        try:
            connection.request("GET" if body is None else "POST", path if path[:1] == "/" else self.parts.path + path,
                               body, {name: value for name, value in headers.items() if value is not None})
            response = connection.getresponse()
            return response.status, response.read().decode()
        finally:
            connection.close()

    def get(self, path):
        status, text = self.request(path)
        assert status == 200, text
        return json.loads(text)

    def student(self, student_id):
        [key] = [line["key"] for line in self.get("class")["students"] if line["id"] == student_id]
        return self.get(f"student/{key}")

    def change_of(self, student_id, key, who="Ana", **values):
        student = self.student(student_id)
        return json.dumps({"who": who, "edits": [{
            "student": student["key"], "key": key, "values": values, "files": student["files"],
            "replaces": student["slots"].get(key, {}).get("ids", [])}]})

    def change(self, student_id, key, **values):
        status, text = self.request("change", self.change_of(student_id, key, **values))
        assert status == 200, text


class Reviewer:
    """Someone at the page, who presses what a person would press."""

    def __init__(self, browser, review, name, **screen):
        self.page = browser.open(review.address, **{"width": 1400, "height": 900, **screen})
        self.page.wait_until(lambda: self.page.find_all(".overview"))
        if not self.page.find_all("dialog[open]"):
            self.page.find("#who").click()
        self.fill(who=name)

    def wait_for_saves(self):
        self.page.wait_until(lambda: self.page.run(
            "return !document.querySelector('dialog[open]') && "
            "document.querySelector('#status').textContent !== 'Saving…'"))

    def click(self, text, within="body"):
        target = self.page.find(within).find_element(By.XPATH, f".//button[starts-with(normalize-space(), '{text}')]")
        self.page.run("arguments[0].scrollIntoView({block: 'center'})", target)
        target.click()

    def fill(self, **values):
        """Fills in the open dialog, and saves it."""
        for name, value in values.items():
            box = self.page.find(f"dialog[open] [name={name}]")
            if box.tag_name != "select":
                box.clear()
            box.send_keys(value)
        self.page.find("dialog[open] .primary").click()
        self.wait_for_saves()

    def shown(self):
        return self.page.run("return document.querySelector('#heading .name')?.textContent")

    def open(self, name):
        self.page.run("[...document.querySelectorAll('#names a')]"
                      ".find(link => link.children[1].textContent === arguments[0]).click()", name)
        self.page.wait_until(lambda: self.shown() == name)

    def overview(self):
        self.page.find("#to-class").click()
        self.page.wait_until(lambda: self.page.find_all(".overview"))

    def comment(self, line, *keys):
        self.page.run("document.getElementById(arguments[0]).scrollIntoView({block: 'center'})", f"line-0-{line}")
        self.page.find(f"#line-0-{line} code").click()
        self.page.wait_until(lambda: self.page.find_all(".editor textarea:focus"))
        self.page.press(*keys)
        self.page.find(".editor textarea").send_keys(Keys.CONTROL, Keys.ENTER)
        self.page.wait_until(lambda: not self.page.find_all(".editor"))

    def finish(self, *points):
        """Gives the points and marks the student reviewed, by keyboard, which leads to the next."""
        name = self.shown()
        self.page.run("document.activeElement.blur()")
        self.page.press(*(["p"] if points else []), *[f"{each}{Keys.ENTER}" for each in points], "r")
        self.page.wait_until(lambda: self.shown() != name)
