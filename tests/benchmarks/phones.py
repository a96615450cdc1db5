"""From a tap to the window, and the window's frames with 25 phones at NCCC, in real time.

`python -m tests.benchmarks.phones 1920x1080`. Needs Debian's xvfb. The phones are stand-ins in
another process, on loopback, so the figures leave out the browser and the Wi-Fi.
"""

import multiprocessing
import select
import sys
import time
from random import Random
from statistics import median, quantiles

from sevens_gui.ui.selfcheck.phone import StandInPhone
from tests.benchmarks.frames import real_window, report, stolen_seconds
from tests.phones.hosting import Hosting

TAPS = 100
DOZING_TAPS = 5


def listen_for(seconds, phones):
    """A phone that answered no ping meanwhile would be dropped."""
    sockets, until = {phone.socket: phone for phone in phones}, time.monotonic() + seconds
    while (left := until - time.monotonic()) > 0:
        for socket in select.select(list(sockets), [], [], left)[0]:
            sockets[socket].listen()


def play(port, code, count, tapped_at, pause):
    """Every phone makes its first sensible move, after a moment's thought."""
    rng, phones = Random(0), [StandInPhone(port) for _ in range(count)]
    for phone in phones:
        phone.say("join", code=code, name="")
    made = None
    while all(phone.is_open for phone in phones):
        select.select([phone.socket for phone in phones], [], [], 0.1)
        for phone in phones:
            page = phone.listen()
            rows = (page.get("hand"), page.get("buttons"), *(page.get("middle") or ()))
            picks = [pick for row in rows for pick in row or () if pick.get("wanted")]
            if not picks or (state := (page["revision"], page["answered"], phone)) == made:
                continue
            made, pick = state, next((each for each in picks if each.get("moves")), picks[0])
            if "say" in pick:
                phone.say(pick["say"])
                continue
            listen_for(pause + rng.uniform(0, 0.1), phones)
            if (page["revision"], page["answered"], phone) != state:
                made = None  # The table has made a step that held no choice.
                break
            tapped_at.value = time.monotonic()
            phone.say("pick", id=pick["id"], revision=page["revision"])
            break


def measure(window, taps, pause):
    table = Hosting(window, "nccc", 25, deal_at=25)
    processes = multiprocessing.get_context("spawn")
    tapped_at = processes.Value("d")
    phones = processes.Process(target=play, args=(table.port, table.code, 25, tapped_at, pause))
    phones.start()
    table.until(lambda: table.party.game)
    game, frames, passes, delays, taken = table.party.game, [], [], [], []
    pick, step, poll, shown_at = game.pick, window.loop.step, table.party.poll, 0

    work, worked_until = [], 0

    def noted_poll():
        """It comes straight after the frame has been shown."""
        nonlocal shown_at, worked_until
        shown_at, worked_until = time.monotonic(), time.thread_time()
        return poll()

    def noted_pick(*args):
        revision = game.public.revision
        pick(*args)
        taken.extend([tapped_at.value] * (game.public.revision != revision))

    def timed_step(seconds):
        start, working_from = time.monotonic(), time.thread_time()
        to_show = len(taken)  # A move that is made in this pass is shown in a later one.
        drew = step(seconds)
        passes.append(1000 * (time.monotonic() - start))
        if drew:
            frames.append(1000 * (shown_at - start))
            work.append(1000 * (worked_until - working_from))
            delays.extend(1000 * (shown_at - at) for at in taken[:to_show])
            del taken[:to_show]
        window.app.running = (
            phones.is_alive() and len(delays) < taps and not game.public.view.state.over
        )
        return drew

    game.pick, window.loop.step, table.party.poll = noted_pick, timed_step, noted_poll
    stolen = stolen_seconds()
    try:
        window.loop.run()
    finally:
        phones.kill()
        window.loop.step, window.app.running = step, True
        window.app.go_home()
    slow = quantiles(delays, n=20, method="inclusive")[18]
    print(f"{len(delays)} taps, {pause} s apart: median {median(delays):.0f} ms, 95% {slow:.0f}")
    report(f"{len(frames)} frames, with the X server's copy", frames)
    report("their CPU time alone, which other programs disturb less", work)
    report("every pass, with its moves and pages", passes)
    print(f"  The host held up this machine's cores for {stolen_seconds() - stolen:.1f} s")


if __name__ == "__main__":
    window_size = tuple(map(int, (sys.argv[1:] or ["1920x1080"])[0].split("x")))
    with real_window(window_size) as real:
        real.wait(1, 1 / 60)  # At the home screen, where the card art is prepared.
        measure(real, TAPS, 0.25)
        measure(real, DOZING_TAPS, 3.9)
