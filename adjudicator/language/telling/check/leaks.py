"""Finds where a passage comes close to a secret. Its writer was shown none, so that is by chance or by echo."""

import re
from collections.abc import Sequence
from itertools import combinations

from adjudicator.core.text import fold, mentions
from adjudicator.language.prose import name_pattern, sentences, stem, stems
from adjudicator.language.telling.check.grounds import Grounds
from adjudicator.language.telling.check.phrases import phrases, plain

# How like a secret a passage must be: in meaning alone, or both in meaning and in two of its words.
_SAME_MEANING = 0.55
_CLOSE = 0.42
_CLOSE_IN_CONFIDENCE = 0.34
_RELATED = 0.3
_MOST_WEIGHED = 32  # secrets, by meaning. All are checked by their words


def unguessed(secrets: Sequence[str], grounds: Grounds, share: float = 0.5) -> list[str]:
    """The secrets that may count against a passage: those of which less than this share has been said.

    A reply often echoes a player's guess. To turn it down only when the guess is right would tell them so. A secret
    that has been spoken of is therefore left out, and a reply that confirms any guess is judged as an invention.
    """
    established, spoken = grounds.established, stems(grounds.claimed)
    public = stems(established)

    def is_guessed(secret: str) -> bool:
        telling = stems(secret) - public
        return mentions(established, secret) or len(telling & spoken) >= share * max(len(telling), 1)

    return [secret for secret in secrets if stems(secret) and not is_guessed(secret)]


def quotes(prose: str, secret: str) -> bool:
    return len(stems(secret)) > 2 and mentions(prose, secret)


def comes_close(prose: str, secrets: Sequence[str], grounds: Grounds) -> bool:
    from adjudicator.language.reading.likeness import likest

    public, passages = stems(grounds.established) | stems(grounds.claimed), [*map(stems, sentences(prose))]
    if any(_repeats(said, stems(secret), public) for secret in secrets for said in passages):
        return True
    return any(
        _paraphrases(_nameless(prose, grounds), _nameless(secrets[at], grounds), stems(secrets[at]) - public, grounds)
        for at in likest(prose, secrets, _MOST_WEIGHED)
    )


def _repeats(said: set[str], secret: set[str], public: set[str]) -> bool:
    telling = secret - public
    return len(said & telling) >= max(2, len(telling) / 2) or bool(said & telling and secret <= said)


def _nameless(text: str, grounds: Grounds) -> str:
    """To the encoder, any two lines that name the same person are alike."""
    names = "|".join(name_pattern(person.name) for person in (grounds.actor, grounds.listener) if person)
    return re.sub(rf"(?i)\b(?:the )?(?:{names})(['’]s)?\b", lambda name: "their" if name[1] else "they", text)


def _paraphrases(prose: str, secret: str, telling: set[str], grounds: Grounds) -> bool:
    from adjudicator.language.encoder import similarities

    passages = sentences(prose)
    passages += [part for passage in passages for part in re.split(r"[,;:\"“”—]| that | and ", passage)]
    passages = [passage for passage in dict.fromkeys(passages) if len(stems(passage)) > 1]
    # Public matters make any two lines about a scene alike, so a passage must be nearer to the secret.
    public = [*sentences(grounds.established.replace("\n", ". "))[:40], grounds.words]
    words = _words(secret)
    close = _CLOSE_IN_CONFIDENCE if len(words) > 2 and phrases("confiding").search(plain(prose)) else _CLOSE
    for passage, likeness in zip(passages, similarities(secret, passages), strict=True):
        if likeness < _RELATED or likeness <= max(similarities(passage, public)):
            continue
        echo = _echo(words, _words(passage), telling)
        if min(echo, (echo + likeness) / 2) >= close:
            return True
        if likeness >= _SAME_MEANING and (len(words) < 2 or echo >= _RELATED):
            return True
    return False


def _words(text: str) -> list[str]:
    return [word for word in dict.fromkeys(fold(re.sub(r"['’]s\b", "", text)).split()) if stems(word)]


def _echo(secret: list[str], passage: list[str], telling: set[str]) -> float:
    """How nearly two words of the secret are both said. One word is only its topic, and so are two public ones."""
    from adjudicator.language.encoder import similarities

    pairs = [
        (near, word, said) for word in secret for near, said in zip(similarities(word, passage), passage, strict=True)
    ]
    best = [max(pair for pair in pairs if pair[1] == word) for word in secret if passage]
    return max(
        (min(a[0], b[0]) for a, b in combinations(best, 2) if a[2] != b[2] and {stem(a[1]), stem(b[1])} & telling),
        default=0,
    )
