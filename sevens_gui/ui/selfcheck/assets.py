"""Loads everything that the code can ask for, so a file that is absent is noticed."""

import sys
from collections.abc import Callable, Iterator
from functools import partial
from io import BytesIO

import pygame

from sevens_gui import licences
from sevens_gui.bots.judge import NoJudge, judge_for
from sevens_gui.coach.lessons import chapters
from sevens_gui.coach.puzzles.shipped import shipped
from sevens_gui.coach.strategy import maxims
from sevens_gui.games import GAMES
from sevens_gui.games.rulebook import rulebook
from sevens_gui.phones.site import Artwork, page_files
from sevens_gui.resources import ASSETS

from ..art import portraits
from ..art.faces import BACKS, Deck, draw_card
from ..art.fonts import Face, font
from ..audio import sound


def missing_assets() -> list[str]:
    pygame.font.init()
    pygame.mixer.init()
    faults = []
    for name, load in _loaders():
        try:
            load()
        except FileNotFoundError as error:
            faults.append(f"{error.filename or name} is missing.")
        except NoJudge as error:
            faults.append(str(error))
        except Exception as error:
            faults.append(f"{name} cannot be loaded: {error}")
    pygame.mixer.quit()
    return list(dict.fromkeys(faults))


def _loaders() -> Iterator[tuple[str, Callable[[], object]]]:
    yield "The icon", lambda: pygame.image.load(_bytes("icon/sevens.png"))
    yield "The phones' page", partial(page_files, Artwork("", "", b""))
    for face in Face:
        yield f"The font {face.value}", partial(font, face, 20)
    for name in sorted(sound.NAMES):
        yield f"The sound {name}", partial(_sound, name)
    for name in sorted(portraits.NAMES):
        yield f"The portrait of {name}", partial(portraits.portrait, name, 32)
    for back in BACKS:
        yield f"The {back} back", partial(draw_card, "??", 60, Deck(back, False, False))
    deck = Deck(BACKS[0], False, False)
    for card in ("X", "X=7H", *(rank + suit for rank in "A23456789TJQK" for suit in "SHDC")):
        for simple in (False, True):
            yield f"The card {card}", partial(draw_card, card, 60, deck, simple)
    for game in GAMES.values():
        yield f"The rulebook of {game.title}", partial(rulebook, game)
        yield f"The lesson for {game.title}", partial(chapters, game.id)
        yield f"The puzzles of {game.title}", partial(shipped, game.id)
        yield f"The strategy of {game.title}", partial(maxims, game.id)
        yield f"The judge of {game.title}", partial(judge_for, game.id)
    if getattr(sys, "frozen", False):
        yield "The list of licences", licences.GATHERED.read_bytes
    if sys.platform in ("win32", "darwin"):
        yield "The speech library", _speech_library


def _bytes(name: str) -> BytesIO:
    return BytesIO((ASSETS / name).read_bytes())


def _sound(name: str) -> None:
    pygame.mixer.Sound(_bytes(f"sounds/{name}.wav"))


def _speech_library() -> None:
    import prism

    prism.Context()
