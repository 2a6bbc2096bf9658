"""The Tower of Hanoi as a careful Pillow user would draw it, in palette mode at 1280x720.

usage: pillow_hanoi.py DISKS plain|labelled|smooth FILE.gif|FOLDER
"""

import sys
from collections.abc import Iterator
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

SIZE = (1280, 720)
PEG_X = (232, 640, 1048)
BASE_Y, SKY_Y = 590, 90
IN_BETWEENS = 8
PAPER, INK = 0, 1

Places = dict[int, tuple[int, int]]


def solution(disks: int, start: int, end: int, spare: int) -> Iterator[tuple[int, int]]:
    if disks > 0:
        yield from solution(disks - 1, start, spare, end)
        yield start, end
        yield from solution(disks - 1, spare, end, start)


class Artist:
    def __init__(self, disks: int, labelled: bool) -> None:
        self.disks = disks
        self.labelled = labelled
        self.pitch = min(80, 480 // disks)
        self.font = ImageFont.load_default(30)
        self.stage = Image.new("P", SIZE, PAPER)
        hues = [(40 + 67 * n % 200, 30 + 113 * n % 200, 230 - 29 * n % 200) for n in range(disks)]
        self.stage.putpalette([value for rgb in [(255,) * 3, (0,) * 3, *hues] for value in rgb])
        pen = ImageDraw.Draw(self.stage)
        pen.rectangle((28, BASE_Y, 1252, BASE_Y + 14), INK)
        for x in PEG_X:
            pen.rectangle((x - 4, SKY_Y + 10, x + 3, BASE_Y), INK)

    def places(self, pegs: list[list[int]]) -> Places:
        """The middle of each disk's bottom edge."""
        return {
            disk: (x, BASE_Y - level * self.pitch)
            for x, stack in zip(PEG_X, pegs, strict=True)
            for level, disk in enumerate(stack)
        }

    def frame(self, places: Places, caption: str) -> Image.Image:
        frame = self.stage.copy()
        pen = ImageDraw.Draw(frame)
        for disk, (x, y) in places.items():
            reach = 30 + 160 * disk // self.disks
            box = (x - reach, y - self.pitch + 1, x + reach, y - 1)
            if self.labelled:
                pen.rounded_rectangle(box, self.pitch // 4, INK + disk)
                pen.text((x, y - self.pitch // 2), str(disk), PAPER, self.font, "mm")
            else:
                pen.rectangle(box, INK + disk)
        if self.labelled:
            pen.text((SIZE[0] // 2, 670), caption, INK, self.font, "mm")
        return frame


def flight(start: tuple[int, int], end: tuple[int, int]) -> Iterator[tuple[int, int]]:
    for step in range(1, IN_BETWEENS + 1):
        thirds = 3 * step / (IN_BETWEENS + 1)
        across = min(max(thirds - 1, 0), 1)
        y, drop = (start[1], 1 - thirds) if thirds < 1 else (end[1], max(thirds - 2, 0))
        yield round(start[0] + (end[0] - start[0]) * across), round(SKY_Y + (y - SKY_Y) * drop)


def frames(disks: int, look: str) -> Iterator[Image.Image]:
    artist = Artist(disks, labelled=look != "plain")
    pegs = [list(range(disks, 0, -1)), [], []]
    yield artist.frame(artist.places(pegs), "Start")
    for number, (start, end) in enumerate(solution(disks, 0, 2, 1), start=1):
        before = artist.places(pegs)
        disk = pegs[start].pop()
        pegs[end].append(disk)
        after = artist.places(pegs)
        caption = f"Move {number} of {2**disks - 1}"
        if look == "smooth":
            for place in flight(before[disk], after[disk]):
                yield artist.frame(after | {disk: place}, caption)
        yield artist.frame(after, caption)


def main(disks: str, look: str, output: str) -> None:
    pictures = frames(int(disks), look)
    if output.endswith(".gif"):
        next(pictures).save(output, save_all=True, append_images=pictures, duration=500, loop=0)
    else:
        Path(output).mkdir(exist_ok=True)
        for index, picture in enumerate(pictures):
            picture.save(Path(output, f"frame_{index:04}.png"))


if __name__ == "__main__":
    main(*sys.argv[1:])
