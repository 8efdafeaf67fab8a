"""Where a compiled package has no wheel, it is not asked for, and play goes on and says what is missing."""

import json
import tomllib

import pytest
from packaging.requirements import Requirement

from adjudicator.language.pretrained import PAIRS, SMALL
from tests.support.watched_python import command, watched

ENCODER = ("onnxruntime", "tokenizers", "safetensors")
CLIB = "ruamel-yaml-clib"
LAST_FOR_INTEL_MACS = "1.23.2"
LINES = {"gate": "I threaten to break his arm", "mallus": "I point out the holes in his logic"}


def asked_for(lines, system, machine, python):
    environment = {"sys_platform": system, "platform_machine": machine, "platform_python_implementation": "CPython"}
    environment |= {"python_version": python, "python_full_version": f"{python}.0"}
    return [one for one in map(Requirement, lines) if not one.marker or one.marker.evaluate(environment)]


@pytest.mark.parametrize(
    ("system", "machine", "python", "has_onnxruntime", "has_clib"),
    [
        ("linux", "x86_64", "3.11", True, True),
        ("linux", "aarch64", "3.14", True, True),
        ("darwin", "arm64", "3.14", True, True),
        ("win32", "AMD64", "3.14", True, True),
        ("win32", "ARM64", "3.13", True, False),
        ("darwin", "x86_64", "3.13", True, True),
        ("darwin", "x86_64", "3.14", False, True),
        ("linux", "x86_64", "3.15", False, False),
        ("linux", "armv7l", "3.11", False, False),
        ("freebsd14", "amd64", "3.11", False, False),
    ],
)
def test_a_package_is_asked_for_only_where_it_has_a_wheel(
    pytestconfig, system, machine, python, has_onnxruntime, has_clib
):
    declared = tomllib.loads((pytestconfig.rootpath / "pyproject.toml").read_text())["project"]["dependencies"]
    pinned = (pytestconfig.rootpath / "requirements.txt").read_text().splitlines()
    for lines in (declared, pinned):
        wanted = {one.name: one.specifier for one in asked_for(lines, system, machine, python)}
        assert (CLIB in wanted) == has_clib
        assert ("onnxruntime" in wanted) == has_onnxruntime == (wanted.keys() >= set(ENCODER))
        if has_onnxruntime and (system, machine) == ("darwin", "x86_64"):
            assert LAST_FOR_INTEL_MACS in wanted["onnxruntime"]


@pytest.mark.parametrize("scene", LINES)
def test_with_none_of_them_it_plays_downloads_nothing_and_says_what_to_install(scene, tmp_path):
    play, missing = command("play", scene, "--yes", "--jsonl"), (*ENCODER, "_ruamel_yaml")
    ran = watched(play, typed=f"{LINES[scene]}\n", missing=missing, HF_HUB_CACHE=tmp_path / "hub")
    assert ran.returncode == 0, ran.stderr
    answer = json.loads(ran.stdout)
    assert answer["dice"] and answer["narration"]
    assert f'"pip install {" ".join(ENCODER)}"' in ran.stderr and f'"pip install {CLIB}"' in ran.stderr
    assert "Delete" not in ran.stderr


@pytest.mark.parametrize(
    ("module", "fix", "status"),
    [
        *((name, name, 1) for name in ENCODER),
        ("onnxruntime.capi", "--force-reinstall onnxruntime", 1),
        ("_ruamel_yaml", CLIB, 0),
    ],
)
def test_the_doctor_names_the_one_that_is_missing_or_broken(module, fix, status):
    SMALL.files()
    PAIRS.files()
    ran = watched(command("doctor"), missing=[module])
    assert ran.returncode == status, ran.stderr
    assert f'"pip install {fix}"' in ran.stdout and "Delete" not in ran.stdout
