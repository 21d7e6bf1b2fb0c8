import gc
import os
import shutil
import signal

import pytest
from hypothesis import HealthCheck, Phase, settings
from page import on_another_phone

# A shell's background job ignores Ctrl-C, and so would the commands that the tests press it at.
signal.signal(signal.SIGINT, signal.default_int_handler)

COMMON = {"derandomize": True, "deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
# Shrinking a failure takes minutes, so only the long run does it.
settings.register_profile("quick", max_examples=30, phases=[Phase.explicit, Phase.generate], **COMMON)
settings.register_profile("long", max_examples=1500, **COMMON)
settings.load_profile(os.environ.get("AUTOMA_FUZZ", "quick"))


def pytest_collection_finish():
    """What is there by now stays for good, so the collector need not look at it again after each load."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def home(request, tmp_path, monkeypatch):
    """No test sees the real user's saves, rules, language or terminal size."""
    # The bridge keeps loaded rules by this path, so its tests have the same one, emptied each time.
    is_bridges = request.path.parent.name in ("bridge", "forms")
    home = (tmp_path.with_name("phone") if is_bridges else tmp_path) / "home"
    if is_bridges:
        shutil.rmtree(home.parent, ignore_errors=True)
        home.parent.mkdir()
    monkeypatch.setenv("AUTOMA_HOME", str(home))
    # Hundreds of tests start the command, which is twice as slow without its bytecode.
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "COLUMNS", "LINES", "NO_COLOR"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "C.UTF-8")
    yield home
    on_another_phone()
