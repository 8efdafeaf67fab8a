"""Which skill each side uses. A player who names none gets their best suitable one."""

import re
from collections.abc import Iterable, Mapping

from adjudicator.sdk.text import find, fold
from adjudicator.systems.fudge.rules import FudgeRules, Skill, Technique
from adjudicator.systems.fudge.state import FudgeSheet, FudgeState

_UNKNOWN = Skill()


def on_sheet(rules: FudgeRules, sheet: FudgeSheet, skill: str) -> str | None:
    """The sheet's own name for a skill: that very skill, or else the best that is an alias of it."""
    return find(skill, sheet.skills) or _best(sheet, _among(rules, sheet, [skill]))


def level_of(rules: FudgeRules, sheet: FudgeSheet, skill: str) -> int:
    found = on_sheet(rules, sheet, skill)
    return sheet.skills[found] if found else rules.unlisted_skill


def uses_of(sheet: FudgeSheet, skill: str) -> tuple[str, ...] | None:
    """The techniques that the sheet says a skill always serves, or None if it does not say."""
    return sheet.skill_uses[found] if (found := find(skill, sheet.skill_uses)) else None


def unsettled(rules: FudgeRules, sheet: FudgeSheet) -> tuple[str, ...]:
    return tuple(skill for skill in sheet.skills if not rules.known_as(skill) and uses_of(sheet, skill) is None)


def settled(state: FudgeState, name: str, uses: Mapping[str, tuple[str, ...]]) -> FudgeState:
    def changed(sheet: FudgeSheet) -> FudgeSheet:
        kept = {skill: old for skill, old in sheet.skill_uses.items() if not find(skill, uses)}
        return sheet.but(skill_uses=kept | dict(uses)) if sheet.name == name else sheet

    scene = state.scene
    return state.but(scene=scene.but(party=tuple(map(changed, scene.party)), npcs=tuple(map(changed, scene.npcs))))


def attacking(rules: FudgeRules, sheet: FudgeSheet, label: str, text: str, described: str | None) -> str:
    """`described` is the skill that a reader heard put to use in the words, if any."""
    technique = rules.techniques[label]
    by_rule = _among(rules, sheet, (label, *technique.skills))
    by_rule += [skill for skill in sheet.skills if technique.weapons and facts_of(rules, skill).weapon]
    # A reader's guess at an unknown skill's uses gives way to house rules that list it.
    usual = [skill for skill in by_rule if uses_of(sheet, skill) is None or not rules.known_as(skill)]
    usual += [skill for skill in sheet.skills if label in (uses_of(sheet, skill) or ())]
    may_serve = _among(rules, sheet, technique.if_described)
    may_serve += [skill for skill in sheet.skills if technique.any_described or _is_specialist(rules, sheet, skill)]
    if named := [skill for skill in (*usual, *may_serve) if _chosen(rules, skill, text)]:
        return _best(sheet, named) or label
    # Between equals, the one that the words put to use comes first, and then one that is for this and nothing else.
    usual.sort(key=lambda skill: uses_of(sheet, skill) != (label,))
    suitable = [skill for skill in may_serve if skill == described] + usual
    best = _best(sheet, suitable) or _best(sheet, _among(rules, sheet, technique.otherwise))
    return best or next(iter(technique.skills), label.capitalize())


def defending(rules: FudgeRules, sheet: FudgeSheet, technique: Technique, label: str, skill: str) -> str | None:
    resisting = (rules.known_as(skill) or skill, label, *facts_of(rules, skill).defended_by, *technique.defended_by)
    return _best(sheet, _among(rules, sheet, resisting))


def facts_of(rules: FudgeRules, skill: str) -> Skill:
    return rules.skills.get(rules.known_as(skill) or "", _UNKNOWN)


def _is_specialist(rules: FudgeRules, sheet: FudgeSheet, skill: str) -> bool:
    return not (rules.known_as(skill) or uses_of(sheet, skill))


def _among(rules: FudgeRules, sheet: FudgeSheet, names: Iterable[str]) -> list[str]:
    wanted = {fold(name) if rules.stands_alone(name) else rules.known_as(name) or fold(name) for name in names}
    return [skill for skill in sheet.skills if wanted & {rules.known_as(skill), fold(skill)}]


def _best(sheet: FudgeSheet, skills: list[str]) -> str | None:
    return max(skills, key=sheet.skills.__getitem__, default=None)


def _chosen(rules: FudgeRules, skill: str, text: str) -> bool:
    """Whether the player picked this skill, as in "using Fast Talk" or "I draw my gun", beyond saying the word."""
    name, words = re.escape(fold(skill)), fold(text)
    leads = "use|uses|using|with|roll|rolling" + ("|my|his own|her own" if facts_of(rules, skill).weapon else "")
    return bool(re.search(rf"\b(?:(?:{leads}) (?:my )?{name}|{name} (?:skill|check|roll))\b", words))
