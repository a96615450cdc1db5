"""A private X server, with the real program on it."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
SEVENS = [sys.executable, "-m", "sevens_gui"]


def require(*tools):
    if missing := [tool for tool in tools if not shutil.which(tool)]:
        if os.environ.get("CI"):
            pytest.fail(f"CI must install {missing}")
        pytest.skip(f"this real-window test needs {', '.join(missing)}")


@contextmanager
def running(command, **details):
    process = subprocess.Popen(command, **details)
    try:
        yield process
    finally:
        process.terminate()
        try:
            process.communicate(timeout=10)
        except subprocess.TimeoutExpired:
            process.kill()
            process.communicate()


@contextmanager
def x_server(size, *options):
    """Gives the environment in which programs reach it."""
    screen = f"{size[0]}x{size[1]}x24"
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-noreset",
        "-nolisten",
        "tcp",
        "-screen",
        "0",
        screen,
        *options,
    ]
    with running(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        inherited = {k: v for k, v in os.environ.items() if k != "SDL_VIDEO_X11_WMCLASS"}
        yield inherited | {
            "DISPLAY": f":{server.stdout.readline().strip()}",
            "SDL_VIDEODRIVER": "x11",
            "SDL_AUDIODRIVER": "dummy",
            "SDL_FRAMEBUFFER_ACCELERATION": "0",
            "PYTHONPATH": str(ROOT),
        }


def xdotool(env, *args):
    done = subprocess.run(["xdotool", *map(str, args)], env=env, capture_output=True, text=True)
    return done.stdout.strip()


def eventually(look, seconds=60):
    deadline = time.monotonic() + seconds
    while not (found := look()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return found


def find_window(env):
    found = eventually(lambda: xdotool(env, "search", "--onlyvisible", "--class", "Sevens"))
    return found.split()[0]
