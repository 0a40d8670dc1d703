"""A site from `package web` on a plain static host, and a student's ways of using it."""
import contextlib
import functools
import http.server
import json
import threading

import pytest

from conftest import HAS_WEB_PART, SANITIZED, fourcheck, plain_build_only

needs_web_part = plain_build_only if SANITIZED else pytest.mark.skipif(
    not HAS_WEB_PART, reason="the web part is not built; tools/build-web does that")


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
        """It waits inside the page, since asking again and again would slow the check."""
        self.browser.driver.set_script_timeout(300)
        self.browser.driver.execute_async_script("""const look = () => document.querySelector("#stop").hidden
            ? arguments[0]() : setTimeout(look, 50); look();""")
        return self

    def choose(self, *paths):
        """A browser lists a folder in its own time, so this waits until the page has heard of it."""
        chooser = self.browser.find("#folder" if paths[0].is_dir() else "#files")
        self.browser.run("window.heard = false; arguments[0].addEventListener('change', () => heard = true)", chooser)
        chooser.send_keys("\n".join(map(str, paths)))
        self.browser.wait_until(lambda: self.browser.run("return heard"))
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
