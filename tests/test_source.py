"""Rules about the source itself, which keep it plain to a newcomer and ready to translate."""

import ast
from collections import Counter, defaultdict
from pathlib import Path

import pytest

SOURCE = Path(__file__).parents[1] / "sevens_gui"
FILES = sorted(SOURCE.rglob("*.py"))
TAKE_TEMPLATES = {"Text", "_tell", "BadInput", "Malformed", "IllegalMove", "NewerFormat"}


@pytest.fixture(scope="module")
def nodes():
    """Every node of every file, with the file's path."""
    trees = {path.relative_to(SOURCE): ast.parse(path.read_bytes()) for path in FILES}
    return [(path, node) for path, tree in trees.items() for node in ast.walk(tree)]


def called(node):
    return isinstance(node, ast.Call) and getattr(node.func, "id", getattr(node.func, "attr", ""))


def is_glued(node):
    if isinstance(node, ast.IfExp):
        return is_glued(node.body) or is_glued(node.orelse)
    changes = ("join", "format", "title", "capitalize", "lower", "upper", "str")
    return isinstance(node, ast.JoinedStr | ast.BinOp) or called(node) in changes


def test_no_class_name_is_used_twice(nodes):
    homes = defaultdict(list)
    for path, node in nodes:
        if isinstance(node, ast.ClassDef):
            homes[node.name.lstrip("_")].append(str(path))
    assert {name: paths for name, paths in homes.items() if len(paths) > 1} == {}


def test_no_folder_is_a_heap():
    sizes = Counter(path.parent for path in FILES if path.name != "__init__.py")
    assert {folder: size for folder, size in sizes.items() if size > 16} == {}


def test_no_template_is_glued_from_pieces(nodes):
    """The command line speaks English only."""
    glued = [
        f"{path}:{node.lineno}"
        for path, node in nodes
        if called(node) in TAKE_TEMPLATES and path.parts[0] != "cli"
        if node.args and is_glued(node.args[0])
    ]
    assert not glued, " ".join(glued)
