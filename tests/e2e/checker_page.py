"""A site from `package web` on a plain static host, and a student's ways of using it."""
import contextlib
import functools
import http.server
import json
import threading

import pytest

from conftest import BUILD, fourcheck

has_web_part = pytest.mark.skipif(not (BUILD / "share/fourcheck/web/version").exists(),
                                  reason="the web part is not built; tools/build-web does that")


class PlainHost(http.server.SimpleHTTPRequestHandler):
    """Knows fewer media types than most hosts, and keeps what it is asked for."""

    def guess_type(self, path):
        return {"html": "text/html", "js": "text/javascript"}.get(path.rpartition(".")[2], "application/octet-stream")

    def log_message(self, *_):
        self.server.requests.append(self.requestline)


@contextlib.contextmanager
def hosted(folder):
    """The server, with its `url` and the `requests` that it has had."""
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(PlainHost, directory=folder)) as server:
        server.url, server.requests = f"http://127.0.0.1:{server.server_port}/", []
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def package_site(lab, folder, *arguments):
    done = fourcheck("package", "web", "--lab", lab, "--out", folder, *arguments)
    assert done.returncode == 0, done.stderr
    return done


class CheckerPage:
    def __init__(self, browser, url, downloads, **view):
        self.browser, self.downloads = browser, downloads
        browser.driver.execute_cdp_cmd("Browser.setDownloadBehavior",
                                       {"behavior": "allow", "downloadPath": str(downloads)})
        browser.open(url, **view)
        browser.wait_until(lambda: self.status() == "Ready." or self.problem(), 120)

    def status(self):
        return self.browser.text("#status")

    def problem(self):
        return self.browser.text("#problem")

    def finish(self):
        self.browser.wait_until(lambda: not self.browser.find("#stop").is_displayed(), 300)
        return self

    def choose(self, *paths):
        self.browser.find("#folder" if paths[0].is_dir() else "#files").send_keys("\n".join(map(str, paths)))
        self.browser.wait_until(lambda: self.browser.run("return document.querySelector('#folder').value") == "")
        return self

    def paste(self, code):
        self.browser.run("const code = document.querySelector('#code'); code.focus(); code.select()")
        self.browser.driver.execute_cdp_cmd("Input.insertText", {"text": code})
        return self

    def check(self, code):
        self.paste(code).browser.find("#check").click()
        return self.finish()

    def download(self, selector, name):
        path = self.downloads / name
        path.unlink(missing_ok=True)
        self.browser.find(selector).click()
        self.browser.wait_until(lambda: path.exists() and path.stat().st_size > 0)
        return path.read_text()

    def report(self):
        assert self.problem() == ""
        return json.loads(self.download("#results > p > button", "report.json"))
