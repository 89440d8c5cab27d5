"""Firefox and WebKit under Selenium. Run as a module, this installs what they need."""

import contextlib
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from selenium import webdriver

from crazy_eights.store.embedded import conda_forge
from tests.support.chromium import apt_install

FIREFOX, GECKODRIVER = ("firefox", "157.0"), ("geckodriver", "0.37.1")
DEBIAN_PACKAGES = ("webkit2gtk-driver", "xvfb", "fonts-dejavu-core")
# conda-forge's Firefox takes these from the system.
DEBIAN_PACKAGES += ("libgtk-3-0", "libasound2", "libx11-xcb1")


@contextlib.contextmanager
def firefox():
    programs = conda_forge.install(*FIREFOX)
    options = webdriver.FirefoxOptions()
    options.binary_location = str(programs / "FirefoxApp/firefox")
    options.add_argument("-headless")
    options.set_preference("intl.accept_languages", "en")
    service = webdriver.FirefoxService(str(conda_forge.install(*GECKODRIVER) / "geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextlib.contextmanager
def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    with virtual_display() as display:
        # There is no graphics card, and drawing as if there were is slow.
        settings = {"DISPLAY": display, "LANG": "C.UTF-8", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = webdriver.WebKitGTKService("/usr/bin/WebKitWebDriver", env=os.environ | settings)
        with webdriver.WebKitGTK(options, service) as driver:
            yield driver


@contextlib.contextmanager
def virtual_display():
    """Xvfb picks a free display, and prints its number once it is ready."""
    command = ("Xvfb", "-displayfd", "1", "-screen", "0", "1024x900x24", "-nolisten", "tcp")
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


def has_webkit():
    return shutil.which("WebKitWebDriver") and shutil.which("Xvfb")


if __name__ == "__main__":
    with ThreadPoolExecutor(1) as meanwhile:
        fetched = meanwhile.map(lambda pin: conda_forge.install(*pin), (FIREFOX, GECKODRIVER))
        if not has_webkit() and shutil.which("apt-get"):
            apt_install(*DEBIAN_PACKAGES)
        list(fetched)
    if not has_webkit():
        sys.exit(f"WebKit needs these packages of Debian: {' '.join(DEBIAN_PACKAGES)}")
