import json
from types import SimpleNamespace

import pytest

from evals import gate, runner
from evals.runs import Options
from tests.support.eval_runs import evals


@pytest.fixture
def baseline(tmp_path, monkeypatch):
    monkeypatch.setattr(gate, "GATED_SUITES", ("check",))
    path = tmp_path / "baseline.json"
    assert evals("gate", "--record", "--baseline", path) == 0
    return path


@pytest.mark.parametrize(
    ("key", "shift", "status"),
    [
        ("check.caught", 0.015, 0),
        ("check.caught", -0.3, 0),
        ("check.caught", 0.03, 1),
        ("check.false_alarms", 0.3, 0),
        ("check.false_alarms", -0.03, 1),
    ],
)
def test_the_gate_fails_only_on_a_real_fall(baseline, capsys, key, shift, status):
    levels = json.loads(baseline.read_text())
    baseline.write_text(json.dumps(levels | {key: levels[key] + shift}))
    assert evals("gate", "--baseline", baseline) == status
    assert (key in capsys.readouterr().err) == bool(status)


def test_a_figure_cannot_slip_out_of_the_gate(baseline, capsys):
    baseline.write_text('{"gone.accuracy": 0.5}')
    assert evals("gate", "--baseline", baseline) == 1
    told = capsys.readouterr().err
    assert "gone.accuracy is recorded" in told and "check.caught has no recorded level" in told


def test_the_gate_fails_without_the_encoder(monkeypatch, capsys):
    monkeypatch.setattr(runner, "networks", lambda: SimpleNamespace(problem="The encoder could not be downloaded."))
    assert evals("gate") == 1
    assert "encoder could not be downloaded" in capsys.readouterr().err


def test_the_committed_baseline_covers_every_gated_figure():
    *_, run = runner.measure(gate.GATED_SUITES, None, Options(sample=1))
    gated = {key: one for key, one in run.figures.items() if not one.detail}
    # A figure that no case of its suite bears on has no level.
    assert (
        {key for key, one in gated.items() if one.marks} <= gate.recorded_levels(gate.BASELINE).keys() <= gated.keys()
    )
