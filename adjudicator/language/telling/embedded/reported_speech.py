"""Takes a player's description of what their character says, and finds the things to be said in it.

"ask him to let us in, offer 5 gold" holds a request, "let us in", and an offer, "5 gold". It goes by English phrasing.
"""

import re
from functools import cache
from typing import NamedTuple

from adjudicator.language.prose import name_pattern
from adjudicator.language.telling.embedded.grammar import AUXILIARY, DETERMINER


class Point(NamedTuple):
    """`kind` is a key of `prompts/lines/drafts.yaml`; `words` are as the listener would hear them."""

    kind: str
    words: str


_FILLER = re.compile(
    r"(?i)\b(?:u+[hm]+|e+r+m*|hm+|lol|idk)\b[,.…]*|,? \b(?:i guess|or something|or whatever)\b|, (?:like|\w{3,}ly),"
    r"|, you (?:know|see)(?=[,.!?]|$)"
)
_LEAD_IN = re.compile(
    r"(?i)(?:(?:ok|okay|so|well|maybe|and|then|but|also|just|like|yeah|(?:can|could) (?:i|we)|let'?s"
    r"|(?:i|we)(?:'ll|'d|'?m|'re| am| will| would)?|(?:want|like|going|try|trying|attempt) (?:to|and)|wanna|gonna"
    r"|(?!bully|rally|apply|reply|imply)\w{3,}ly)\b[, ]*)*"
)
_PAPERS = r"(?:invit\w+|papers?|letter|pass|permit|ticket|warrant|writ|badge|id|card|orders|manifest|documents?|note)"
# `~` is a verb's ending, `@` is the listener, and `…` is what is to be said. The first frame that fits is taken.
_FRAMES = (
    ("identity", r"(?:(?:pretend|claim)~ to be|pos~ as|impersonat~|(?:pass|introduce) myself (?:off )?as) …"),
    ("identity", r"act~ like (?=an? |the )…"),
    ("own", r"(?:pretend|claim)~ to (?=have|know|own|work|live|represent|need|remember)…"),
    ("statement", r"act~ (?:like|as if|as though) …"),
    ("request_not", r"(?:ask|beg|tell|urg|order|convinc|persuad|warn)~ @ not to …"),
    ("demand", r"(?:order|command|tell|warn|forc|intimidat|scar)~ @ to …"),
    ("demand", r"demand~ (?:that )?(?:he|she|they) …"),
    ("request", r"(?:ask|beg|urg|convinc|persuad|get|implor|encourag|plead)~ (?:with )?@(?: \w+ly)? to …"),
    ("request", r"(?:ask|beg)~ to (?=let|open|help|tell|give|show)…"),
    ("wish", r"(?:ask|demand)~ to …"),
    ("need", r"(?:ask|beg|plead)~(?: @)?(?: \w+ly)? for …"),
    ("topic", r"(?:ask|question|press|interrogat|grill)~(?: @)? about …"),
    ("question", r"ask~(?: @)?(?: \w+ly)? (?=(?:if|whether|who|what|where|when|why|how)\b)…"),
    ("promise", r"(?:offer|promis|swear)~(?: @)? to …"),
    ("bribe", r"(?:brib|pay)~(?: @)?(?: off)?"),
    (
        "bribe",
        r"(?:giv|hand|offer|slip|toss|pay|brib)~(?: @)?(?: with)? (?:some |a bit of |a little )?(?:money|cash|a bribe)",
    ),
    ("show", rf"(?:giv|hand|pass)~(?: over| @)? (?=(?:\S+ ){{1,3}}{_PAPERS}\b)…"),
    ("gift", r"(?:buy|pour)~ @ …"),
    ("offer", r"(?:giv|hand|toss)~ @ (?!(?:an?|my|the) (?:\w+ ){0,2}(?:look|smile|wink|glare|stare|hug|nod|speech))…"),
    ("offer", r"(?:offer|brib|slip|pay|promis(?=e @ (?:an?|some|\d+) ))~(?: @)?(?: with|[,:])? …"),
    ("threat", r"threaten~(?: @)? to …"),
    ("danger", r"(?:threaten~(?: @)? with|warn~(?: @)? (?:of|about)) …"),
    ("praise", r"(?:compliment|prais|admir|flatter)~ @ (?:on|about|for) …"),
    ("praise", r"(?:compliment|prais|admir)~ (?=(?:his|her|their|the \w+'s) (?!(?:a|to|so|into|with)\b))…"),
    (
        "show",
        r"(?:show|present|produc|flash|hand|giv|wav|hold|pull)~(?: up| out| @)? "
        r"(?=(?:the|my|our|an?|some) )(?!the \w+ (?:what|how)|an? (?:\w+ ){0,2}(?:look|smile|wink|glare|stare|nod))…",
    ),
    ("appeal", r"appeal~ to …"),
    ("accusation", r"accus~ @ of …"),
    ("apology", r"apologi[sz]~(?: to @)? for …"),
    ("thanks", r"thank~ @ for …"),
    ("boast", r"(?:boast|brag)~(?: to @)? (?:about|of) …"),
    ("connection", r"name[- ]?drop~ …"),
    ("statement", r"(?:swear~ (?:on|by) .+?|\w+(?: @)? an? (?:\w+ )?(?:yarn|story|tale|lie|rumou?r)) that …"),
    ("statement", r"mak~ @ (?:believe|think)(?: that)? …"),
    ("story", r"tell~ @ (?:(?:a|the) (?:story|tale) )?(?:about|of) …"),
    ("joke", r"(?:tell|crack|mak)~(?: @)? an? (?:\w+ )?joke"),
    ("reminder", r"(?:remind~ @ (?:of|about)|bring up|talk about|invoke|cite) …"),
    ("reminder", r"mention~ (?!that|.*(?:'\w+| is| are| was| has| will) )…"),
    (
        "statement",
        r"(?:tell|convinc|persuad|remind|assur|warn|bluff|lie to)~ @(?: that|,|:)? "
        r"(?!(?:an? (?:\w+ )?(?:story|lie|tale)|with|by|into|using|so|to|how|what|why)\b)…",
    ),
    (
        "statement",
        r"(?:say|claim|pretend|explain|insist|prov|argu|point~ out|mention|hint|imply|suggest|promis|swear|boast|brag"
        r"|whisper|shout|lie|fib|admit|mak~ up|let slip)~(?:(?: to)? @)?(?: that|,|:)? "
        r"(?!(?:to|about|something|why|how|what)\b)…",
    ),
    ("request", r"(?:sweet[- ])?(?:talk|trick|charm|bluff|intimidat|scar|bully|persuad)~ @ into (?=\w+ing\b)…"),
)
_VERBS = (
    "pretend|claim|pose|act|ask|beg|tell|urge|order|convince|persuade|warn|demand|plead|offer|promise|swear|bribe|slip"
    "|threaten|compliment|praise|flatter|show|present|produce|flash|hand|appeal|accuse|apologi[sz]e|thank|boast|brag"
    "|remind|mention|say|explain|insist|argue|point|hint|suggest|prove|shout|smile|wink|glare|wave|crack|draw|lean|walk|bow"
    "|pass myself"
)
_NEXT_CLAUSE = re.compile(
    r"(?i)(?<=[.!?;]) +|(?:,? +(?:and then|and|then|but|while|by)|,) +"
    rf"(?=(?:(?:i|then|also|\w+ly) +)*(?:{_VERBS})(?:s|ing)?\b)"
)
_GENDERS = {"he": "he him his himself", "she": "she her her herself", "they": "they them their themselves"}
_AFTER_AN_OBJECT = r"(?= *(?:$|[,.!?;]|(?:an?|the|to|that|if|and|or|in|out|off|up|for|with|about|some|my|our|so|on)\b))"
_SOMEONE_ELSE = re.compile(r"\b(?:the|my|our) \w+ (?:\w+ )?(?:is|was|has|had|will|said|says|and|that|\w+ed)\b")
_AGREEMENT = {"is": "are", "was": "were", "has": "have", "does": "do", "goes": "go", "'s": "'re"}
_AUXILIARY = r"(?:am|is|are|was|were|can|could|will|would|should|might|may|must)"
_GIVEAWAY = re.compile(r"(?i)\b(?:(an?) )?(?:forged|fake|stolen|counterfeit|false|phony|bogus) (?=(\w))")
# What the player goes on to do or wish, which their character would not say aloud.
_MUSING = re.compile(
    r"(?i),? (?:and (?:I )?(?:just )?(?:hope|pray|see (?:what|if|how)|cross my)|hoping|fingers crossed|just to"
    r"|(?<=, )using my)\b.*"
)
_NEXT_DEED = re.compile(rf",? (?:and|then|while) (?!{DETERMINER}\b|\d|two\b|[A-Z]\w)\w+ (?!and\b).*")
_AFTER_A_LISTENER = "(?:to|that|i|we|he|she|they|with|about|if|a|my|the|some|his|her|our|what|how)"
_PURPOSE = re.compile(
    r" (?:(?:to|at) you$|(?:in order )?to (?:get|sneak|fool|trick|impress)\b.*|so (?:that|you|I|we) .*)"
)
_DESCRIPTION = re.compile(
    r"(?i)\b(?:him|her|them)\b|^(?:i|we) (?!(?:am|are|have|need|know|think|was|were|can|will|must|do|don't|came)\b)"
)
_SPEECH = re.compile(
    r"(?i)\b(?:please|sir|madam|friend|us|me|or (?:i|else))\b|^(?:i'?m|i am|we'?re|we are) (?!\w+ing\b|gonna)"
    r"|^(?:it|that|this|there|the|what|who|nobody|no one)\b"
    rf"|^(?!(?:I|we) |.*\bs?he\b).*?(?:, |'ll | {AUXILIARY} )"
)
_THIRD_PERSON = re.compile(
    r"(?:(?i:my (?:character|char|pc|guy)|s?he)|[A-Z]\w+(?: [A-Z]\w+)?) "
    r"(?=(?:tr(?:y|ie)|ask|tell|say|offer|claim|pretend"
    r"|beg|threaten|bribe|compliment|remind|promise|explain|warn|show)s (?:him|her|them|to|that|the)\b)(?:tries to )?"
)
# By the listener's pronoun.
_OWN_PRONOUNS = {
    "him": (
        ("she(?: is|'s)", "I'm"),
        ("she has", "I have"),
        (r"she (\w*[^\Wsa])s", r"I \1"),
        ("she", "I"),
        ("her(?= *$| (?:in|out|past|through|go|pass|to|an?|the))", "me"),
        ("her", "my"),
    ),
    "her": (
        ("he(?: is|'s)", "I'm"),
        ("he has", "I have"),
        (r"he (\w*[^\Wsa])s", r"I \1"),
        ("he", "I"),
        ("him", "me"),
        ("his", "my"),
    ),
}


