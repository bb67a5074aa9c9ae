"""Finding and starting Chromium."""

import os
import shutil
from pathlib import Path

# A made-up name for the test server. Unlike localhost, it is not a secure context.
LAN_NAME = "family-laptop.test"
LAN_URL = f"http://{LAN_NAME}"


def find_chromium(playwright):
    """PUSHLUCK_CHROMIUM, or one on PATH, or Playwright's own. None if there is none.

    The headless shell comes first: with no browser window to draw, it takes half the time.
    """
    if chosen := os.environ.get("PUSHLUCK_CHROMIUM"):
        return chosen
    names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
    found = [*map(shutil.which, names), playwright.chromium.executable_path]
    return next((path for path in found if path and Path(path).exists()), None)


def launch(playwright, path, server_url):
    """A browser that finds the server under LAN_NAME, and no other host at all."""
    address = server_url.removeprefix("http://")
    rules = f"MAP {LAN_NAME} {address}, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    # No test runs Python for long enough to repay the second of CPU that optimising it costs.
    arguments = [f"--host-resolver-rules={rules}", "--no-proxy-server", "--js-flags=--liftoff-only"]
    return playwright.chromium.launch(executable_path=path, args=arguments)
