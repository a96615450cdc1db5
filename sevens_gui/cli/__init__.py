"""The command line. Each import waits until it is needed, so that the window opens sooner."""

import gc
import sys


def main(argv: list[str] | None = None) -> int:
    if getattr(sys, "frozen", False):
        import multiprocessing

        multiprocessing.freeze_support()  # In a build, the thinking process starts here too.
    words = sys.argv[1:] if argv is None else argv
    try:
        if words:
            from .commands import run

            return run(words)
        gc.disable()  # Nearly all that a launch makes is kept. The loop turns this on again.
        from sevens_gui.ui import launch

        return launch.run()
    except (Exception, KeyboardInterrupt) as error:
        from .failures import explain
        from .terminal import errors_are_read, has_no_terminal

        # A file manager starts the program with no arguments, and sends its errors to a log.
        return explain(error, in_a_box=has_no_terminal() or not (words or errors_are_read()))
