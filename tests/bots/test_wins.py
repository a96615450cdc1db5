"""No computer from Casual up passes up a certain win.

The search here shares nothing with `bots/wins/`. It tries every move that the rules accept, on
whole deals that look the same from the seat.
"""

from collections import Counter
from itertools import combinations, permutations
from random import Random

import pytest

from sevens_gui.bots.levels import LEVELS
from sevens_gui.bots.player import choose_call, choose_move
from sevens_gui.bots.wins import sure_win
from sevens_gui.engine.cards import DECK, HELD, HIDDEN
from sevens_gui.engine.moves import Move
from sevens_gui.engine.view import View
from sevens_gui.games import GAMES
from tests.games.computer_play import small_budget
from tests.games.random_play import random_move
from tests.support import position

SENSIBLE = LEVELS[LEVELS.index("casual") :]
NOT_A_FREE_TURN = {"spike": ("owe",), "russian": ("owe", "skip"), "nccc": ("give",)}
DEEPEST = 7
ENDINGS = {"spike": 150, "detonator": 60, "stanford": 40, "russian": 300, "nccc": 100}
STOCK = "3S 5H 6C JD TC 3C 8C 9H QH"


@pytest.fixture(autouse=True)
def _brief_searches():
    with small_budget():
        yield


def deals_like(seen, count, rng):
    in_sight = Counter(HELD[card] for cards in seen.zones.values() for card in cards)
    unseen = list((Counter(seen.pack()) - in_sight).elements())
    deals = [seen.copy() for _ in range(count)]
    for deal in deals:
        pool = rng.sample(unseen, len(unseen))
        deal.shuffler.state = rng.getrandbits(50)
        for cards in deal.zones.values():
            cards[:] = [pool.pop() if card == HIDDEN else card for card in cards]
    return deals


def own_moves(state, seat):
    moves = state.calls(seat)
    if state.turn == seat:
        hand = state.hands[seat]
        moves += state.moves()
        if state.ID == "spike":
            stacks = [stack for size in (2, 3) for stack in permutations(hand, size)]
            moves += [Move(seat, verb, stack) for verb in ("play", "add") for stack in stacks]
        if state.ID == "stanford":
            cards = hand + list(state.showing())
            sets = [found for size in (1, 2, 3) for found in combinations(cards, size)]
            moves += [Move(seat, "score", found) for found in sets]
    return [move for move in dict.fromkeys(moves) if state.refusal(move) is None]


def after(deal, move):
    twin = deal.copy()
    twin.play(move)
    return twin


def all_win(deals, seat, depth):
    """The seat must make one move in all the deals that it cannot tell apart."""
    alike = {}
    for deal in deals:
        if not deal.over:
            alike.setdefault(str((deal.turn, deal.seen_by(seat).zones)), []).append(deal)
        elif deal.winners != (seat,):
            return False
    return all(depth and can_win(group, seat, depth) for group in alike.values())


def can_win(deals, seat, depth):
    state = deals[0]
    if any(wins_by(move, deals, depth) for move in own_moves(state, seat)):
        return True
    if state.turn == seat or state.phase not in NOT_A_FREE_TURN.get(state.ID, ()):
        return False
    return all_win([after(deal, move) for deal in deals for move in deal.moves()], seat, depth - 1)


def wins_by(move, deals, depth=DEEPEST):
    state = deals[0]
    endless = state.ID == "spike" and state.phase == "play" and state.stock_limit != 1
    if move.verb == "draw" and endless:
        return False
    return all(
        all_win([after(deal, move) for deal in some], move.seat, depth - 1)
        for some in (deals[:1], deals)  # Most moves already fail on the first deal.
    )


def ending(game, seed):
    """A few random moves on from a position with small hands and a short stock."""
    rng = Random(seed)
    cards = rng.sample(DECK, len(DECK))

    def take(count, ranks=""):
        taken = [card for card in cards if card[0] in ranks or not ranks][:count]
        cards[:] = [card for card in cards if card not in taken]
        return " ".join(taken)

    def flags(*keys):
        return {key: rng.random() < 0.5 for key in keys}

    players, limit = rng.choice((2, 2, 3)), {"stock_limit": rng.choice((1, 10, 10))}
    rivals = [take(rng.randint(1, 5)) for _ in range(players - 1)]
    zones = {"stock": take(rng.randint(0, 2)), "pile": take(2)}
    if game == "spike":
        options = limit | flags("spike_must_match") | {"jokers": 1}
        hand = take(rng.randint(1, 3), "A25569KQ") + " X" * (rng.random() < 0.1)
    elif game == "russian":
        options = limit | flags("free_draw")
        hand = take(rng.randint(1, 3), rng.choice(("4", "2", "49", "A234")))
    elif game == "detonator":
        options, hand = {}, take(rng.randint(1, 2))
    elif game == "stanford":
        options, hand, rivals = flags("single_card_sets"), take(2), rivals[:1]
        board = [rng.choice(("", "", "~")) + take(1) for _ in range(3)]
        zones = {"stock": take(rng.randint(1, 3)), "board": " ".join([*board, "--"])}
    else:
        options = {"hands": 1} | flags("hold_jokers", "protect_last_card")
        cards[:] = rng.sample([card for card in DECK if card[0] in "56789"], 20)
        layout = "7S 7H 7D 7C 6S 8S"
        cards[:] = [card for card in cards if card not in layout]
        hand = rng.choice(("X", take(1), take(2, "68")))
        rivals, zones = [take(rng.randint(1, 3)) for _ in range(3)], {"layout": layout}
    state = position(game, [hand, *rivals], options=options, **zones).state
    for _ in range(rng.randint(1, 2) if game == "stanford" else rng.choice((0, 0, 1, 3, 5))):
        if not state.over:
            state.play(random_move(state, rng))
    return state


