"""A small scene for tests of talk, deals and memory, in which typed dice decide each roll."""

from adjudicator.table.store.records import Settings
from adjudicator.testing import ScriptedReader
from tests.support.tables import ANN, GM

# Each side is Fair, Bob does not roll, and the goal needs Hurt.
WIN, NEAR_MISS, FAIL = "+ + + +", "+ 0 0 0", "- 0 0 0"
SECRET = "The cellar key is under the mat"


def script():
    reader = ScriptedReader({"I am the inspector": "bluff", "please": "persuade", "nice hat": "charm"})
    reader.add("or else", "intimidate")
    reader.add("out with it", "persuade", answers={"aim": "tell"})
    reader.add("what do you want?", "none", talk="price")
    reader.add("when does the market open?", "none", talk="question")
    reader.add("hello Dot", "none", talk="greet", to="Dot")
    reader.add("and you, Cy?", "none", talk="question", to="Cy")
    reader.add("thanks", "none", talk="thanks")
    reader.add("fine, deal", "none", talk="accept")
    reader.add("forget it", "none", talk="refuse")
    reader.add("a night off instead", "persuade", uses="a night off")
    reader.add("I promise you a night off", "persuade", uses="a night off")
    for question in ("how about some boots?", "would boots do?", "do you like boots?", "what about your boots?"):
        reader.add(question, "none", talk="question")
    for misread in ("ok, you've got a deal", "no deal", "is it a deal?", "let me think on the deal"):
        reader.add(misread, "none")
    reader.add("have my brandy", "persuade", uses=("a drink", "flask of brandy"))
    reader.add("I swear that I give nights off", "bluff", uses="a night off")
    reader.add("nice hat, Dot", "charm", to="Dot")
    reader.add("I am the man who gives nights off", "bluff", uses="a night off")
    return reader


def inn(wants=("a drink", "a night off"), title="The Inn", **goal):
    skills = dict.fromkeys(("Acting", "Diplomacy", "Sword", "Seduction"), "Fair")
    bob = {"name": "Bob", "wants": list(wants), "knows": "The market opens at dawn"}
    return {
        "title": title,
        "fudge_points": 0,
        "party": [
            {"name": "Ann", "skills": skills, "gear": ["silver comb", "flask of brandy"]},
            {"name": "Cy", "skills": skills},
        ],
        "npcs": [bob | {"secrets": [{"text": SECRET, "level": "Hurt"}]}, {"name": "Dot"}],
        "goals": [{"name": "Get in", "target": "Bob", "level": "Hurt", "patience": 0, **goal}],
    }


def elsewhere(name="Eve"):
    return {"title": f"With {name}", "party": [{"name": "Ann"}], "npcs": [{"name": name}]}


def at_inn(service, scene=None, name="t", **settings):
    return service.create(name, scene or inn(), seed=1, settings=Settings(**settings))


def rolled(table, text, dice, seat=ANN, **how):
    """The GM's roll of a player's line, with no defence and no penalty for trying again."""
    from adjudicator import Amendment

    proposal = table.say(seat, text).proposal
    keys = [one.key for one in table.view(GM).proposals[0].modifiers if one.key != "attitude"]
    table.amend(GM, proposal.id, Amendment(answers={"defense": "none"}, switches=dict.fromkeys(keys, False)))
    return table.accept(GM, proposal.id, dice=dice, **how)


def known_of(table, name="Bob", seat=ANN):
    return next(one for one in table.people.journal(seat).people if one.name == name)


def gear_of(table, name="Ann"):
    card = next(card for card in table.view(GM).board.cards if card.name == name)
    return [item for detail in card.details if detail.heading == "Gear" for item in detail.items]
