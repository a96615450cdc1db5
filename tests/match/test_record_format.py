import json
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from sevens_gui.bots.levels import DEFAULT_LEVEL
from sevens_gui.engine.errors import BadInput, Malformed
from sevens_gui.engine.moves import parse_move
from sevens_gui.games import GAMES
from sevens_gui.match.documents import MOST_BYTES, NewerFormat
from sevens_gui.match.record_format import checked, dump_record, parse_record
from sevens_gui.match.seats import Seat
from tests.records import after, finished

EXAMPLE = {
    "format": 1,
    "game": "russian",
    "players": 3,
    "seed": 12,
    "options": {"jacks_reverse": True},
    "position": {
        "turn": 0,
        "zones": {
            "hand0": "2S TH 4D",
            "hand1": "2C KD 8C",
            "hand2": "5D 6D",
            "pile": "5S",
            "stock": "3C 3H 8S 9S TS JS",
        },
    },
    "moves": ["0 play 2S", "1 play 2C", "2 draw"],
}


def parse(**changes):
    return parse_record(json.dumps(EXAMPLE | changes).encode())


@pytest.mark.parametrize("game", GAMES)
def test_a_record_reads_back_as_it_was_written(game):
    record = finished(game, assisted=True, daily="2027-01-31")
    record = replace(record, seats=(Seat('Zoë "李" \\ <b>👩‍🚀'), *record.seats[1:]))
    assert parse_record(dump_record(record)) == record


def test_a_written_record_holds_every_option_and_its_position():
    written = json.loads(dump_record(parse()))
    assert written["options"].keys() == {"first", *(o.key for o in GAMES["russian"].options)}
    assert written | {"options": EXAMPLE["options"]} == EXAMPLE | {"seats": written["seats"]}


def test_what_is_left_out_has_a_default():
    record = parse_record(b'{"format": 1, "game": "spike"}')
    assert (record.deal, record.moves) == (GAMES["spike"].deal(4, seed=0), ())
    assert [seat.level for seat in record.seats] == [None, *[DEFAULT_LEVEL] * 3]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_encodings_and_windows_line_ends(encoding):
    text = json.dumps(EXAMPLE, indent=2).replace("\n", "\r\n")
    assert parse_record(text.encode(encoding)) == parse()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_second_byte_order_mark(encoding):
    assert parse_record(f"\ufeff{json.dumps(EXAMPLE)}".encode(encoding)) == parse()


def test_case_and_spacing_do_not_matter():
    assert parse(moves=["  0  PLAY\t2s ", "1\xa0Play 2♣", "2 DRAW"]) == parse()
    assert (
        parse(game=" Russian", players="3", seed=12.0, options={"Jacks_Reverse": "yes"}) == parse()
    )
    shouted = parse_record(json.dumps(EXAMPLE).upper().replace("TRUE", "true").encode())
    assert shouted.replay().state.zones == parse().replay().state.zones


def test_whole_numbers_may_have_a_point():
    assert parse(options={"first": 1.0}) == parse(options={"first": 1})


def test_extra_fields_are_someone_elses_business():
    assert parse(name="Mine", notes=["a"], date="x", comment={"by": "me"}, speed=2) == parse()


def test_a_name_cannot_carry_control_codes():
    seats = parse(seats=[{"name": "a\x1b[2J\0\ud800b"}, {"level": "Expert"}, {"name": " "}]).seats
    assert seats == (Seat("a [2J  b"), Seat("Heron", "expert"), Seat("Player 3"))


