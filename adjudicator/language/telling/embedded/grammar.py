"""Changes who a piece of English is spoken by or to: pronouns, and the verbs that agree with them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from adjudicator.core.text import fold
from adjudicator.language.ports import Person


class Pronouns(NamedTuple):
    they: str
    them: str
    their: str
    themselves: str


ME, YOU = Pronouns("I", "me", "my", "myself"), Pronouns("you", "you", "your", "yourself")
THEY = Pronouns("they", "them", "their", "themselves")
GENDERED = (Pronouns("he", "him", "his", "himself"), Pronouns("she", "her", "her", "herself"))
_KNOWN = {one.they: one for one in (*GENDERED, THEY, Pronouns("it", "it", "its", "itself"))}

AUXILIARY = (
    r"(?:am|is|are|was|were|has|have|had|do|does|did|can|cannot|could|will|would|should|might|may|must|wo|ca)(?:n't)?"
)
PREPOSITION = (
    "(?:about|across|after|against|along|around|as|at|before|behind|beside|between|by|down|during|for|from|in|inside"
    "|into|like|near|of|off|on|onto|out|outside|over|past|since|through|to|towards?|under|until|up|with|without)"
)
CONJUNCTION = "(?:and|but|or|so|if|unless|because|when|while|that|where|what|why|how|once|though|although|then|whether)"
DETERMINER = "(?:an?|the|my|our|your|his|her|their|its|this|that|these|those|some|any|no|every|each|another)"
_QUANTIFIER = "(?:only|all|most|both|half|even|none|one|two|ten)"
_ADVERBS = r"(?: (?:\w{3,}ly|never|always|still|also|often|just|once|only|now|sometimes|already|last|first|alone))*"
_PAST = (
    "(?:\\w{2,}ed|ate|became|began|bought|broke|brought|built|came|caught|chose|cut|drank|drew|drove|fell|felt|flew"
    "|forgot|fought|found|gave|got|grew|heard|held|hid|hit|kept|knew|led|left|lent|let|lost|made|met|paid|put|quit|ran"
    "|read|rode|said|sang|sat|saw|sent|set|shot|shut|slept|sold|spent|spoke|stole|stood|swore|taught|thought|threw"
    "|told|took|went|woke|won|wore|wrote)"
)
_THIRD_PERSON_VERB = r"(?!(?:his|its|this|as|us|hers|ours|yours|theirs)\b)[a-z]+[^\Ws]s"
VERB = rf"(?:{AUXILIARY}|{_PAST}|{_THIRD_PERSON_VERB})"
_ENDS_A_PHRASE = (
    rf"(?= *$| ?[,.!?;:]| (?:{PREPOSITION}|{CONJUNCTION}|{DETERMINER}|\d+|here|there|back|away|go|pass|too)\b)"
)
_TITLE = re.compile(r"(?i)(?:the|old|young|big|little|mr|mrs|ms|miss|dr|sir|of|van|von|de|first|second)\.?")
_IRREGULAR = {"is": "are", "was": "were", "has": "have", "does": "do", "goes": "go"}


def pronouns_of(person: Person) -> Pronouns | None:
    """Only what the sheet says. A set that is not known here must be given in full, as in "xe/xem/xyr"."""
    given = fold(person.pronouns).split()
    if given and given[0] in _KNOWN:
        return _KNOWN[given[0]]
    return (
        Pronouns(given[0], given[1], given[2], f"{given[1]}self")
        if person.pronouns.count("/") > 1 < len(given) - 1
        else None
    )


def agreeing(predicate: str, subject: str) -> str:
    """What followed "he", such as " has a key and keeps it close", made to follow another pronoun."""
    if subject not in ("I", "you", "they", "we"):
        return predicate

    def mended(found: re.Match[str]) -> str:
        return found[1] + _base_form(found[2], subject)

    if predicate.startswith("'s"):
        perfect = re.match(rf"'s{_ADVERBS} (?:been|got|had|seen|done)\b", predicate)
        return ("'ve" if perfect else "'m" if subject == "I" else "'re") + predicate[2:]
    own = re.split(r"[.;:!?]| (?:who|which|that|because|when|if)\b", predicate)[0]
    rest = predicate[len(own) :]
    own = re.sub(rf"^({_ADVERBS} )({_THIRD_PERSON_VERB}|is)(?=n't\b|\b)", mended, own)
    # After "and", a word in -s is a second verb, unless it ends the phrase or pairs with a plural before it.
    second = rf"((?:(?<!s) and|, and|,? but){_ADVERBS} )({_THIRD_PERSON_VERB}|is)(?=n't\b| (?!{AUXILIARY}\b|of\b)\w)"
    return re.sub(second, mended, own).replace(" amn't", " am not") + rest


def _base_form(verb: str, subject: str) -> str:
    if subject == "I" and verb in ("is", "was"):
        return "am" if verb == "is" else verb
    return _IRREGULAR.get(verb) or re.sub(r"(?<=ss|sh|ch|zz)es$|(?<=x)es$|s$", "", re.sub(r"(?<=\w\w)ies$", "y", verb))


def names_for(person: Person, others: Sequence[Person] = ()) -> str:
    """A pattern for the ways that prose may name a person and nobody else."""
    taken = {word for other in others if other.name != person.name for word in other.name.split()}
    parts = [word for word in person.name.split() if word not in taken and len(word) > 2 and not _TITLE.fullmatch(word)]
    names = sorted({person.name.removeprefix("The "), *person.aliases, *parts}, key=len, reverse=True)
    proper = "|".join(re.escape(name) for name in names if not name.islower()) or "(?!)"
    role = "|".join(map(re.escape, [person.name, *person.aliases]))
    return rf"(?<![\w-])(?:[Tt]he (?i:{role})(?: of [A-Z]\w+)?|(?:[Tt]he )?(?:{proper}))(?![\w-]| [A-Z][a-z])"


def in_their_own_words(text: str, speaker: Person, others: Sequence[Person] = ()) -> str:
    """Something written about a person, as they would say it: "Hob lost his oar" is "I lost my oar"."""
    text = text.replace("’", "'")
    name, own = names_for(speaker, others), pronouns_of(speaker)
    # A sheet's "he" is its owner, unless somebody else has been brought in whom it could stand for.
    for forms in [own] if own else GENDERED:
        first = re.search(rf"(?i)\b(?:{'|'.join(forms)})\b", text)
        if first and forms in GENDERED and _stands_for(name, text[: first.start()]):
            text = with_pronoun(text, forms, ME)
            break
    return with_name_as(text, name, ME)


def _stands_for(name: str, before: str) -> bool:
    if re.fullmatch(rf"(?i)\s*(?:{_QUANTIFIER}(?: of)? )?", before):
        return True
    if not (opening := re.match(rf"{name}(?:'s (?:name|shift|job)\b|(?!'))", before)):
        return False
    return not re.search(r"(?<!\bis) [A-Z][a-z]|\b(?:asked|saw|told|thinks|says|heard) the\b", before[opening.end() :])


def with_pronoun(text: str, old: Pronouns, new: Pronouns) -> str:
    text = re.sub(rf"(?i)\b{old.them}\b{_ENDS_A_PHRASE if old.them == old.their else ''}", new.them, text)
    text = re.sub(rf"(?i)\b{old.themselves}\b", new.themselves, re.sub(rf"(?i)\b{old.their}\b", new.their, text))
    first, *predicates = re.split(rf"(?i)\b{old.they}\b", text)
    return first + "".join(new.they + agreeing(predicate, new.they) for predicate in predicates)


def with_name_as(text: str, name: str, new: Pronouns) -> str:
    """A name that is part of something else, as in "the guard house" or "Aunt Hob", is left alone."""
    for found in reversed(list(re.finditer(name, text))):
        before, after = text[: found.start()], text[found.end() :]
        if re.search(rf"(?:\S [A-Z]\w*|\b(?!that){DETERMINER}|\bname is|\bcalled|\bnamed|\b(?:I am|I'm)) $", before):
            continue
        if after.startswith("'s "):
            text = before + new.their + after[2:]
        elif re.match(rf"{_ADVERBS} {VERB}\b", after) and not re.search(rf"\b{PREPOSITION} $", before):
            text = (
                before
                + new.they
                + (
                    after
                    if before.endswith(" and ") and re.match(r"[A-Z]\S* and $", before)
                    else agreeing(after, new.they)
                )
            )
        elif before and re.match(_ENDS_A_PHRASE + r"| (?:\w+ )?\w+s\b", after):
            text = before + new.them + after
    return text


_RETURNED = {
    **{"i": "you", "me": "you", "we": "you", "us": "you", "my": "your", "our": "your", "mine": "yours"},
    **{"ours": "yours", "myself": "yourself", "ourselves": "yourselves", "i'm": "you're", "im": "you're"},
    **{"i am": "you are", "i was": "you were", "i wasn't": "you weren't", "am i": "are you", "ive": "you've"},
    **{"your": "my", "yours": "mine", "yourself": "myself", "you're": "I'm", "youre": "I'm", "ur": "my"},
    **{"you are": "I am", "you aren't": "I'm not", "you were": "I was", "you weren't": "I wasn't", "are you": "am I"},
}
_PERSONAL = re.compile(rf"(?i)\b(?:{'|'.join(sorted(_RETURNED, key=len, reverse=True))}|you)\b")
_BEFORE_A_SUBJECT = re.compile(
    rf"(?i)(?:^|[,;:.!?] |\b(?:{CONJUNCTION}|{AUXILIARY}|who|until|before|after|since|know|think|bet|hear|heard|says?"
    r"|said|sure|all|\w+thing|time|way|least) )$"
)


def said_back(words: str) -> str:
    """As the listener would repeat them: "I'll pay you" is "you'll pay me"."""

    def swapped(found: re.Match[str]) -> str:
        before, after = words[: found.start()], words[found.end() :]
        if found[0].lower() == "mine" and re.search(rf"\b{DETERMINER} (?:\w+ )?$", before):
            return found[0]
        if found[0].lower() != "you":
            return _RETURNED[found[0].lower()]
        acts = re.match(rf"'|{_ADVERBS} (?:{AUXILIARY}|{_PAST}|want|need|owe|know)\b", after)
        return "I" if acts or (_BEFORE_A_SUBJECT.search(before) and after.strip(" .!?")) else "me"

    return _PERSONAL.sub(swapped, words)


def is_personal(words: str) -> bool:
    """Whether the words would mean something else in another's mouth."""
    return bool(_PERSONAL.search(words))


def mid_sentence(words: str, common: str = "") -> str:
    """Without its full stop, or its capital unless that may be a name's. `common` lists more words that are not."""
    words = words.strip().rstrip(".!")
    first = words.partition(" ")[0]
    pronoun = r"it|there|you|we|he|she|they|(?:no|some|every)\w+"
    little = rf"(?i){DETERMINER}|{PREPOSITION}|{CONJUNCTION}|{_QUANTIFIER}|{pronoun}"
    if re.fullmatch(little, first.partition("'")[0]) or (first.istitle() and first.lower() in common.split()):
        return words[:1].lower() + words[1:]
    return words
