"""Random tables and random play, seeded, for the tests that every game must pass."""

from random import Random

from sevens_gui.engine.cards import AS_JOKER, DECK, JOKER, SUITS
from sevens_gui.engine.errors import Malformed
from sevens_gui.engine.moves import Move
from sevens_gui.engine.options import Choice, Flag, Numbers
from sevens_gui.engine.referee import Referee
from sevens_gui.games import GAMES

LONGEST_GAME = 20_000
PLACES = ("a1", "b1", "c1", "a2", "b2", "c2", "a3", "c3", "d4", "1", "2", "3", "a", "c", "{x}")


def random_value(option, rng):
    """Small numbers keep games short, and 0 is avoided where it lets them run for ever."""
    if isinstance(option, Flag):
        return rng.random() < 0.5
    if isinstance(option, Choice):
        return rng.choice(option.values)
    if isinstance(option, Numbers):
        return rng.choices(option.values, k=rng.randint(1, 2))
    return rng.choice(option.values[1:4] if option.zero_is_none else option.values[:3])


def any_value(option, rng):
    """From the whole range, with the two ends as likely as all the rest."""
    if isinstance(option, Numbers):
        length = any_of(range(1, option.longest + 1), rng)
        return [any_of(option.values, rng) for _ in range(length)]
    if isinstance(option, Flag):
        return rng.random() < 0.5
    if isinstance(option, Choice):
        return rng.choice(option.values)
    if option.zero_is_none and rng.random() < 0.25:
        return 1  # The tightest limit, since the lowest value is no limit at all.
    return any_of(option.values, rng)


def any_of(values, rng):
    return rng.choice((values[0], values[-1]) if rng.random() < 0.5 else values)


def extreme_deal(game_id, seed):
    """Any table that the options allow. With no limit, its game may be very long."""
    game, rng = GAMES[game_id], Random(seed)
    return deal_with(game, any_of(game.seats, rng), seed, any_value, rng)


def random_deal(game_id, seed):
    game, rng = GAMES[game_id], Random(seed)
    return deal_with(game, rng.choice(game.seats[: rng.choice((3, 25))]), seed, random_value, rng)


def deal_with(game, players, seed, choose, rng):
    while True:
        options = {option.key: choose(option, rng) for option in game.options}
        try:
            return game.deal(players, seed, options)
        except Malformed:  # Too few decks for this many seats.
            continue


def all_calls(state):
    return [call for seat in range(state.players) for call in state.calls(seat)]


def random_move(state, rng):
    calls = all_calls(state)
    moves = calls if calls and rng.random() < 0.3 else state.moves()
    return moves[int(rng.random() * len(moves))]


def playthrough(deal):
    """Yields the referee before the first move and after each one."""
    referee, rng = Referee(deal), Random(deal.seed)
    yield referee
    while not referee.state.over:
        assert len(referee.moves) < LONGEST_GAME, "The game does not end"
        referee.play(random_move(referee.state, rng))
        yield referee


def finished(deal):
    *_, referee = playthrough(deal)
    return referee


def arbitrary_move(state, rng):
    """Well formed, and close enough to the table to be legal now and then."""
    seat = state.turn if rng.random() < 0.6 else rng.randrange(state.players + 1)
    held = state.hands[seat % state.players]

    def card():
        chosen = rng.choice(held if held and rng.random() < 0.8 else (*DECK, JOKER, JOKER))
        return AS_JOKER[rng.choice(DECK)] if chosen == JOKER and rng.random() < 0.7 else chosen

    makers = {
        "card": lambda: [card()],
        "cards": lambda: [card() for _ in range(rng.choice((1, 1, 2, 3)))],
        "seat": lambda: [str(rng.randrange(state.players + 1))],
        "suit": lambda: [rng.choice(SUITS)],
        "place": lambda: [rng.choice(PLACES)],
    }
    verb = rng.choice(list(state.VERBS))
    return Move(seat, verb, tuple(arg for kind in state.VERBS[verb] for arg in makers[kind]()))


def reshuffle_unseen(state, seat, rng):
    """What is in sight is spelt out here, and not asked of the rules that are being tested."""
    in_sight = {f"hand{seat}", "pile", "layout", "out", *getattr(state, "face_up", ())}
    hidden = [cards for zone, cards in state.zones.items() if zone not in in_sight]
    pool = [card for cards in hidden for card in cards]
    rng.shuffle(pool)
    for cards in hidden:
        cards[:] = [pool.pop() for _ in cards]
