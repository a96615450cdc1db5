"""Nobody sees another's cards, or the seed that would give them away."""

import json
from dataclasses import replace
from random import Random

import pytest

from sevens_gui.bots.player import choose_move
from sevens_gui.engine.errors import BadInput
from sevens_gui.engine.events import Moved, Told
from sevens_gui.engine.text import verbatim
from sevens_gui.games import GAMES
from sevens_gui.match.host import Host
from sevens_gui.match.record import Record
from sevens_gui.match.seats import Seat
from sevens_gui.match.setup import Setup
from sevens_gui.phones.game import HostedGame
from sevens_gui.phones.pages import SeatPage
from sevens_gui.phones.party import secret_deal
from tests.games.random_play import reshuffle_unseen
from tests.support import position_deal


def guests(count):
    return tuple(Seat(f"Guest {seat}", guest=True) for seat in range(count))


def page_of(host, seat):
    host._changed("jump")
    return json.dumps(SeatPage(HostedGame(host, lambda: None), seat).parts())


def deal_again(host, seat, rng):
    """Other hidden cards, another seed, and other secrets in the past."""
    played = host._played
    reshuffle_unseen(played.state, seat, rng)
    played.state.shuffler.state = seed = rng.getrandbits(64)
    played._opening = replace(played._opening, deal=replace(played._opening.deal, seed=seed))
    events = played._referee.events
    for at, event in enumerate(events):
        if isinstance(event, Moved) and seat not in (event.witnesses or [seat]):
            others = rng.sample(played.state.pack(), len(event.cards))
            events[at] = replace(event, cards=tuple(others))
        elif isinstance(event, Told) and event.secret and seat not in event.witnesses:
            events[at] = replace(event, secret=verbatim(seed))


@pytest.mark.parametrize("game", GAMES)
def test_dealing_the_hidden_cards_again_leaves_a_seats_bytes_unchanged(game):
    rng, noticed = Random(game), 0
    for seed in range(4):
        deal = GAMES[game].deal(4, seed)
        referee = Record(deal, guests(4)).replay()
        while not referee.state.over and len(referee.moves) < 50:
            record = Record(deal, guests(4), tuple(referee.moves))
            seat, twin = rng.randrange(4), Host(record)
            if len(referee.moves) % 3 == seed % 3 and twin.update_for(seat).in_play:
                deal_again(twin, seat, rng)
                assert page_of(twin, seat) == page_of(Host(record), seat)
                noticed += page_of(twin, (seat + 1) % 4) != page_of(Host(record), (seat + 1) % 4)
            referee.play(choose_move(referee.view(referee.state.turn), "random", seed))
    assert noticed > 20, "the other seats' cards really were changed"


def test_the_same_bytes_cross_the_wire_whatever_a_rival_holds_or_draws(hosting):
    def heard_by_first_seat(rival, stock):
        table = hosting("russian", 2)
        first, second = table.join("Ann"), table.join("Bob")
        table.until(lambda: len(first.page["waiting"]["company"]) == 2)
        first.heard.clear()
        table.play(position_deal("russian", ["9S 9H 8D", rival], pile="8S", stock=stock))
        for phone, pick in ((first, "card:9S:1"), (second, "do:draw")):
            revision = table.pick(phone, pick)["revision"]
            table.until(lambda revision=revision: first.page["revision"] == revision)
        table.window.app.go_home()
        assert revision == 3
        return first.heard

    assert heard_by_first_seat("6C 5C", "KD QD") == heard_by_first_seat("TH JD", "QH 6D")


def test_a_hosted_seed_has_all_64_bits():
    seeds = [secret_deal(Setup("russian", guests(2))).deal.seed for _ in range(64)]
    assert all(any(seed >> bit & 1 for seed in seeds) for bit in range(64))


def test_the_seed_is_not_shown_sent_copied_or_logged_until_the_end(hosting, window):
    table, store = hosting("russian", 2), window.app.store
    phone = table.join("Ann")
    window.click("Deal")
    record, shown = table.host.record, []
    seed = str(record.deal.seed)
    for control in ("Menu", "Phones", "Log", "Rules"):
        window.click(control)
        shown += [*window.texts, *window.ids]
        window.press("Esc")
        shown += [*window.texts, *window.ids]
    assert not {"Hint", "Undo", "Save a copy"} & set(shown)
    with pytest.raises(BadInput, match="secret until it is over"):
        store.export(record)
    log = store.log_error(ValueError(), record).read_text()
    store.flush()
    names = [path.name for path in store.home.rglob("*")]
    table.until(lambda: phone.page["stage"] == "table")
    assert seed not in " ".join([*shown, log, *names, *map(bytes.decode, phone.heard)])

    table.party.game.stand_in(0, True)
    while not table.host.record.result:
        table.party.game.advance(3, False)
    copy = store.export(table.host.record).read_text()
    assert seed in copy
    assert phone.page["token"] not in copy
    assert table.code not in copy
