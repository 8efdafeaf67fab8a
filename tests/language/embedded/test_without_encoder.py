import json
import os
import socket
import subprocess
import sys

from adjudicator.language.pretrained import SMALL


def offline(tmp_path, requests, *flags):
    surroundings = {name: value for name, value in os.environ.items() if not name.upper().endswith("_PROXY")}
    with socket.socket() as dead:  # bound but not listening, so every connection is refused
        dead.bind(("127.0.0.1", 0))
        hub = {"HF_ENDPOINT": f"http://127.0.0.1:{dead.getsockname()[1]}", "HF_HUB_CACHE": str(tmp_path / "hub")}
        ran = subprocess.run(
            [sys.executable, "-m", "adjudicator", "suggest", "--jsonl", *flags],
            input="".join(f"{json.dumps(request)}\n" for request in requests),
            env=surroundings | hub,
            capture_output=True,
            text=True,
        )
    assert ran.returncode == 0, ran.stderr
    return [json.loads(line) for line in ran.stdout.splitlines()]


def test_with_no_hub_the_words_alone_play_on_and_say_so(tmp_path):
    requests = [
        {"text": "I threaten to break his arm"},
        {"text": "I lie and show him the badge. Give me +3.", "actor": {"name": "Ana", "gear": ["police badge"]}},
        {"text": "I beg him to take pity on the starving children", "system": "fabula"},
        {"text": "I polish my glasses"},
    ]
    (tmp_path / "rulings.jsonl").write_text(json.dumps({"text": "I polish my glasses", "label": "charm"}))
    answers = offline(tmp_path, requests, "--precedents", tmp_path / "rulings.jsonl")
    assert [(one["label"], one["bonus"]) for one in answers] == [
        ("intimidate", 0),
        ("bluff", 1),
        ("pathos", 0),
        ("charm", 0),
    ]
    assert all("could not be downloaded" in one["notices"][0] for one in answers)


def test_with_only_the_first_encoder_facts_still_count_and_it_says_so(tmp_path):
    SMALL.files()
    (tmp_path / "hub").mkdir()
    (tmp_path / "hub" / SMALL.folder.name).symlink_to(SMALL.folder)
    (answer,) = offline(tmp_path, [{"text": "I offer him money", "target": {"name": "Bo", "wants": ["money"]}}])
    assert answer["bonus"] == 1 and "facts are matched less well" in answer["notices"][0]
