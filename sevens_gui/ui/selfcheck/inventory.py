"""Lists the screens in the code, so that the self-check fails if it never visits one."""

import importlib
import pkgutil

import sevens_gui

from ..app import Screen


def every_screen() -> set[str]:
    """The screen classes with no subclass. Importing every module finds any that a build lacks."""
    for module in pkgutil.walk_packages(sevens_gui.__path__, "sevens_gui."):
        if not module.name.endswith("__main__"):
            importlib.import_module(module.name)
    return _leaves(Screen)


def _leaves(kind: type[object]) -> set[str]:
    ours = [each for each in kind.__subclasses__() if each.__module__.startswith("sevens_gui.")]
    return {name for each in ours for name in _leaves(each)} or {kind.__name__}