def in_first_person(text: str) -> str:
    """Shy players often keep their distance: "my character asks him to let her in"."""
    if not (told := _THIRD_PERSON.match(text)):
        return text
    rest = text[told.end() :]
    # The listener's pronoun comes first, so the other one is the speaker's. With one pronoun for both, nobody can tell.
    if listener := re.match(r"\w+ (him|her)\b", rest):
        for old, new in _OWN_PRONOUNS[listener[1]]:
            rest = re.sub(rf"\b{old}\b", new, rest)
    return f"I {rest}"


def is_speech(text: str, has_points: bool) -> bool:
    """Whether these are the character's own words, and not a description of them."""
    if re.search(r"(?i)\byour?\b", text) and not re.search(r"(?i)\b(?:tell (?:him|her|them)|i say)\b", text):
        return True
    return not has_points and bool(_SPEECH.search(text)) and not _DESCRIPTION.search(text)


def without_filler(text: str) -> str:
    return " ".join(_FILLER.sub(" ", text.replace("’", "'")).split()).strip(" ,.…")


def innocent(words: str) -> str:
    """What a character calls a prop: nobody says "my forged invitation"."""
    return _GIVEAWAY.sub(lambda found: "" if not found[1] else "an " if found[2] in "aeiouAEIOU" else "a ", words)


