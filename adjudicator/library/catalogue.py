"""Finds games, their rules and their scenes, bundled or a user's own."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, reduce
from itertools import chain
from pathlib import Path
from typing import IO, Any

from pydantic_core import PydanticCustomError

from adjudicator.core.errors import BadInput, NotFound
from adjudicator.core.game import AnyGame
from adjudicator.core.models import Location, Value, validate
from adjudicator.core.scene import Scene, Sheet
from adjudicator.core.text import clean, find, likely_fix
from adjudicator.files.bundled import bundled
from adjudicator.files.documents import Document as Document
from adjudicator.files.documents import opened, parse_document, read_bytes, read_document
from adjudicator.files.packed_cards import MAX_PACKED_BYTES as MAX_PACKED_BYTES
from adjudicator.files.yaml_values import slow_parser_notice as slow_parser_notice
from adjudicator.library.house_rules import rule_warnings
from adjudicator.library.house_rules import with_house_rules as with_house_rules
from adjudicator.library.standard_rules import game_folder as game_folder
from adjudicator.library.standard_rules import standard_game
from adjudicator.systems import game_names as game_names
from adjudicator.systems import game_type

DEFAULT_GAME = "fudge"
DEFAULT_SCENE = "gate"

SceneSource = str | Path | Mapping[str, Any] | Document


@dataclass(frozen=True)
class Playable:
    """A checked scene, and its game under the scene's house rules."""

    name: str
    game: AnyGame
    scene: Scene
    warnings: tuple[str, ...] = ()


class SceneInfo(Value):
    name: str
    system: str
    game: str
    title: str
    blurb: str
    party: tuple[str, ...]
    party_level: int | None = None


def load_game(system: str = DEFAULT_GAME, *house_rules: Document) -> AnyGame:
    """A game under its own rules, with each set of house rules laid over them in turn."""
    return reduce(with_house_rules, house_rules, standard_game(game_type(system)))


def _scene_paths() -> Iterator[Path]:
    for name in game_names():
        yield from sorted((game_folder(game_type(name)) / "scenes").glob("*.yaml"), key=lambda path: path.stem)


def bundled_scene(name: str) -> Document:
    """A scene that ships with a game. Never a path, so it is safe for a name that came over the network."""
    # Our own folders go first, so that opening one game's scene does not import the other game.
    paths = chain(bundled("rules").glob("*/scenes/*.yaml"), _scene_paths())
    if found := next((path for path in paths if find(name, [path.stem])), None):
        return read_document(found)
    raise NotFound(f'There is no scene "{clean(name)[:80]}". {likely_fix(name, (p.stem for p in _scene_paths()))}')


@cache
def bundled_scenes() -> tuple[SceneInfo, ...]:
    return tuple(
        SceneInfo(
            name=found.name,
            system=found.game.name,
            game=found.game.title,
            title=found.scene.title,
            blurb=found.scene.blurb,
            party=tuple(sheet.name for sheet in found.scene.party),
            party_level=party_level(found.scene),
        )
        for found in map(load_scene, _scene_paths())
    )


def party_level(scene: Scene) -> int | None:
    """The highest, in a game that has levels."""
    return max((level for pc in scene.party if (level := getattr(pc, "level", None))), default=None)


def uploaded(content: bytes | str, name: str) -> Document:
    """A file that came through a host."""
    return parse_document(content, name)


def typed_item(text: str) -> str | Document:
    """Something to add to a scene, as typed: a bare name or fact, or its fields as in a scene file."""
    has_fields = text.lstrip().lower().startswith(("{", "name:", "text:"))
    return parse_document(text, "what you typed") if has_fields else text


def document_of(source: SceneSource) -> Document:
    """A string is a bundled scene's name or else a path; a mapping is the scene itself."""
    if isinstance(source, Document):
        return source
    if isinstance(source, Mapping):
        return Document("scene", source)
    if isinstance(source, str) and not any(mark in source for mark in "./\\"):
        return bundled_scene(source)
    return read_document(Path(source).expanduser())


def load_scene(source: SceneSource, *house_rules: Document) -> Playable:
    document = document_of(source)
    try:
        kind = game_type(str(document.get("system") or DEFAULT_GAME))
    except NotFound as error:
        raise NotFound(f"{document.where(('system',))}: {error}") from None
    scene = _read_scene(document, kind).but(system=kind.name)
    if not scene.party or not scene.npcs:
        missing = "npcs" if scene.party else "party"
        raise BadInput(f'{document.name}: a scene needs at least one character under "{missing}". Add one with a name.')
    if document.get("rules"):
        house_rules = (document.part("rules"), *house_rules)
    game = load_game(kind.name, *house_rules)
    warnings = [warning for rules in house_rules for warning in rule_warnings(game, rules)]
    return Playable(Path(document.name).stem, game, scene, (*check_scene(game, scene, document), *warnings))


def _read_scene(document: Document, kind: type[AnyGame]) -> Scene:
    try:
        return document.read_as(kind.scene_type)
    except BadInput:
        for other in () if document.get("system") else map(game_type, game_names()):
            try:
                document.read_as(other.scene_type)
            except BadInput:
                continue
            raise BadInput(
                f'{document.name} reads as a {other.title} scene. Add the line "system: {other.name}".'
            ) from None
        raise


def check_scene(game: AnyGame, scene: Scene, document: Document | None = None) -> list[str]:
    """The game's warnings. What cannot be played is an error, placed in the file if there is one."""
    try:
        return game.check(scene)
    except PydanticCustomError as error:
        location: Location = (error.context or {}).get("location", ())
        raise BadInput(f"{document.where(location)}: {error}" if document else str(error)) from None


def addable(game: AnyGame) -> tuple[str, ...]:
    """The lists of a scene that a GM can add to in mid-play."""
    lists = ("party", "npcs", "facts", "goals", "clocks", "awards")
    return tuple(name for name in lists if name in game.scene_type.model_fields)


def with_party(playable: Playable, party: Sequence[Sheet]) -> Playable:
    scene = validate(type(playable.scene), dict(playable.scene) | {"party": party})
    return Playable(playable.name, playable.game, scene, tuple(check_scene(playable.game, scene)))


def open_file(path: Path) -> IO[bytes]:
    return opened(path.expanduser())


def file_content(path: Path, limit: int) -> bytes:
    return read_bytes(path.expanduser(), limit)