def decision(view, level, seed):
    call = choose_call(view, level, seed)
    return call.move if call else choose_move(view, level, seed)


@pytest.mark.parametrize("game", GAMES)
def test_a_win_that_an_exhaustive_search_finds_is_taken(game):
    rng, chances = Random(1), 0
    for seed in range(ENDINGS[game]):
        state = ending(game, seed)
        if state.over:
            continue
        view = View(state.turn, state.seen_by(state.turn))
        deals = deals_like(view.state, 6, rng)
        if not can_win(deals, view.seat, DEEPEST):
            continue
        chances += 1
        made = {decision(view, level, luck) for level in SENSIBLE for luck in range(4)}
        if not all(wins_by(move, deals, DEEPEST + 2) for move in made):
            # Then it must be a win that only looked certain on so few deals.
            assert not can_win(deals_like(view.state, 150, rng), view.seat, DEEPEST), (seed, made)
            chances -= 1
    assert chances >= 5


@pytest.mark.parametrize("game", GAMES)
def test_what_is_called_a_sure_win_wins_however_the_cards_lie(game):
    rng, wins = Random(2), 0
    for seed in range(ENDINGS[game]):
        start = ending(game, seed)
        seat = start.turn
        if not sure_win(View(seat, start.seen_by(seat))):
            continue
        wins += 1
        for state in deals_like(start.seen_by(seat), 4, rng):
            while not state.over:
                move = sure_win(View(seat, state.seen_by(seat)))
                assert move or state.turn != seat, seed
                state.play(move or rng.choice(state.moves()))
            assert state.winners == (seat,), seed
    assert wins >= 5


@pytest.mark.parametrize("level", SENSIBLE)
@pytest.mark.parametrize(
    ("game", "hands", "pile", "first"),
    [
        ("russian", ["9S 2S", "8S 8D"], "2H 2D 2C 6S", "play 2S"),
        ("spike", ["9S AS", "8S 8D 2D"], "7S", "play AS"),
        ("spike", ["QD TS", "8S 8D 2D"], "7S", "play TS"),
        ("spike", ["9H 5S AH 5H", "8S 8D 2D"], "7S", "play 5S 5H"),
    ],
)
def test_a_run_of_extra_turns_is_played_out(level, game, hands, pile, first):
    view = position(game, hands, pile=pile, stock=STOCK).referee.view(0)
    assert {str(choose_move(view, level, seed)) for seed in range(10)} == {f"0 {first}"}


@pytest.mark.parametrize("level", ["casual", "club"])
@pytest.mark.parametrize(("hand", "first"), [("4S 9S", "4S"), ("9S 2S", "2S"), ("9H AH AS", "AS")])
def test_a_run_that_a_rival_is_unlikely_to_answer_is_played(level, hand, first):
    view = position("russian", [hand, "8S"], pile="6S", stock=STOCK).referee.view(0)
    assert {str(choose_move(view, level, seed)) for seed in range(10)} == {f"0 play {first}"}


def test_a_run_that_a_rival_might_answer_is_not_called_sure():
    assert not sure_win(
        position("russian", ["4S 9S", "8S"], pile="6S", stock=STOCK).referee.view(0)
    )
    scene = position("russian", ["4S 9S", "8S"], pile="4H 4D 4C 6S", stock=STOCK)
    assert str(sure_win(scene.referee.view(0))) == "0 play 4S"


@pytest.mark.parametrize("level", SENSIBLE)
def test_a_winning_call_is_never_forgotten(level):
    spike = position("spike", ["9S 2D", "6H"], pile="7S", stock=STOCK)
    hands = ["8S KD", "6S AC", "2C 3C", "2D 3D"]
    nccc = position("nccc", hands, layout="7S", options={"hands": 1}).play("0 play 8S", "1 play 6S")
    nccc.play("1 knock")
    for scene, call in ((spike, "1 spike"), (nccc, "1 catch 0")):
        view = scene.referee.view(1)
        assert {str(choose_call(view, level, seed).move) for seed in range(40)} == {call}