def points(text: str, listener: str) -> list[Point]:
    """A clause with nothing to say in it, such as a gesture, is left out."""
    named = rf"(?:the )?{name_pattern(listener)}" if listener else r"(?!)"
    stranger = "" if listener else r"(?-i:[A-Z][a-z]+(?: [A-Z][a-z]+)?)(?= (?:that|i|we|he|she|his|her|the|my|our)\b)|"
    anyone = rf"(?:{stranger}him|her|them|everyone|{named}|the (?:\w+ )??\w+(?= {_AFTER_A_LISTENER}\b))"
    found = []
    for clause in _NEXT_CLAUSE.split(text):
        clause = _LEAD_IN.sub("", clause, count=1).rstrip(" .!?;,…")
        for kind, frame in _FRAMES:
            pattern, with_any_listener = _patterns(frame)
            if with_any_listener.fullmatch(clause) and (
                match := re.fullmatch(pattern.replace("@", anyone), clause, re.I)
            ):
                found.append(_point(kind, _addressed(match.groupdict().get("words", ""), text, named)))
                break
    return found


@cache
def _patterns(frame: str) -> tuple[str, re.Pattern[str]]:
    """Compiling every frame for every listener's name would take far longer than all the rest of a turn."""
    pattern = frame.replace("~", r"(?:e|es|s|\w?ing)?").replace("…", r"(?P<words>(?!(?:him|her|them)$).+)")
    return pattern, re.compile(pattern.replace("@", ".+?"), re.I)


