import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.phones.hosting import Hosting
from tests.ui.conftest import open_window  # noqa: F401


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("needs Debian's chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def window(open_window):  # noqa: F811
    return open_window(reduced_motion=True)


@pytest.fixture
def hosting(window):
    """Opens the lobby, on loopback."""
    tables = []

    def start(*args, on=window, **options):
        tables.append(Hosting(on, *args, **options))
        return tables[-1]

    yield start
    for table in tables:
        table.close()
