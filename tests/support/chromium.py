"""The browser that tests drive. Run as a module, this makes sure that there is one."""

import os
import shutil
import subprocess
import sys

from playwright.sync_api import Error, sync_playwright

# The shell builds no window for each visitor, which is most of what a short test costs.
NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
)
SUDO = () if os.geteuid() == 0 else ("sudo",)


def chromium_path() -> str | None:
    """For Playwright's `executable_path`, where None means its own download."""
    return next(filter(None, map(shutil.which, NAMES)), None)


def launches():
    with sync_playwright() as playwright:
        try:
            playwright.chromium.launch(executable_path=chromium_path()).close()
        except Error:
            return False
    return True


def succeeds(*command):
    print("Installing a browser:", *command, flush=True)
    return subprocess.run(command).returncode == 0


def from_playwright():
    playwright = (sys.executable, "-m", "playwright")
    return succeeds(*playwright, "install", "--only-shell", "chromium") and (
        launches() or (succeeds(*playwright, "install-deps", "chromium") and launches())
    )


def apt_install(*packages):
    apt = (*SUDO, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq")
    succeeds(*apt, "update")
    succeeds(*apt, "install", "--no-install-recommends", *packages)


def from_system_packages():
    if shutil.which("apt-get"):
        apt_install("chromium-headless-shell", "fonts-noto-color-emoji")
        if not launches():  # Only recent Debian has the shell.
            apt_install("chromium", "fonts-noto-color-emoji")
    elif shutil.which("dnf"):
        succeeds(*SUDO, "dnf", "install", "-y", "chromium")
    return launches()


if __name__ == "__main__" and not (
    chromium_path() or launches() or from_playwright() or from_system_packages()
):
    sys.exit("Could not install a browser. Put `chromium` or `google-chrome` on PATH.")
