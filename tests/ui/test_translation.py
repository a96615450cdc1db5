"""With every template swapped for a marked one, no unmarked word is drawn or spoken."""

import re
from functools import cache
from random import Random

import pytest

from sevens_gui.coach.lessons import chapters
from sevens_gui.coach.reasons import compare
from sevens_gui.coach.tips import tip
from sevens_gui.coach.wording import describe, describe_made
from sevens_gui.engine import text
from sevens_gui.engine.events import Told
from sevens_gui.games import GAMES
from sevens_gui.licences import bundled
from sevens_gui.match.seat_format import LONGEST_NAME
from sevens_gui.match.seats import COMPUTER_NAMES
from sevens_gui.match.setup import as_match
from sevens_gui.ui.paint import typeset
from sevens_gui.ui.selfcheck.friends import host_a_game
from sevens_gui.ui.selfcheck.inventory import every_screen
from tests.coach.playing import TABLES, positions
from tests.games.random_play import arbitrary_move
from tests.ui.driver import dealt
from tests.ui.gestures import play_to_the_end
from tests.ui.monkey import SilentVoice
from tests.ui.screens.history.past import begun
from tests.ui.screens.tour import LONG_NAMES, tour

SHORT_GAMES = {
    "spike": {"jokers": 2, "decks": 2, "stock_limit": 1, "players": 3},
    "detonator": {"jokers": 2, "fuse": 2, "players": 4},
    "stanford": {"bases": [7, 9], "last_turn": True, "players": 5},
    "russian": {"jacks_reverse": True, "stock_limit": 1, "players": 3},
    "nccc": {"hands": 2, "players": 6},
}
READINGS = ("F2", "F3", "F4", "F5")


@cache
def marked(template):
    """Every letter becomes an í, but for those that name a slot or its kind."""
    slot_or_letter = r"(\{\w+:(?=[^}]*\|)|\{[^}]*\})|[A-Za-z]"
    return re.sub(slot_or_letter, lambda found: found[1] or "í", template)


def unmarked(words, *own_words):
    """The English words, but for names and the cells of Stanford's board, such as b2."""
    for own in sorted(own_words, key=len, reverse=True):
        words = re.sub(rf"(?<![A-Za-z]){re.escape(own)}(?![A-Za-z])", " ", words)
    return set(re.findall("[A-Za-z]+", words)) - {*COMPUTER_NAMES, *"abc"}


class Reader(SilentVoice):
    """Keeps all that is typeset, spoken or given to a control to say, and where it came."""

    def __init__(self, window, monkeypatch):
        self.window, self.met, self.screens = window, {}, set()
        self.person = window.app.store.person.name  # Given before the templates are swapped.
        fit, add = typeset.fit, window.app.controls.add
        monkeypatch.setattr(text, "translate", marked)
        monkeypatch.setattr(typeset, "fit", lambda words, *box: fit(self.say(words), *box))
        monkeypatch.setattr(window.app.controls, "add", lambda c: self.say(c.label) and add(c))
        window.app.voice = self
        window.app.change_settings(spoken=True)
        window.step()

    def say(self, words, interrupt=False):
        self.screens.add(self.window.showing)
        self.met.setdefault(str(words), self.window.showing)
        return words

    def check(self, *own_words):
        """Names, paths and licences are shown as they were written."""
        licences = " ".join(f"{e.name} {e.version} {e.summary} {e.text}" for e in bundled())
        legal, found = unmarked(licences), set()
        own_words += (self.person, self.person[0])
        for words, screen in self.met.items():
            is_licence = screen == "AboutScreen" and "í" not in words
            if unmarked(words, *own_words) - (legal if is_licence else set()):
                found.add(f"{screen}: {words[:200]}")
        assert not found, "\n".join(sorted(found))


@pytest.fixture
def reader(open_window, monkeypatch):
    return Reader(open_window(reduced_motion=True), monkeypatch)


def visit(window, *controls):
    """Open and close the sheets behind those buttons."""
    for control in controls:
        window.click(control)
        window.press("Esc")


def test_a_word_that_bypasses_text_is_found(reader):
    reader.window.app.routes.show_notice(text.Text("It is {state}", state="broken"))
    reader.window.step()
    with pytest.raises(AssertionError, match="íí íí broken"):
        reader.check()


