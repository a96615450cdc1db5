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


def portrait(name: str, size: int) -> pygame.Surface | None:
    """A computer's portrait, or None for any other name. It is shared: copy it to draw on it."""
    return _draw(name, max(size, 1)) if name in NAMES else None


@lru_cache(maxsize=2 * len(NAMES))
def _draw(name: str, size: int) -> pygame.Surface:
    picture = render(markup(f"portraits/{name.lower()}"), _BOX, (size, size))
    picture.blit(render(_DISC, _BOX, (size, size)), special_flags=pygame.BLEND_RGBA_MIN)
    return picture
