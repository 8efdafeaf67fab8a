"""A proposal, as its player or the GM sees it."""

from functools import partial

from adjudicator.chat.addresses import address, token
from adjudicator.chat.cards import (
    MOST_OPTIONS,
    Block,
    Button,
    Card,
    Line,
    Menu,
    Odds,
    Option,
    Paragraph,
    Row,
    Style,
    lines,
    menus,
    percent,
)
from adjudicator.core.reading import NONE
from adjudicator.table.views.shapes import Choice, ModifierView, ProposalView, Review, TableView, label_title

APPROACH = "approach of the attempt"  # not a slug, so it is no question's key

SPENDING = {"ask": "Ask me", "never": "Spend nothing", "best": "Spend when it makes the roll work"}

_MOST_CANDIDATE_BUTTONS = 5
_WAITS = {"waiting": "Sent to the GM.", "queued": "It rolls as soon as an earlier roll's choice is made."}


def proposal_card(view: TableView, proposal: ProposalView) -> Card:
    rows = _gm_rows(view, proposal) if proposal.review else _player_rows(view, proposal)
    return Card(_with_words(proposal), heading=proposal.actor, footer=_footer(view, proposal), rows=rows)


def question_card(view: TableView, proposal: ProposalView, question: Choice) -> Card:
    """The proposal, with the options of one of its parts."""
    options = [
        Option(one, label_title(one), view.labels[one]) if question.key == APPROACH else Option(one, one)
        for one in question.options
    ]
    rows = menus(question.ask, address(view.name, "answer", proposal.id, token(question.key)), options)
    back = (Button("Back", address(view.name, "open", proposal.id)),)
    return Card(_with_words(proposal), heading=proposal.actor, rows=[*rows, back])


def questions(view: TableView, proposal: ProposalView) -> dict[str, Choice]:
    approach = Choice(key=APPROACH, ask="Approach", options=tuple(view.labels), answer=label_title(proposal.label))
    return {one.key: one for one in (approach, *proposal.choices) if len(one.options) > 1}


def title_line(title: str, using: str) -> Line:
    return Line(f" · {using}" if using else "", lead=title)


def own_words(proposal: ProposalView) -> Line:
    return Line(proposal.text, "quote", speaker=proposal.actor)


def ruling(proposal: ProposalView) -> list[Line]:
    numbered = enumerate(proposal.modifiers, 1)
    return [
        title_line(proposal.title, proposal.using),
        Line(proposal.gist, "story"),
        *(modifier_line(one)._replace(number=number if proposal.review else 0) for number, one in numbered),
        *notes(proposal),
    ]


def notes(proposal: ProposalView) -> list[Line]:
    return lines(*proposal.notes, tone="small")


def modifier_line(modifier: ModifierView) -> Line:
    if modifier.on:
        return Line(str(modifier), "good" if modifier.value > 0 else "bad", secret=modifier.hidden)
    if modifier.hint:
        return Line(f"Hint, not counted: {modifier}", "small", secret=modifier.hidden)
    return Line(str(modifier), "struck", secret=modifier.hidden)


def warnings(proposal: ProposalView) -> list[Line]:
    doubt = "" if proposal.sure else "I am not sure that I read that right. Is one of the others closer?"
    return lines(*proposal.changes, proposal.refusal, proposal.doubt or doubt, tone="warning")


def review(seen: Review | None) -> list[Block]:
    """The GM's side."""
    if seen is None:
        return []
    blocks: list[Block] = [*lines(*seen.notes, secret=True)]
    if (chance := seen.chance_of_success) is not None:
        bonus = f"The situational bonus is {seen.bonus:+d}."
        blocks.append(Line(f" of the time, all told. {bonus}", lead=f"Succeeds {percent(chance)}"))
        blocks.append(Odds(tuple(one for one in seen.odds if one.count)))
    return [*blocks, *lines(*seen.remarks, tone="small")]


def wait_note(view: TableView, proposal: ProposalView) -> str:
    """What it waits for, if that is not this seat."""
    waits = proposal.status == "queued" or (proposal.status == "waiting" and not view.seat.is_gm)
    return _WAITS[proposal.status] if waits else ""


def go_label(view: TableView, proposal: ProposalView) -> str:
    """For a player's button that accepts it."""
    if view.settings.mode == "approve" and proposal.label != NONE:
        return "Send to the GM"
    return "Roll" if proposal.dice else "Go ahead"


