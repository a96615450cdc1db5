"""Launch time, memory, idle CPU and click latency, with Aisleriot measured in the same run.

`python -m tests.benchmarks.lightness`. Needs Debian's xvfb, xdotool, x11-utils, openbox, aisleriot.
"""

import ctypes
import mmap
import subprocess
import tempfile
import threading
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from sevens_gui.store.store import Store
from tests.x11 import SEVENS, eventually, find_window, running, x_server, xdotool

SCREEN = (1280, 800)
LAUNCHES = 11
IDLE_SECONDS = 20
SETTLING_SECONDS = 10
"""For the deal, and for the line that explains a special card."""
CLICKS = 40
LAUNCH_FIGURES = ("Launch to a window, s", "Launch to drawn, s", "Memory, MB")
AISLERIOT = ["/usr/games/sol"]
QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


class Framebuffer:
    """The X server's own pixels, read without disturbing it."""

    def __init__(self, folder):
        with (folder / "Xvfb_screen0").open("rb") as file:
            self._bytes = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
        self._start = len(self._bytes) - 4 * SCREEN[0] * SCREEN[1]

    def rows(self, top, bottom):
        return self._bytes[self._start + 4 * SCREEN[0] * top : self._start + 4 * SCREEN[0] * bottom]

    def shows_cards_on_felt(self):
        """Both programs draw red on pale cards on green."""
        for y in range(60, 420, 12):
            row = self.rows(y, y + 1)
            pixels = list(zip(row[2::16], row[1::16], row[0::16], strict=True))
            if any(r > 130 and g < 70 and b < 90 for r, g, b in pixels):
                return any(g > r + 20 and g > b for r, g, b in pixels)
        return False


def launch(command, env, framebuffer):
    """Seconds until a window is mapped, and until it is drawn; then megabytes in memory."""
    watch = ["stdbuf", "-oL", "xev", "-root", "-event", "substructure"]
    mapped = []
    with running(watch, env=env, stdout=subprocess.PIPE, text=True) as xev:

        def note_mapping():
            next(line for line in xev.stdout if line.startswith("MapNotify"))
            mapped.append(time.perf_counter())

        threading.Thread(target=note_mapping, daemon=True).start()
        eventually(lambda: not framebuffer.shows_cards_on_felt())
        time.sleep(0.3)
        start = time.perf_counter()
        with running(command, env=env, **QUIET) as program:
            while not (mapped and framebuffer.shows_cards_on_felt()):
                time.sleep(0.002)
            drawn = time.perf_counter()
            xdotool(env, "search", "--onlyvisible", "--pid", program.pid, "windowsize", *SCREEN)
            time.sleep(1)
            return mapped[0] - start, drawn - start, resident_megabytes(program.pid)


def resident_megabytes(pid="self"):
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * mmap.PAGESIZE / 1e6


def idle_percent(pid, seconds=IDLE_SECONDS):
    def used():
        threads = Path(f"/proc/{pid}/task").iterdir()
        return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e9

    time.sleep(SETTLING_SECONDS)
    before = used()
    time.sleep(seconds)
    return 100 * (used() - before) / seconds


@contextmanager
def mouse_button(env):
    """Presses without starting a process, which would be most of the time measured."""
    x11, xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
    x11.XOpenDisplay.restype = ctypes.c_void_p
    display = ctypes.c_void_p(x11.XOpenDisplay(env["DISPLAY"].encode()))

    def click():
        for down in (1, 0):
            xtest.XTestFakeButtonEvent(display, 1, down, 0)
        x11.XFlush(display)

    yield click
    x11.XCloseDisplay(display)


def click_latencies(env, framebuffer):
    """From a click that picks a card of the hand, or puts it back, until the card changes."""
    xdotool(env, "mousemove", 640, 720)
    latencies = []
    with mouse_button(env) as click:
        for index in range(CLICKS):
            # Some find the loop dozing, and they fall all through its poll.
            time.sleep((0.7 if index % 4 else 4.5) + index / 1000)
            before = framebuffer.rows(660, 661)
            start = time.perf_counter()
            click()
            while framebuffer.rows(660, 661) == before:
                time.sleep(0.0005)
            latencies.append(1000 * (time.perf_counter() - start))
    return latencies


def compare_launches(env, framebuffer):
    runs = [
        [launch(command, env, framebuffer) for command in (SEVENS, AISLERIOT)]
        for _ in range(LAUNCHES + 1)
    ][1:]
    for index, figure in enumerate(LAUNCH_FIGURES):
        ours, theirs = (median(run[who][index] for run in runs) for who in (0, 1))
        print(f"{figure}: {ours:.3f}, Aisleriot {theirs:.3f}, ratio {ours / theirs:.2f}")


def measure_waiting(env, framebuffer):
    with running(SEVENS, env=env, **QUIET) as program:
        print(f"CPU at the home screen: {idle_percent(program.pid):.2f}%")
    table = [*SEVENS, "play", "stanford", "--seed", "1", "--option", "first=0"]
    with running(table, env=env, **QUIET) as program:
        window = find_window(env)
        print(f"CPU waiting for the player: {idle_percent(program.pid):.2f}%")
        xdotool(env, "mousemove", "--window", window, 580, 220, "click", 1)
        latencies = click_latencies(env, framebuffer)
        print(f"Click to frame, ms: median {median(latencies):.1f}, worst {max(latencies):.1f}")
        xdotool(env, "windowfocus", window, "key", "Escape", "Escape")
        print(f"CPU in a menu: {idle_percent(program.pid):.2f}%")
    with running(["openbox"], env=env, **QUIET), running(table, env=env, **QUIET) as program:
        time.sleep(2)
        xdotool(env, "windowminimize", "--sync", find_window(env))
        print(f"CPU minimised: {idle_percent(program.pid):.2f}%")


def main():
    with tempfile.TemporaryDirectory() as scratch, x_server(SCREEN, "-fbdir", scratch) as env:
        home = Path(scratch)
        store = Store(home / "sevens")
        store.change_settings(window=SCREEN)
        store.close()
        env |= {
            "SEVENS_HOME": str(store.home),
            "HOME": scratch,
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
        }
        env.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed copy has its bytecode.
        framebuffer = Framebuffer(home)
        compare_launches(env, framebuffer)
        measure_waiting(env, framebuffer)


if __name__ == "__main__":
    main()
