"""What a seat is told that it missed, and how quickly a run of draws goes by."""

from itertools import islice

import pytest

from sevens_gui.engine.state import HAND, NOBODY
from sevens_gui.games import GAMES
from sevens_gui.match import pacing
from sevens_gui.match.playthrough import Playthrough
from sevens_gui.match.record import Record
from sevens_gui.match.seats import default_seats
from sevens_gui.match.story import story_for
from tests.games.random_play import finished
from tests.match.sitting import sit

HANDS = ["5H KD 9D", "QH 2C 4C", "8S 6D 6C"]
ROUND = ("0 play 5H", "1 play QH", "2 draw")


def lines(story, reader=0, most=9):
    texts = (
        line.text.with_signs().among(["Ann", "Bo", "Cy"], reader) for line in story.brief(most)
    )
    return list(map(str, texts))


def test_the_story_starts_after_the_seats_own_choice():
    story = sit("russian", HANDS, *ROUND).latest().story
    assert (str(story.heading), lines(story)) == (
        "Since your turn",
        ["Bo played Q♥", "Cy drew a card"],
    )
    assert [(seat, play.cards, play.drawn) for seat, play in story.plays.items()] == [
        (0, ["5H"], 0),
        (1, ["QH"], 0),
        (2, [], 1),
    ]


def test_a_draw_made_for_the_seat_is_part_of_what_it_missed():
    story = sit("russian", HANDS, *ROUND, "0 draw", stock="TC JC 3D").latest().story
    (card,) = story.new_cards
    assert card in ("TC", "JC", "3D")
    assert lines(story)[:2] == ["Bo played Q♥", "Cy drew a card"]
    assert lines(story)[2].startswith("You drew ")


def test_the_story_lasts_through_the_seats_own_turn():
    moves = ("0 draw", "0 flip a2", "0 end", "1 draw", "1 flip a1", "1 score 4C 3H", "1 pass")
    moves += ("1 end", "0 draw", "0 flip b2")
    board = {"stock": "KS KH KD KC QS QD", "board": "~4C ~9S ~5D ~QH"}
    story = sit("stanford", ["AH 5C 7C", "3H AD TD 2D"], *moves, **board).latest().story
    assert "Bo scored 4♣ 3♥, making 7" in lines(story)
    assert not any(line.startswith("You flipped") for line in lines(story))
    assert len(story.new_cards) == 1


def test_a_discard_is_not_shown_as_part_of_a_set():
    moves = ("1 draw", "1 flip a1", "1 score 4C 3H", "1 pass", "1 end", "1 discard 2D")
    board = {"stock": "KS KH KD KC QS QD", "board": "~4C ~9S ~5D ~QH"}
    hands = ["AH 5C 7C", "3H AD TD 2D 2H 2S 2C 8D"]
    assert sit("stanford", hands, *moves, turn=1, **board).latest().story.plays[1].cards == [
        "4C",
        "3H",
    ]


def test_undo_and_redo_tell_the_story_of_where_they_land():
    sitting = sit("russian", HANDS, *ROUND)
    told = sitting.latest().story
    sitting.host.undo()
    assert (sitting.latest().story.lines, sitting.latest().story.plays) == ([], {})
    sitting.host.redo()
    assert sitting.latest().story == told


def test_each_person_at_a_shared_screen_has_their_own_story():
    sitting = sit("russian", HANDS, *ROUND, humans=3)
    assert lines(sitting.latest(1).story, 1) == ["Cy drew a card"]
    assert len(sitting.latest(2).story.new_cards) == 1
    onlooker = sitting.latest(NOBODY).story
    assert (lines(onlooker, None), onlooker.new_cards) == (["Bo played Q♥", "Cy drew a card"], [])


def test_a_run_of_draws_is_one_line():
    moves = ("0 play 5H", "0 play 7H", "1 draw", "1 draw", "1 draw", "1 play 7C")
    sitting = sit("spike", ["5H 7H 9D", "7C 2C"], *moves)
    assert lines(sitting.latest().story) == ["Bo drew 3, then played 7♣"]


def test_what_was_done_to_the_reader_outlasts_later_lines():
    moves = ("0 play 7S", "1 play KS", "1 give 2C 0", "2 play 5S", "2 play 5D", "2 play 7D")
    story = sit("spike", ["7S 9D", "KS 2C 4C", "5S 5D 7D 6C"], *moves).latest().story
    assert lines(story, most=2) == ["Bo gave you 2♣", "Cy played 7♦"]
    assert story.new_cards == ["2C"]


@pytest.mark.parametrize("game", GAMES)
def test_a_story_names_no_card_that_the_seat_has_never_seen(game):
    deal = GAMES[game].deal(4, seed=4)
    played = Playthrough(Record(deal, default_seats(4, humans=4, level="casual")))
    seen = set()
    for move in islice(finished(deal).moves, 60):
        played.play(move)
        seen |= {card[-2:] for e in played.last_seen_by(0)[1] for card in getattr(e, "cards", ())
                 if hasattr(e, "source")}  # fmt: skip
        story = story_for(played, 0)
        named = {card for play in story.plays.values() for card in play.cards}
        for slots in (line.text.slots for line in story.lines):
            named |= {*slots.get("drawn", ()), *slots.get("laid", ()), slots.get("card", "??")}
        assert {card[-2:] for card in named} - {"??"} <= seen
        assert set(story.new_cards) <= set(played.state.zones[HAND[0]])


def test_ten_forced_draws_take_seconds():
    stock = "7C 7D 7H 9C 9D 9H TC TD TH KC KD KH"
    sitting = sit("spike", ["4D", "4H 3H"], stock=stock, calls="wait", level="random")
    waits = [sitting.next_move() for _ in range(11)]
    assert [move for move, _ in waits].count("0 draw") >= 10
    assert sum(seconds for _, seconds in waits) - pacing.DEAL < 5


def test_hurrying_ends_a_pause_but_never_a_race():
    sitting = sit("russian", ["4D 9D", "4H 3H"])
    sitting.host.hurry()
    assert sitting.next_move() == ("0 draw", 0.05)
    race = sit("russian", ["4D 9D", "7H 3H 4H"], "1 play 7H", turn=1)
    race.host.hurry()
    assert race.next_move()[1] > 0.5


def test_a_timed_race_is_over_before_its_clock_runs_out():
    race = sit("russian", ["4D 9D", "7H 3H 4H"], "1 play 7H", turn=1)
    shares = []
    while len(race.moves) == 1:
        shares.append(race.host.race_share_left())
        race.host.advance(0.05)
    assert shares[0] == 1 > shares[-1] > 0
    assert race.host.race_share_left() is None
    waiting = sit("russian", ["4D 9D", "7H 3H 4H"], "1 play 7H", turn=1, calls="wait")
    assert waiting.host.race_share_left() is None
