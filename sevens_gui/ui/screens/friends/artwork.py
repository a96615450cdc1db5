"""What the phones' page borrows from the window: its cards, colours and typeface."""

from sevens_gui.phones.site import Artwork
from sevens_gui.ui.art.fonts import Face
from sevens_gui.ui.art.inks import paper_colour
from sevens_gui.ui.art.symbols import symbols
from sevens_gui.ui.paint.canvas import Look
from sevens_gui.ui.theme import FELTS, GAME_FELTS, HUMAN_COLOURS, Colour, Theme


def artwork(look: Look) -> Artwork:
    plain = look.theme if look.theme.high_contrast else FELTS["green"]
    felts = {} if plain.high_contrast else GAME_FELTS
    rules = [
        f"body {{ {_variables(plain)} --paper: {_rgb(paper_colour(look.deck))}; }}",
        *(f'body[data-game="{game}"] {{ {_variables(felt)} }}' for game, felt in felts.items()),
        *(f".colour-{n} {{ background: {_rgb(c)}; }}" for n, c in enumerate(HUMAN_COLOURS)),
    ]
    return Artwork(symbols(look.deck), "\n".join(rules), Face.SEMIBOLD.value.read_bytes())


def _variables(theme: Theme) -> str:
    colours = {name: value for name, value in vars(theme).items() if isinstance(value, tuple)}
    return " ".join(f"--{name.replace('_', '-')}: {_rgb(c)};" for name, c in colours.items())


def _rgb(colour: Colour) -> str:
    return f"#{bytes(colour).hex()}"
