"""What holds for any good weights. How good they are is for the benchmarks."""

from itertools import islice

import pytest

from sevens_gui.bots.judge import judge_for, unit
from sevens_gui.bots.judge.features import LARGEST
from sevens_gui.engine.referee import Referee
from sevens_gui.games import GAMES
from tests.games.computer_play import odd_position
from tests.games.random_play import extreme_deal, playthrough
from tests.support import position

SPARE = "2C 3C 4C 5C 8C 9C TC JC QC KC"


def positions(game):
    for seed in range(8):
        for referee in islice(playthrough(extreme_deal(game, seed)), seed, 200, 17):
            if not referee.state.over:
                yield referee
        yield odd_position(game, seed)


def ranked(scene):
    view = scene.referee.view(scene.turn)
    return {str(one.move): one.value for one in judge_for(view.state.ID).values(view)}


@pytest.mark.parametrize("game", GAMES)
def test_at_any_table_the_moves_are_legal_ranked_and_listed_once(game):
    judge = judge_for(game)
    for referee in positions(game):
        view = referee.view(referee.state.turn)
        moves, values, chances = zip(*judge.values(view), strict=True)
        assert not any(referee.state.refusal(move) for move in moves)
        assert list(values) == sorted(values, reverse=True)
        assert all(0 <= chance <= 1 for chance in chances)
        assert unit(view.state) == "points" or values == chances
        assert len({judge.features.kind(view.state, view.inference, m) for m in moves}) == len(
            moves
        )
        assert judge.value_of(view, view.state.moves()[-1]).move == view.state.moves()[-1]


@pytest.mark.parametrize("game", GAMES)
def test_features_fit_a_byte_and_are_the_same_from_the_whole_state_as_from_the_view(game):
    """Training and search hand over the whole state, to save copying it."""
    features, widths = judge_for(game).features, set()
    for referee in positions(game):
        view = referee.view(referee.state.turn)
        seen = features.read(view.state, view.seat, view.inference)
        whole = features.read(referee.state, view.seat, referee._inference)
        for move in view.state.moves()[-12:]:
            row = seen.shared + seen.after(move)
            assert row == whole.shared + whole.after(move)
            assert 0 <= min(row) <= max(row) <= LARGEST
            widths.add(len(row))
    assert len(widths) == 1


def test_cards_that_the_seat_cannot_tell_apart_make_one_move():
    flips = position("stanford", ["3H", "2S"], board="~KS ~4S ~9S ~TS", stock=SPARE).play("0 draw")
    assert list(ranked(flips)) == ["0 flip a1"]
    scene = position("detonator", ["9H 9D KS", "AD 3D"], pile="4H", stock=SPARE)
    view, judge, twin = scene.referee.view(0), judge_for("detonator"), scene.move("0 play 9D")
    assert set(ranked(scene)) == {"0 play 9H", "0 play KS"}
    assert str(judge.representative(view, twin)) == "0 play 9H"
    assert judge.value_of(view, twin)[:2] == (twin, ranked(scene)["0 play 9H"])


def test_a_wasteful_set_is_not_listed_but_has_a_value():
    scene = position("stanford", ["3H 4H 7D"], board="KS QS JS ~TS", stock=f"KD {SPARE}")
    view = scene.play("0 draw", "0 flip b2").referee.view(0)
    wasteful = judge_for("stanford").value_of(view, scene.move("0 score 3H 4H 7D"))
    assert str(wasteful.move) not in ranked(scene)
    assert wasteful.value < max(ranked(scene).values())


def test_a_sure_win_is_worth_exactly_one():
    values = ranked(position("spike", ["9H", "AD 2D"], pile="4H", stock=SPARE))
    assert values["0 play 9H"] == 1


def test_a_lead_is_worth_more_than_being_behind():
    few, many = "9H 9S", "5H 6D 8D TD JD QS KS 5S 6S 8S"
    ahead, behind = (
        ranked(position("russian", hands, pile="TH", stock=SPARE))
        for hands in ([few, many], [many, few])
    )
    assert max(behind.values()) < 0.4 < 0.6 < max(ahead.values())


@pytest.mark.parametrize(
    ("game", "players", "expected"),
    [("nccc", 4, "points"), ("stanford", 1, "points"), ("stanford", 2, "chance")],
)
def test_the_unit_is_points_where_the_game_is_scored_in_them(game, players, expected):
    assert unit(Referee(GAMES[game].deal(players)).state) == expected


def test_a_rival_whose_every_hunch_was_a_bluff_is_not_taken_to_hold_a_joker():
    scene = position("russian", ["9H 9S", "5D"], pile="TH", stock=SPARE)
    view = scene.referee.view(0)
    view.inference.slots["hand1"] = [3 << 52]
    features = judge_for("russian").features
    blank = scene.referee.view(0).inference
    assert features.read(view.state, 0, view.inference).shared == (
        features.read(view.state, 0, blank).shared
    )