@pytest.mark.parametrize("name", ["\u200b", "\u2060 \ufeff", "\u3164", "\u2800\xad", "\ufe0f"])
def test_an_invisible_name_gives_way_to_the_default(name):
    seats = parse(seats=[{"name": name}, {"name": f"李{name}"}, {"name": "\U0001fae8"}]).seats
    assert [seat.name for seat in seats] == ["Player 1", f"李{name}", "\U0001fae8"]


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"game": "rusian"}, 'Did you mean "russian"'),
        ({"game": None}, 'no "game"'),
        ({"options": {"jack_reverse": True}}, '"jack_reverse". Did you mean "jacks_reverse"'),
        ({"options": []}, '"options" must be an object'),
        ({"seets": []}, 'Did you mean "seats"'),
        ({"position": {"trun": 0, "zones": {}}}, 'Did you mean "turn"'),
        ({"position": {"zones": {"pile": ["5S"]}}}, '"pile" must be text'),
        ({"position": {"zones": {"pile": "5S " * 1001}}}, "limit of 1,000 cards"),
        ({"players": True}, '"players" must be a whole number, not true'),
        ({"players": 99}, "not 99"),
        ({"seed": -1}, "seed must be"),
        ({"seed": 1.5}, '"seed" must be a whole number, not 1.5'),
        ({"format": float("nan")}, '"format" must be a whole number, not NaN'),
        ({"format": 0}, '"format" must be 1'),
        ({"seats": [{}]}, '"players" is 3, but "seats" lists 1'),
        ({"seats": [{"level": "expret"}] * 3}, 'Did you mean "expert"'),
        ({"daily": "31/01/2027"}, '"daily" must be a date'),
        ({"moves": "0 draw"}, '"moves" must be a list'),
        ({"moves": ["0 draw", 7]}, "Move 2 must be text"),
        ({"moves": ["0 draw", "1 paly 2C"]}, 'Move 2, "1 paly 2C", .* "play"'),
        ({"moves": ["0 play " + "2S " * 400]}, "limit of 1,000 characters"),
    ],
)
def test_a_fault_is_named(changes, message):
    with pytest.raises(Malformed, match=message):
        parse(**changes)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "empty"),
        (b"[]", "one JSON object"),
        (b'{\n"game": "spike",\n"moves": ["0 dr', "line 3, column 11"),
        (b'{"game": "\xe9"}', "UTF-8"),
        (b'{"game": "spike", "Game": "nccc"}', "given twice"),
        (b'{"seed": ' + b"9" * 5000 + b"}", "too long"),
        (b" " * (MOST_BYTES + 1), "16 MiB"),
        (b'{"x":' + b"[" * 16 + b"]" * 16 + b"}", "16 levels"),
        (b"[" * 5000, "nesting|JSON"),
        (b"[" * 1_000_000, "nesting"),
        (json.dumps(dict.fromkeys(range(201))).encode(), "200 fields"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_record_is_refused(data, message):
    with pytest.raises(Malformed, match=message):
        parse_record(data)


def test_a_newer_format_is_told_from_damage():
    with pytest.raises(NewerFormat, match="format 3, from a newer version"):
        parse(format=3, game="a sixth game", moves={})


ODD_VALUES = [None, True, -1, 0, 2, 26, 2**70, 1e400, 0.5, "", " ", "X", "\0", "{x}", "٣", [], {}]
ODD_VALUES += [[[]], [0], ["0 draw"], {"a": 1}, "7S", "X=7S 7S", "~4C -- X X", "??", "\ud800"]


def places(value):
    keys = value if isinstance(value, dict) else range(min(len(value), 3))
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


def survives(data):
    """Whether it was accepted. Anything else must be one short, printable refusal."""
    try:
        record = checked(parse_record(data))
    except BadInput as error:
        assert str(error).isprintable() and len(str(error)) < 500
        return False
    assert parse_record(dump_record(record)) == record
    return True


def as_position(game):
    record = after(finished(game), 4)
    state = record.replay().state
    position = {"turn": state.turn, "zones": state.spell_zones()}
    moves = [str(move) for move in finished(game).moves[4:7]]
    return json.loads(dump_record(record)) | {"position": position, "moves": moves}


@pytest.mark.parametrize("game", GAMES)
def test_fuzzed_fields(game):
    rng, accepted = Random(game), []
    sources = [dump_record(after(finished(game), 8)), json.dumps(as_position(game))]
    for _ in range(600):
        document = json.loads(rng.choice(sources))
        if rng.random() < 0.5:
            document["moves"] = []
        for _ in range(rng.randint(1, 2)):
            holder, key = rng.choice(list(places(document)))
            holder[key] = json.loads(json.dumps(rng.choice(ODD_VALUES)))
        accepted.append(survives(json.dumps(document).encode()))
    assert set(accepted) == {True, False}


@pytest.mark.parametrize("game", GAMES)
def test_fuzzed_bytes(game):
    rng, source, accepted = Random(game), dump_record(after(finished(game), 12)), []
    for _ in range(600):
        data, at = bytearray(source), rng.randrange(len(source))
        data[at : at + rng.choice((0, 1, 1, 5, 9999))] = rng.choice(
            (b"", rng.randbytes(1), b"%d" % rng.randrange(10), source[rng.randrange(at + 1) :][:6])
        )
        accepted.append(survives(bytes(data)))
    assert set(accepted) == {True, False}


@pytest.mark.parametrize("game", GAMES)
def test_fuzzed_moves(game):
    rng, verbs, read = Random(game), GAMES[game].rules.VERBS, 0
    words = ["0", "1", "99", "-1", "²", "10♥", "7s", "X", "x = 9d", "X=X", "=", "a1", "H", "{", "İ"]
    for _ in range(1500):
        text = " ".join(
            [
                rng.choice(words[:5]),
                rng.choice(list(verbs)),
                *rng.choices(words, k=rng.randrange(3)),
            ]
        )
        with suppress(Malformed):
            move = parse_move(text, verbs)
            assert parse_move(str(move), verbs) == move
            record = after(finished(game), rng.randrange(6))
            survives(dump_record(replace(record, moves=(*record.moves, move))))
            read += 1
    assert 0 < read < 1500