def test_every_kind_of_screen(reader, tmp_path):
    window, app = reader.window, reader.window.app
    for _ in tour(window, GAMES.values()):
        pass
    app.routes.offer_lesson(dealt("spike"))
    window.step()
    app.go_home()
    app.routes.learn(GAMES["spike"])
    window.step()
    window.click("chapter:0")
    app.routes.practise(GAMES["russian"])
    window.step()
    window.open(dealt("spike", 2, humans=2))
    visit(window, "Log", "Menu", "caller:1")
    window.open(as_match(dealt("spike", 3, humans=2), 3))
    for control in ("Menu", "Resign", "Resign the match"):
        window.click(control)
    window.wait(5)
    window.open(dealt("nccc", hands=2, players=6))
    window.settle()
    visit(window, "Scores")
    play_to_the_end(window, window.click)
    window.click("Review")
    window.click("Save a copy")
    host_a_game(app, window.settle, window.click)
    assert reader.screens >= every_screen()
    copies = [str(path) for path in tmp_path.rglob("*") if path.is_file()]
    name = LONG_NAMES[0][:LONGEST_NAME]
    # A seat with no portrait shows its initial.
    reader.check(*copies, *name.split(), name[0])


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_and_its_review(reader, game):
    window, phases = reader.window, set()

    def look_round():
        """Once for each set of kinds of control, which is how the phases differ."""
        phase = frozenset(name if "do:" in name else name.split(":")[0] for name in window.ids)
        if window.showing == "PlayScreen" and phase not in phases:
            phases.add(phase)
            window.press(*READINGS)
            for card in [name for name in window.ids if name.startswith("card:")][-1:]:
                window.hover(card)
                window.settle()

    window.open(dealt(game, seed=3, **SHORT_GAMES[game]))
    play_to_the_end(window, window.click, level="random", watch=look_round)
    window.click("Review")
    window.press(".", *READINGS, "End", *READINGS)
    reader.check()


@pytest.mark.parametrize("game", GAMES)
def test_a_game_that_is_shared_watched_or_left_unfinished(reader, game):
    window = reader.window
    for humans in (0, 2, 1):
        window.open(begun(dealt(game, humans=humans)))
        window.wait(3, tick=1)
        window.press(*READINGS, "Enter", "P", "H", "L", "Esc")
        window.app.go_home()
        window.step()
    reader.check()


@pytest.mark.parametrize("game", GAMES)
def test_every_step_of_a_lesson(reader, game):
    window = reader.window
    for number, chapter in enumerate(chapters(game)):
        window.app.routes.learn(GAMES[game])
        window.step()
        window.click(f"chapter:{number}")
        for _ in chapter.steps:
            window.wait(3, tick=1)
            window.press("H", "Space", "Y")
    reader.check()


@pytest.mark.parametrize(
    "content",
    [
        "",
        "[]",
        '{"game": "spke"}',
        '{"game": "spike", "players": 99}',
        '{"game": "spike", "options": {"decks": 0}}',
        '{"game": "spike", "moves": ["0 play 1Z"]}',
        '{"game": "spike", "seed": []}',
    ],
)
def test_a_file_that_cannot_be_opened(reader, tmp_path, content):
    path = tmp_path / "broken.json"
    path.write_text(content)
    reader.window.app.routes.open_file(path)
    reader.window.step()
    assert "MessageSheet" in reader.screens
    quoted = re.findall("[A-Za-z]+", content)
    reader.check(str(path), "spike", *quoted)


@pytest.mark.parametrize(("game", "players", "options"), TABLES)
def test_what_the_rules_and_the_coach_say_of_any_move(monkeypatch, game, players, options):
    """Far more positions than a window has time for."""
    monkeypatch.setattr(text, "translate", marked)
    rng, said = Random(1), []
    for referee in positions(game, players, options, games=2):
        state = referee.state
        view, move = referee.view(state.turn), rng.choice(state.moves())
        said += [compare(view, move, rng.choice(state.moves())).text]
        said += [*(tip(view, card) for card in view.hand[:2])]
        said += [describe(view, move), describe_made(view, move, 1)]
        said += [state.refusal(arbitrary_move(state, rng)) or text.BLANK for _ in range(5)]
        said += [each.text for each in referee.last_events(0) if isinstance(each, Told)]
    lines = {words.render(COMPUTER_NAMES, 0) for words in said}
    assert len(lines) > 30
    assert [line for line in lines if unmarked(line)] == []
