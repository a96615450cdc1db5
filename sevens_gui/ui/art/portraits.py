"""The round animal portraits of the computer players."""

from functools import lru_cache

import pygame

from sevens_gui.ui.art.vector import markup, render

NAMES = frozenset({
    "Heron", "Fox", "Otter", "Lynx", "Wren", "Hare", "Crane", "Stoat", "Mole",
    "Ibis", "Newt", "Seal", "Kite", "Vole", "Pike", "Rook", "Toad", "Swift",
    "Elk", "Moth", "Finch", "Boar", "Tern", "Owl", "Badger",
})  # fmt: skip

_BOX = (100, 100)
_DISC = '<rect width="100" height="100" rx="50" fill="#fff"/>'
_MASTER_SIZE = 80

_masters: dict[str, pygame.Surface] = {}


def prepare_portrait() -> bool:
    """A crowded table needs them all at once, but small. Returns whether one was left to draw."""
    if name := min(NAMES - _masters.keys(), default=None):
        _masters[name] = _render(name, _MASTER_SIZE)
    return name is not None


@lru_cache(maxsize=2 * len(NAMES))
def portrait(name: str, size: int) -> pygame.Surface:
    """Of one of the `NAMES`. It is shared: copy it to draw on it."""
    size = max(size, 1)
    if name in _masters and size <= _MASTER_SIZE * 0.6:  # Any larger, and scaling would blur it.
        picture = pygame.transform.smoothscale(_masters[name], (size, size))
    else:
        picture = _render(name, size)
    picture.blit(_disc(size), special_flags=pygame.BLEND_RGBA_MIN)
    return picture


def _render(name: str, size: int) -> pygame.Surface:
    return render(markup(f"portraits/{name.lower()}"), _BOX, (size, size))


@lru_cache(maxsize=4)
def _disc(size: int) -> pygame.Surface:
    return render(_DISC, _BOX, (size, size))
