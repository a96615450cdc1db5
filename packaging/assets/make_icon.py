"""Makes the PNG, Windows and macOS icons from assets/icon/sevens.svg.

Run `python packaging/assets/make_icon.py` after changing the drawing.
"""

import struct
from io import BytesIO
from pathlib import Path

import pygame

FOLDER = Path(__file__).resolve().parents[2] / "assets" / "icon"
WINDOWS_SIZES = (16, 24, 32, 48, 64, 128, 256)
MAC_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}


def png(drawing: bytes, size: int) -> bytes:
    picture = pygame.image.load_sized_svg(BytesIO(drawing), (size, size))
    encoded = BytesIO()
    pygame.image.save(picture, encoded, "icon.png")
    return encoded.getvalue()


def ico(drawing: bytes) -> bytes:
    header = struct.pack("<HHH", 0, 1, len(WINDOWS_SIZES))
    entry = struct.Struct("<BBBBHHII")
    start = len(header) + entry.size * len(WINDOWS_SIZES)
    pictures = b""
    for size in WINDOWS_SIZES:
        picture = png(drawing, size)
        side = size % 256  # the format writes 256 as 0
        header += entry.pack(side, side, 0, 0, 1, 32, len(picture), start + len(pictures))
        pictures += picture
    return header + pictures


def icns(drawing: bytes) -> bytes:
    def chunk(kind: bytes, body: bytes) -> bytes:
        return struct.pack(">4sI", kind, 8 + len(body)) + body

    pictures = (chunk(kind, png(drawing, size)) for kind, size in MAC_SIZES.items())
    return chunk(b"icns", b"".join(pictures))


def main() -> None:
    drawing = (FOLDER / "sevens.svg").read_bytes()
    (FOLDER / "sevens.png").write_bytes(png(drawing, 256))
    (FOLDER / "sevens.ico").write_bytes(ico(drawing))
    (FOLDER / "sevens.icns").write_bytes(icns(drawing))


if __name__ == "__main__":
    main()
