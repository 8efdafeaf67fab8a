from pathlib import Path

import pytest


def pytest_collection_modifyitems(items):
    """Each of these asserts the right reading, which today's weights miss. One that starts to pass fails the run."""
    known = Path(__file__).with_name("known_misses.txt").read_text(encoding="utf-8").splitlines()
    for item in items:
        if item.name in known:
            item.add_marker(pytest.mark.xfail(reason="a known miss of the embedded reader", strict=True))
