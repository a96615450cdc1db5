"""Every colour in the product."""

from dataclasses import dataclass, replace

Colour = tuple[int, int, int] | tuple[int, int, int, int]


@dataclass(frozen=True, eq=False)  # Pictures are keyed by theme, and identity is quick to hash.
class Theme:
    felt: Colour = (27, 99, 79)
    felt_edge: Colour = (10, 47, 41)
    panel: Colour = (7, 28, 24, 225)
    sheet: Colour = (11, 36, 31)
    shade: Colour = (2, 12, 10, 170)
    well: Colour = (0, 0, 0, 48)
    control_place: Colour = (104, 104, 40, 120)
    control: Colour = (40, 66, 60)
    control_hover: Colour = (58, 90, 82)
    line: Colour = (255, 255, 255, 44)
    text: Colour = (244, 241, 230)
    quiet: Colour = (192, 217, 208)
    disabled: Colour = (150, 162, 160)
    gold: Colour = (245, 203, 110)
    gold_hover: Colour = (255, 222, 145)
    hint: Colour = (64, 178, 255)
    hint_text: Colour = (160, 216, 255)
    ink: Colour = (27, 34, 48)
    alarm: Colour = (186, 32, 54)
    warning: Colour = (255, 172, 158)
    good: Colour = (140, 222, 168)
    focus: Colour = (255, 255, 255)
    high_contrast: bool = False


FELTS = {
    "green": Theme(),
    "blue": Theme(
        felt=(32, 84, 128),
        felt_edge=(11, 30, 56),
        panel=(8, 19, 36, 225),
        sheet=(13, 28, 50),
        shade=(3, 8, 18, 170),
        control=(42, 60, 88),
        control_hover=(60, 82, 116),
        quiet=(196, 213, 232),
    ),
    "plum": Theme(
        felt=(98, 52, 96),
        felt_edge=(38, 17, 42),
        panel=(24, 11, 28, 225),
        sheet=(35, 18, 40),
        shade=(12, 4, 14, 170),
        control=(70, 48, 76),
        control_hover=(96, 68, 102),
        quiet=(224, 203, 224),
    ),
}
"""Those that a player can choose for every game."""

GAME_FELTS = {
    "nccc": FELTS["green"],
    "stanford": FELTS["blue"],
    "russian": Theme(
        felt=(108, 38, 62),
        felt_edge=(42, 14, 28),
        panel=(28, 8, 18, 225),
        sheet=(36, 12, 24),
        shade=(14, 3, 8, 170),
        control=(76, 46, 60),
        control_hover=(104, 66, 82),
        quiet=(230, 202, 212),
    ),
    "spike": Theme(
        felt=(14, 92, 104),
        felt_edge=(6, 38, 48),
        panel=(4, 23, 29, 225),
        sheet=(7, 31, 38),
        shade=(1, 10, 13, 170),
        control=(34, 66, 74),
        control_hover=(50, 90, 100),
        quiet=(192, 220, 226),
    ),
    "detonator": Theme(
        felt=(60, 66, 76),
        felt_edge=(22, 24, 30),
        panel=(15, 16, 20, 225),
        sheet=(18, 20, 25),
        shade=(5, 6, 8, 170),
        control=(56, 60, 70),
        control_hover=(78, 84, 96),
        quiet=(204, 209, 218),
    ),
}

HIGH_CONTRAST = replace(
    Theme(),
    felt=(18, 18, 18),
    felt_edge=(0, 0, 0),
    panel=(0, 0, 0, 255),
    sheet=(0, 0, 0),
    shade=(0, 0, 0, 215),
    well=(255, 255, 255, 30),
    control=(44, 44, 44),
    control_hover=(76, 76, 76),
    line=(255, 255, 255, 200),
    text=(255, 255, 255),
    quiet=(235, 235, 235),
    gold=(255, 224, 0),
    gold_hover=(255, 240, 120),
    ink=(0, 0, 0),
    high_contrast=True,
)

HUMAN_COLOURS: tuple[Colour, ...] = (
    (44, 98, 170),
    (160, 72, 24),
    (118, 66, 168),
    (20, 112, 100),
    (170, 48, 98),
    (92, 104, 24),
)
FIRE: tuple[Colour, ...] = ((255, 240, 170), (255, 190, 70), (255, 120, 40), (226, 60, 40))
ROPE: tuple[Colour, ...] = ((204, 168, 104), (132, 102, 56))
JOKER_MAGIC: tuple[Colour, ...] = ((226, 200, 255), (176, 120, 240), (124, 72, 196))
PARTY: tuple[Colour, ...] = ((245, 203, 110), (244, 241, 230), (232, 84, 104), (100, 190, 255))
