"""Firefox and WebKit, driven through Selenium."""

import os
import shutil
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver

PHONE = (450, 800)  # WebKit's window goes no narrower than 447


def _program(name):
    return shutil.which(name) or f"{name} is not on the PATH"


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or _program("firefox")
    options.add_argument("--headless")
    options.set_preference("network.dns.forceResolve", "127.0.0.1")  # it looks nothing up elsewhere
    with webdriver.Firefox(options, webdriver.FirefoxService(_program("geckodriver"))) as driver:
        driver.set_window_size(*PHONE)
        yield driver


@contextmanager
def webkit():
    """It needs a display, such as `xvfb-run` gives."""
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    software = os.environ | {"WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    service = webdriver.WebKitGTKService(_program("WebKitWebDriver"), env=software)
    with webdriver.WebKitGTK(options, service) as driver:
        driver.set_window_size(*PHONE)
        yield driver
