"""`sevens --self-check`: shows that this copy of Sevens is whole, with no screen and no player."""

import os
import sys
import warnings
from pathlib import Path
from tempfile import TemporaryDirectory


def run() -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    warnings.simplefilter("error", RuntimeWarning)  # pygame only warns of a part that it lacks.
    with TemporaryDirectory(prefix="sevens-check-", ignore_cleanup_errors=True) as home:
        try:
            faults = _find_faults(Path(home))
        except Exception as error:  # The command line would write a log in the player's own folder.
            faults = [": ".join([*getattr(error, "__notes__", ()), repr(error)])]
    for fault in faults:
        print(f"sevens: {fault}", file=sys.stderr)
    print("The self-check failed." if faults else "The self-check passed.")
    return 1 if faults else 0


def _find_faults(home: Path) -> list[str]:
    # Importing can fail too, if a library or a font is missing.
    from sevens_gui.games import GAMES

    from .assets import missing_assets
    from .inventory import every_screen
    from .tour import Tour

    if missing := missing_assets():
        return missing
    screens = every_screen()
    print("Every asset and module loads.", flush=True)
    with Tour(home) as tour:
        for game in GAMES.values():
            moves, answers = tour.play(game)
            print(
                f"{game.title}: saved, reloaded and finished in {moves} moves, "
                f"{answers} of them from Expert's process.",
                flush=True,
            )
        tour.visit_the_rest()
    print(f"Visited {len(tour.visited)} kinds of screen.")
    missed = [f"The tour never reaches {name}." for name in sorted(screens - tour.visited)]
    return tour.faults + missed
