"""Real Chromium for tests of pages: `pytest_plugins = ["browser"]` gives a test the `browser` fixture."""
import os
import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

FLAGS = ["--headless=new", "--disable-gpu", "--disable-dev-shm-usage", "--no-first-run", "--hide-scrollbars",
         "--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-proxy-server",
         "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]


class Browser:
    """A few short ways to use Selenium; `driver` is there for the rest."""

    def __init__(self, driver):
        self.driver = driver

    def open(self, path, width=1000, height=800, dark=False, phone=False, reduced_motion=False):
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride",
                                    {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": phone})
        self.driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": [
            {"name": "prefers-color-scheme", "value": "dark" if dark else "light"},
            {"name": "prefers-reduced-motion", "value": "reduce" if reduced_motion else "no-preference"}]})
        self.driver.get(path if isinstance(path, str) else path.resolve().as_uri())
        return self

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def find_all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def text(self, selector="body"):
        return self.find(selector).text

    def press(self, *keys):
        """Sends keys to whatever has the focus."""
        webdriver.ActionChains(self.driver).send_keys(*keys).perform()

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def wait_until(self, condition, seconds=30):
        return WebDriverWait(self.driver, seconds, poll_frequency=0.02).until(lambda _: condition())

    def scrolls_sideways(self):
        return self.run("const page = document.documentElement; return page.scrollWidth > page.clientWidth")

    def errors(self):
        """Script errors and failed loads since the last call."""
        return [entry["message"] for entry in self.driver.get_log("browser") if entry["level"] == "SEVERE"]


def start_chromium():
    program, driver = shutil.which("chromium"), shutil.which("chromedriver")
    assert program and driver, "these tests need the Debian packages chromium and chromium-driver"
    options = webdriver.ChromeOptions()
    options.binary_location = program
    # Chromium's own sandbox refuses to start as root.
    for flag in FLAGS + (["--no-sandbox"] if os.geteuid() == 0 else []):
        options.add_argument(flag)
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    return webdriver.Chrome(service=Service(driver), options=options)


@pytest.fixture(scope="module")
def chromium():
    driver = start_chromium()
    yield driver
    driver.quit()


@pytest.fixture
def browser(chromium):
    """Fails the test if its pages logged an error."""
    session = Browser(chromium)
    session.errors()
    yield session
    assert session.errors() == []
