"""With no model chosen, nothing leaves the machine but the request for the encoder."""

import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from adjudicator.language.pretrained import PAIRS, SMALL
from tests.support.watched_python import CONNECTED, TELEMETRY, command, watched

LINE = "I pretend to be a countess"
WAYS_IN = {
    "terminal": command("play", "--yes"),
    "python": f"""
import adjudicator
table, seat = adjudicator.open_table("gate"), adjudicator.Seat.player()
print(table.accept(seat, table.say(seat, {LINE!r}).proposal.id))
""",
    "mcp": f"""
import asyncio
from adjudicator.table.service import Service
from tests.support.assistant import seated
async def play():
    async with seated(Service()) as call:
        await call("open_scene")
        print(await call("resolve", table="gate", proposal=(await call.propose(text={LINE!r}))["id"]))
asyncio.run(play())
""",
}
READ_BY_THE_ENCODER = """
import atexit, sys
atexit.register(lambda: print("problem:", sys.modules["adjudicator.language.encoder"].encoder_problem()))
"""


@pytest.fixture
def hub(tmp_path):
    """A hub that has nothing, an empty cache, and the requests that it gets."""
    requests = []

    class Hub(BaseHTTPRequestHandler):
        def do_GET(self):
            requests.append((self.path, self.headers))
            self.send_error(404)

        do_HEAD = do_POST = do_GET

    with HTTPServer(("127.0.0.1", 0), Hub) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        port, cache = server.server_port, tmp_path / "hub"
        yield requests, port, {"HF_ENDPOINT": f"http://127.0.0.1:{port}", "HF_HOME": cache, "HF_HUB_CACHE": cache}
        server.shutdown()


@pytest.mark.parametrize("way", WAYS_IN)
def test_once_the_encoder_is_cached_play_opens_no_connection_and_leaves_no_device_id(way, tmp_path, pytestconfig):
    SMALL.files()
    PAIRS.files()
    (home := tmp_path / "home").mkdir()
    folders = dict.fromkeys(("HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"), home)
    ran = watched(
        READ_BY_THE_ENCODER + WAYS_IN[way],
        typed=f"{LINE}\n",
        HF_HUB_CACHE=SMALL.folder.parent,
        PYTHONPATH=pytestconfig.rootpath,
        **folders,
    )
    assert ran.returncode == 0, ran.stderr
    assert "Doorman" in ran.stdout and ran.stdout.endswith("problem: None\n")
    assert [path for path in home.rglob("*") if path.is_file()] == []


@pytest.mark.parametrize("loaded_first", [False, True])
def test_the_hub_is_asked_for_the_encoder_and_told_nothing_else(hub, loaded_first):
    requests, port, surroundings = hub
    # As if a program had loaded the hub's client before it imported us.
    before = "import adjudicator, huggingface_hub.constants as c; c.HF_HUB_DISABLE_TELEMETRY = False\n"
    ran = watched(before * loaded_first + command("suggest", LINE), port=port, HF_TOKEN="stale", **surroundings)
    assert ran.returncode == 0 and "could not be downloaded" in ran.stderr, ran.stderr
    ((path, headers),) = requests
    assert path.startswith(f"/{SMALL.repository}/resolve/{SMALL.revision}/") and "Authorization" not in headers


def test_the_watch_notices_a_connection_and_a_library_that_was_not_silenced(hub):
    requests, _, surroundings = hub
    assert watched(command("suggest", LINE), **surroundings).returncode == CONNECTED and not requests
    assert watched("import onnxruntime").returncode == TELEMETRY
