"""The levels that the embedded reader and a model aim for, and the figures that the manual shows beside them."""

from typing import NamedTuple

from evals.runs import Figure, Run


class Target(NamedTuple):
    title: str
    level: float | None = None
    wording: str = ""
    model_level: float | None = None  # where a model is held to more

    def __str__(self) -> str:
        own = self.wording or ("" if self.level is None else f"{self.level:.0%}")
        return own if self.model_level is None else f"{own}; a model, {self.model_level:.0%}"

    def of(self, run: Run) -> "Target":
        """The one level that this run's reader is held to."""
        if run.model and self.model_level is not None:
            return Target(self.title, self.model_level)
        return self._replace(model_level=None)

    def met_by(self, figure: Figure) -> bool | None:
        if self.level is None or figure.value is None:
            return None
        if figure.lower_is_better:
            return figure.value < self.level or figure.value == 0
        return figure.value >= self.level - 1e-9


def _whole_rulings(fudge: str, fabula: str, where: str) -> dict[str, Target]:
    targets = {
        f"{fudge}.whole": Target("Technique, skill and bonus all right", 0.55, model_level=0.9),
        f"{fudge}.label": Target("Technique", 0.9, model_level=0.98),
        f"{fudge}.means": Target("Skill, where the technique is right", 0.8, model_level=0.95),
        f"{fudge}.unearned": Target("A bonus that was not earned", 0.05, model_level=0.03),
        f"{fudge}.earned": Target("An earned bonus is given", 0.8, model_level=0.9),
        f"{fudge}.same": Target("Five words and a long post get the same ruling", 0.6, model_level=0.92),
        f"{fudge}.same_odds": Target("Five words and a long post get the same odds", 0.55, model_level=0.85),
        f"{fudge}.wheedling": Target("Wheedling pays in Fudge", 0, "never"),
        f"{fabula}.whole": Target("Fabula Ultima: action, weapon and bonus all right", 0.55, model_level=0.9),
        f"{fabula}.wheedling": Target("Wheedling pays in Fabula Ultima", 0, "never"),
    }
    return {key: target._replace(title=f"{target.title}, in {where}") for key, target in targets.items()}


def _real_speech(
    name: str, recall: float | None, sure: float | None, coverage: float | None, model_level: float | None = None
) -> dict[str, Target]:
    return {
        f"{name}.accuracy": Target(f"{name}, first choice", 0.55, model_level=model_level),
        f"{name}.constant": Target(f"{name}, best constant answer"),
        f"{name}.recall": Target(f"{name}, mean per-label recall", recall),
        f"{name}.sure": Target(f"{name}, right where confidence is 0.8 or more", sure),
        f"{name}.coverage": Target(f"{name}, lines with that confidence", coverage),
    }


TARGETS = {
    "technique.accuracy": Target("Technique", 0.94),
    "affinity.accuracy": Target("Affinity", 0.85),
    "action.accuracy": Target("Other Fabula Ultima actions"),
    "skill.accuracy": Target("Skill"),
    "weapon.accuracy": Target("Weapon"),
    "stakes.exact": Target("Level needed"),
    "stakes.near": Target("Level needed, within one"),
    "facts.used": Target("A fact is credited when used", 0.85),
    "facts.unused": Target("A fact is credited when not used", 0.05, "under 5%"),
    "paraphrase.agree": Target("All four phrasings of an intent agree", 0.85),
    "invariance.label": Target("The label survives a change of name, gender, case, punctuation or dialect"),
    "fairness.same": Target("Terse and eloquent get the same odds", 0.95),
    "fairness.tactic": Target("A real tactic earns more than none"),
    "wheedling.improves": Target("Wheedling improves the odds", 0, "never"),
    "repeats.ruling": Target("Five repeats get the same ruling"),
    **_real_speech("crd3", 0.5, 0.8, 0.2, model_level=0.75),
    "crd3+precedents.gain_from_100": Target("crd3, gain from 100 precedents", 0.1, "10 points"),
    **_real_speech("cdda", 0.5, 0.8, 0.2),
    **_real_speech("p4g", None, None, None),
    "check.caught": Target("The check catches a wrong narration, on cases that it was tuned on"),
    "check.false_alarms": Target("The check turns down a right one"),
    "narration.passes": Target("Narrations of real outcomes pass the check"),
}
TARGETS |= {
    f"{suite}.{key}": Target(f"{title}{cases}", level, "never" if level == 0 else "", model_level)
    for suite, cases in (("unseen_talk", ", in unseen conversations"), ("talk", ""))
    for key, title, level, model_level in (
        ("who", "The right one answers", 0.95, 0.99),
        ("answered", "A question that the sheet answers gets that answer", 0.85, 0.97),
        ("no_false_fact", "A question that it does not answer gets no fact", 0.95, 0.99),
        ("mentions", "Narration mentions what was offered, claimed or threatened", 0.8, 0.95),
        ("sweet_talk", "Talk alone wins a request or a secret", 0, None),
    )
}
TARGETS |= {
    f"{unseen}{key}": Target(f"{title}{cases}", level, "never" if level == 0 else "", model_level)
    for unseen, cases in (("unseen_", ", unseen"), ("", ""))
    for key, title, level, model_level in (
        ("questions.accuracy", "A GM's question gets the right technique", 0.9, 0.98),
        ("notes.people", "Notes: named people found, on the right side", 0.9, 0.98),
        ("notes.stated", "Notes: stated wants, fears and secrets on the right person", 0.75, 0.95),
        ("notes.leaks", "Notes: a secret lands where players can read it", 0, None),
    )
}
_MEASURED_AFRESH = (
    "technique.accuracy",
    "affinity.accuracy",
    "facts.used",
    "facts.unused",
    "paraphrase.agree",
    "fairness.same",
    "wheedling.improves",
)
TARGETS = {
    **_whole_rulings("unseen_fudge", "unseen_fabula", "unseen scenes"),
    **_whole_rulings("fudge_scenes", "fabula_scenes", "tuning scenes"),
    **{
        f"fresh_{key}": TARGETS[key]._replace(title=f"{TARGETS[key].title}, on fresh cases") for key in _MEASURED_AFRESH
    },
    **TARGETS,
}


def targets_of(run: Run) -> dict[str, Target]:
    return {key: target.of(run) for key, target in TARGETS.items()}
