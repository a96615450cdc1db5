"""The ways in to a hosted table: a new invitation, or a game that is continued."""

from functools import partial

from sevens_gui.engine.errors import BadInput
from sevens_gui.engine.text import Text, sentences
from sevens_gui.match.record import Record
from sevens_gui.match.seats import humans_in
from sevens_gui.match.setup import Setup
from sevens_gui.phones.company import Company, Guest, parse_company
from sevens_gui.ui.app import App
from sevens_gui.ui.widgets.buttons import Action

from ..sheet import MessageSheet
from .lobby import LobbyScreen, usual_setup

_FIRST_GAME = "russian"
_SAME_NAME = Text("Each friend gets their seat back by giving the same name.")


def invite(app: App) -> None:
    app.go_home()
    try:
        app.open(LobbyScreen(app, Company(), usual_setup(app, _FIRST_GAME)))
    except BadInput as error:
        app.routes.show_notice(error.text, Text("Friends cannot join"))


def continue_hosting(app: App, record: Record) -> None:
    """Nothing listens unasked for a record that this computer did not host."""
    company = app.store.companies.load(record.id, parse_company) if record.id else None
    if company:
        _reopen(app, record, company)
    else:
        _offer_new_invitation(app, record, Text("This game was being played on phones."))


def _reopen(app: App, record: Record, company: Company | None = None) -> None:
    app.go_home()
    deal = record.deal
    options = {key: value for key, value in deal.options.items() if key != "first"}
    try:
        port = company.port if company else 0
        company = company or Company(guests=_at_window(record))
        lobby = LobbyScreen(app, company, Setup(deal.game.id, record.seats, options))
    except BadInput as error:
        _offer_new_invitation(app, record, error.text)
        return
    app.open(lobby)
    table = lobby.play(record)
    if port and company.port != port:
        lobby.party.open_every_seat()
        table.show_phones()
        moved = Text("The table's address has changed, so everyone must scan it again.")
        app.routes.show_notice(sentences(moved, _SAME_NAME))


def _at_window(record: Record) -> list[Guest]:
    seats = (seat for seat in humans_in(record.seats) if not record.seats[seat].guest)
    return [Guest(record.seats[seat].name, "", seat) for seat in seats][:1]


def _offer_new_invitation(app: App, record: Record, why: Text) -> None:
    actions = [
        Action("Not now", Text("Not now"), app.back, "Esc"),
        Action("Invite", Text("Invite"), partial(_reopen, app, record), "Enter", primary=True),
    ]
    app.open(
        MessageSheet(app, Text("Invite your friends again?"), sentences(why, _SAME_NAME), actions)
    )
