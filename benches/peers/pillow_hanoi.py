"""The Tower of Hanoi as a careful Pillow user would draw it, in palette mode at 1280x720.

usage: pillow_hanoi.py DISKS plain|labelled|smooth FILE.gif|FILE.mp4|FOLDER
"""

import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

SIZE = (1280, 720)
PEG_X = (232, 640, 1048)
BASE_Y, SKY_Y = 590, 90
IN_BETWEENS = 15
VIDEO_FRAMES_A_MOVE = 10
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

    def box(self, disk: int, x: int, y: int) -> tuple[int, int, int, int]:
        reach = 30 + 160 * disk // self.disks
        return x - reach, y - self.pitch + 1, x + reach, y - 1

    def frame(self, places: Places, caption: str) -> Image.Image:
        frame = self.stage.copy()
        pen = ImageDraw.Draw(frame)
        for disk, (x, y) in places.items():
            box = self.box(disk, x, y)
            if self.labelled:
                pen.rounded_rectangle(box, self.pitch // 4, INK + disk)
                pen.text((x, y - self.pitch // 2), str(disk), PAPER, self.font, "mm")
            else:
                pen.rectangle(box, INK + disk)
        if self.labelled:
            pen.text((SIZE[0] // 2, 670), caption, INK, self.font, "mm")
        return frame

    def mark(self, frame: Image.Image, disk: int, was: tuple[int, int], end_x: int) -> None:
        """An outline where the disk was, and an arrow to its new peg."""
        pen, (x, y) = ImageDraw.Draw(frame), was
        pen.rounded_rectangle(self.box(disk, x, y), self.pitch // 4, outline=INK, width=2)
        pen.arc((min(x, end_x), 15, max(x, end_x), 2 * SKY_Y - 45), 180, 360, INK, 6)
        pen.regular_polygon((end_x, SKY_Y - 10, 16), 3, rotation=180, fill=INK)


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
        frame = artist.frame(after, caption)
        if look == "labelled":
            artist.mark(frame, disk, before[disk], PEG_X[end])
        yield frame


def write_video(pictures: Iterator[Image.Image], output: str) -> None:
    source = "-f rawvideo -pixel_format rgb24 -video_size {}x{} -framerate 25".format(*SIZE)
    command = f"ffmpeg -v error -y {source} -i pipe:0 -pix_fmt yuv420p".split()
    with subprocess.Popen([*command, output], stdin=subprocess.PIPE) as encoder:
        assert encoder.stdin
        for picture in pictures:
            encoder.stdin.writelines([picture.convert("RGB").tobytes()] * VIDEO_FRAMES_A_MOVE)


def main(disks: str, look: str, output: str) -> None:
    pictures = frames(int(disks), look)
    if output.endswith(".gif"):
        # The frames already share a palette, so optimising it would only take time.
        next(pictures).save(
            output, save_all=True, append_images=pictures, duration=500, loop=0, optimize=False
        )
    elif output.endswith(".mp4"):
        write_video(pictures, output)
    else:
        Path(output).mkdir(exist_ok=True)
        for index, picture in enumerate(pictures):
            picture.save(Path(output, f"frame_{index:04}.png"))


if __name__ == "__main__":
    main(*sys.argv[1:])
