import pytest

from tests.ui.monkey import Monkey


@pytest.mark.parametrize("seed", range(2))
def test_a_short_run_of_the_monkey(open_window, seed):
    monkey = Monkey(open_window((960, 600)), seed)
    for _ in range(6):
        monkey.jump()
        monkey.run(80)
    assert monkey.visited["PlayScreen"]
