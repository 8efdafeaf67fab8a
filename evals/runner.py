"""Runs suites and files, and records what they were run on."""

import hashlib
import os
import platform
import subprocess
from collections.abc import Callable, Iterator, Sequence
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from adjudicator.core.errors import BadInput, BadUsage, SetupError
from adjudicator.core.model_settings import Model
from adjudicator.core.text import pick
from adjudicator.files.bundled import bundled
from adjudicator.language.layer import Language
from adjudicator.language.llm.connection import Connection
from adjudicator.language.reading.embedded.networks import networks
from adjudicator.systems import game_names
from adjudicator.workshop.one_off import Referee
from evals.casebook import Case, half_of, labelled_cases, sampled
from evals.runs import Options, Result, Run
from evals.subject import Subject
from evals.suites import ON_REQUEST, SUITES
from evals.suites.labels import labels, precedent_gain

ALL = "all"

Job = Callable[[Subject], Result]


def measure(names: Sequence[str], model: Model | None, options: Options) -> Iterator[Run]:
    """The run so far, after each suite. A name is a suite's, `all`, or a path."""
    jobs = _jobs(names or [ALL], options)
    if problem := networks().problem:
        raise SetupError(f"{problem} Figures taken without it would not be the product's.")
    run = _blank_run(model, options)
    for system in game_names():  # so that loading is not timed as a line's latency
        Referee().suggest({"system": system, "text": "Good evening."})
    for name, job in jobs.items():
        result = job(subject := Subject(model))
        result = result.but(cost=subject.cost(), misses=result.misses if options.errors else ())
        run = run.but(results=run.results | {name: result})
        yield run


def _jobs(names: Sequence[str], options: Options) -> dict[str, Job]:
    paths = [Path(name) for name in dict.fromkeys(names) if _is_path(name)]
    if not paths and (options.half or options.precedents):
        raise BadUsage("--half and --precedents apply to a file of labelled speech. Name one.")
    chosen = {pick(name, (ALL, *SUITES), "suite") for name in names if not _is_path(name)}
    chosen |= SUITES.keys() - ON_REQUEST if ALL in chosen else set()
    jobs = {name: _job(suite.measure, suite.cases(), options) for name, suite in SUITES.items() if name in chosen}
    for path in paths:
        # A file never takes a bundled suite's name, and with it that suite's target.
        name = str(path) if path.stem in (*SUITES, *jobs) else path.stem
        cases = labelled_cases(path)
        if not (half := [case for case in cases if options.half in (None, half_of(case.group))]):
            raise BadInput(f"{path} has no cases in its {options.half} half. Leave out --half, or add source groups.")
        jobs[name] = _job(labels, half, options)
        if options.precedents:
            jobs[f"{name}+precedents"] = _precedent_job(path, cases, options)
    return jobs


def _is_path(name: str) -> bool:
    return any(mark in name for mark in "./\\")


def _job(score: Callable[[Subject, Sequence[Case]], Result], cases: Sequence[Case], options: Options) -> Job:
    return lambda subject: score(subject, sampled(cases, options.sample, options.seed))


def _precedent_job(path: Path, cases: Sequence[Case], options: Options) -> Job:
    """Precedents come from the tune half and are tried on the test half. `--half tune` splits the tune half so."""
    tuning = options.half == "tune"
    cases = [case for case in cases if not tuning or half_of(case.group) == "tune"]
    pool, unseen = ([case for case in cases if half_of(case.group, tuning) == half] for half in ("tune", "test"))
    if len(pool) < options.precedents or not unseen:
        raise BadInput(
            f"{path} has {len(pool)} lines to draw precedents from and {len(unseen)} to try them on. "
            "Ask for fewer precedents, or add lines from more source groups."
        )
    draws = [sampled(pool, options.precedents, f"{options.seed}/{draw}") for draw in range(options.draws)]
    return _job(partial(precedent_gain, draws=draws), unseen, options)


def _blank_run(model: Model | None, options: Options) -> Run:
    return Run(
        started=datetime.now(UTC).isoformat(timespec="seconds"),
        model=model.name if model else None,
        server=Connection.of(model).address if model else None,
        prompt_revision=Language.prompt_revision(),
        weights_hash=_weights_hash(),
        git_revision=_git_revision(),
        machine=f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}",
        options=options,
    )


def _weights_hash() -> str:
    digest = hashlib.sha256()
    for path in sorted(bundled("rules").rglob("*.npz")):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:12]


def _git_revision() -> str:
    command = ("git", "--no-optional-locks", "-C", str(Path(__file__).parent))
    try:
        revision, changes = (
            subprocess.run((*command, *arguments), capture_output=True, text=True, check=True).stdout.strip()
            for arguments in (("rev-parse", "--short", "HEAD"), ("status", "--porcelain", "--untracked-files=no"))
        )
    except (OSError, subprocess.CalledProcessError):
        return "unknown"
    return f"{revision}-dirty" if changes else revision
