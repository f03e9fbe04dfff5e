"""The Chromium that $CHROMIUM names, or else the one on the PATH."""

import os
import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

OFFLINE = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
]


@contextmanager
def chromium():
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser")
    program = next(filter(None, map(shutil.which, names)), None)
    if not program:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not installed")
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=program, args=OFFLINE, chromium_sandbox=not is_root
        )


def item(page, id):
    return page.locator(f".item[data-id='{id}']")


def field(page, path):
    return page.locator(f".field[data-path='{path}']")


def entry(page, address):
    return page.locator(f".entry[data-address='{address}']")


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)