def _point(kind: str, words: str) -> Point:
    words = _MUSING.sub("", words)
    if kind in ("identity", "show", "offer", "gift", "praise"):
        words = _NEXT_DEED.sub("", words)
    if kind == "question":
        return _question(words)
    if kind in ("identity", "show", "offer"):
        words = re.sub(r" to (?=let|look|open|forget|tell|leave)", " if you ", innocent(_PURPOSE.sub("", words)))
    if kind == "request" and re.match(r"(?!bring|sing|ring)\w+ing\b", words):
        return Point("request_doing", words)
    if kind == "show":
        words = re.sub(r"^the\b", "these" if re.search("[^s]s$", words) else "this", words)
    return Point(kind, words)


def _question(words: str) -> Point:
    """Asks "if you can help" as "can you help", where the turn is that simple."""
    if turned := re.fullmatch(
        rf"(?i)(?:if|whether|(\w+)) (you|I|we|there|it|the \w+) ({_AUXILIARY})\b(?!')(.*)", words
    ):
        return Point("question", f"{turned[1] or ''} {turned[3]} {turned[2]}{turned[4]}".strip())
    return Point("indirect_question", words)


def _addressed(words: str, text: str, named: str) -> str:
    """The words with the listener as "you"."""
    words = re.sub(r"\bi\b", "I", re.sub(r"\b(i(?=m|ve)|s?he(?=s))(m|ve|s)\b", r"\1'\2", words))
    words = re.sub(rf"(?i)\b{named}\b", "you", re.sub(rf"(?i)\b{named}'s\b", "your", words))
    if gender := _listeners_gender(text, named):
        subject, whom, whose, reflexive = _GENDERS[gender].split()
        words = re.sub(rf"(?i)\b{whom}\b{_AFTER_AN_OBJECT if whom == whose else ''}", "you", words)
        for old, new in ((whose, "your"), (reflexive, "yourself"), (subject, "You")):
            words = re.sub(rf"(?i)\b{old}\b", new, words)
    # The capital marks a subject, whose verb must now agree.
    words = re.sub(r"\bYou's (?=been|got)", "you've ", re.sub(r"^you\b", "You", words))
    words = re.sub(r"\bYou((?: (?:\w+ly|never|always|still))? ?)('s|\w+s)(?=n'?t\b|\b)", _agree, words)
    return re.sub(r"\bYou\b", "you", words)


def _agree(match: re.Match[str]) -> str:
    verb = match[2]
    plural = re.sub(r"(?<=ss|sh|ch)es$|(?<!s)s$", "", re.sub(r"(?<=\w\w)ies$", "y", verb))
    return f"you{match[1]}{_AGREEMENT.get(verb, plural)}"


def _listeners_gender(text: str, named: str) -> str | None:
    """That of the first pronoun, unless somebody else has been brought in whom it could stand for."""
    text = re.sub(rf"(?i)\b{named}\b", "", text).lower()
    forms = {form: gender for gender, words in _GENDERS.items() for form in words.split()}
    first = re.search(rf"\b({'|'.join(forms)})s?\b", text)
    return forms[first[1]] if first and not _SOMEONE_ELSE.search(text[: first.start()]) else None