def _with_words(proposal: ProposalView) -> list[Paragraph]:
    return [[own_words(proposal), *ruling(proposal)], review(proposal.review), warnings(proposal)]


def _footer(view: TableView, proposal: ProposalView) -> str:
    privacy = "Only you see this." if view.seat.is_gm else "Only you and the GM see this. Nothing is rolled yet."
    return wait_note(view, proposal) or privacy


def _button(
    view: TableView, on: ProposalView, label: str, verb: str, *more: object, style: Style = "secondary"
) -> Button:
    return Button(label, address(view.name, verb, on.id, *more), style)


def _player_rows(view: TableView, proposal: ProposalView) -> list[Row]:
    button, aids = partial(_button, view, proposal), _aids(view, proposal)
    drop = button("Never mind", "withdraw")
    if proposal.status != "offered":
        return [(drop,), _spending_menu(view, proposal), aids]
    if view.settings.typed_dice and proposal.dice:
        aids += (button("I rolled…", "ask_dice", proposal.revision),)
    others = [button(f"{label_title(one)} instead", "label", token(one)) for one in proposal.runners_up[:3]]
    first = (button(go_label(view, proposal), "roll", proposal.revision, "open", style="success"), *others, drop)
    beforehand = _spending_menu(view, proposal) if view.settings.mode == "approve" else ()
    return [_candidates(view, proposal), first, _change_menu(view, proposal), beforehand, aids]


def _gm_rows(view: TableView, proposal: ProposalView) -> list[Row]:
    assert proposal.review
    button, seen, granted = partial(_button, view, proposal), proposal.revision, proposal.review.granted
    rolling = [button("Roll" if proposal.dice else "Go ahead", "roll", seen, "open", style="success")]
    amending = [
        button("Your modifier…", "ask_extra"),
        button("Call for a roll" if granted else "Grant success", "grant", int(not granted)),
    ]
    if proposal.dice:
        rolling += [button("Roll privately", "roll", seen, "private"), button("Roll blind", "roll", seen, "blind")]
        rolling += [button("Fresh dice", "reroll", seen)] if proposal.review.redo else []
        amending.append(button("I rolled…", "ask_dice", seen))
    others = any(one.status == "waiting" and one.id != proposal.id for one in view.proposals)
    switches = tuple(Option(one.key, one.text, one.quote, one.on) for one in proposal.modifiers[:MOST_OPTIONS])
    return [
        (*rolling, button("Set aside", "withdraw", style="danger")),
        Menu("Modifiers that count", address(view.name, "switch", proposal.id, seen), switches, several=True),
        _change_menu(view, proposal),
        tuple(amending) if proposal.label != NONE else (),
        (*_aids(view, proposal), *([Button("Whole queue", address(view.name, "queue"))] if others else [])),
    ]


def _candidates(view: TableView, proposal: ProposalView) -> Row:
    if len(proposal.candidates) <= _MOST_CANDIDATE_BUTTONS:
        return tuple(_button(view, proposal, name, "aim", token(name), style="primary") for name in proposal.candidates)
    options = [Option(name, name) for name in proposal.candidates]
    return menus("Who is meant?", address(view.name, "answer", proposal.id, token("target")), options)[0]


def _change_menu(view: TableView, proposal: ProposalView) -> Menu:
    options = [Option(one.key, one.ask, one.answer or "") for one in questions(view, proposal).values()]
    return Menu("Change…", address(view.name, "change", proposal.id), tuple(options[:MOST_OPTIONS]))


def _spending_menu(view: TableView, proposal: ProposalView) -> Row:
    """For a roll that will be made while its player is away."""
    options = (
        Option(key, f"If it falls short: {words.lower()}", chosen=key == proposal.spending)
        for key, words in SPENDING.items()
    )
    return Menu("If it falls short…", address(view.name, "once", proposal.id), tuple(options)) if proposal.dice else ()


def _aids(view: TableView, proposal: ProposalView) -> tuple[Button, ...]:
    return (
        Button("Say it for me", address(view.name, "draft", proposal.id)),
        Button("What could I try?", address(view.name, "ideas", token(proposal.actor))),
        Button("Why?", address(view.name, "why", proposal.id)),
    )
