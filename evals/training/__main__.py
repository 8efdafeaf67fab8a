"""`python -m evals.training small`: trains a reader. It needs the `training` dependency group."""

from pathlib import Path
from typing import Literal

import cyclopts

from adjudicator.files.bundled import bundled


def main(
    reader: Literal["small", "pairs", "large", "letters", "notes", "notes-letters"],
    *,
    passes: float | None = None,
    out: Path | None = None,
    resume: Path | None = None,
) -> None:
    """Train a reader on the examples, and print how it does on those that were held out.

    Parameters
    ----------
    passes
        How many times to go through the examples.
    out
        The folder to write to, in place of `rules/reader`.
    resume
        A weights file to go on from, in place of starting afresh.
    """
    from evals.training.fitting import train

    train(reader, out or bundled("rules", "reader"), passes, resume)


cyclopts.run(main)
