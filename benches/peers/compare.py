"""Times whole runs of hanoi, beside its peers where it has any, and prints Markdown tables.

usage: python3 benches/peers/compare.py target/release/hanoi
It needs Pillow, gifsicle, ffmpeg, GNU time and a C compiler.
"""

import contextlib
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
RUNS = 5
PILLOW = shlex.join([sys.executable, str(HERE / "pillow_hanoi.py")])
SIXTY_JOBS = """
[defaults]
theme = "dark"

[[render]]
disks = "1..10"
from = [1, 2, 3]
to = [1, 2, 3]
output = "out/{disks}-{from}{to}.gif"
"""
RACES = [
    ("render -n 7 -o a.gif", f"{PILLOW} 7 smooth b.gif"),
    ("render -n 10 --theme classic -o a.gif", f"{PILLOW} 10 plain b.gif"),
    ("render -n 10 --pause 500 -o a.gif", f"{PILLOW} 10 labelled b.gif"),
    ("render -n 10 --theme classic -o a/", f"{PILLOW} 10 plain b"),
    ("render -n 5 --motion step --pause 400 --hold 0 -o a.mp4", f"{PILLOW} 5 labelled b.mp4"),
    ("solve -n 27 --format pairs", "./recursion 27"),
]
ALONE = [
    "render -n 12 -o a.gif",
    "render -n 16 -o a.gif",
    "render -n 10 --panel stack,tree -o a.gif",
    "render -n 10 -o a/",
    "check -n 18 18.txt",
    "check -n 20 20.txt",
    "solve -n 11 --pegs 4 --rules cyclic --count",
    "batch sixty.toml",
]


@dataclass
class Cost:
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.3f} s, {self.megabytes:.0f} MB"


def run(command: str) -> Cost:
    words = ["time", "--format=%M", "--output=memory", *shlex.split(command)]
    start = time.perf_counter()
    # Writing to /dev/null is free, so the output goes through a pipe, as a user's would.
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as reader:
        subprocess.run(words, check=True, stdout=reader.stdin, stderr=subprocess.DEVNULL)
    return Cost(time.perf_counter() - start, int(Path("memory").read_text()) / 1000)


def measure(*commands: str) -> list[Cost]:
    """The median time and the peak memory of each command. They take turns, to share any noise."""
    rounds = [[run(command) for command in commands] for _ in range(RUNS)]
    return [
        Cost(statistics.median(c.seconds for c in costs), max(c.megabytes for c in costs))
        for costs in zip(*rounds, strict=True)
    ]


def size_ratio(job: str) -> str:
    if job.endswith(".gif"):
        run("gifsicle -O3 a.gif -o b.gif")
        return f"{Path('a.gif').stat().st_size / Path('b.gif').stat().st_size:.2f} of gifsicle's"
    if job.endswith(".mp4"):
        return f"{Path('a.mp4').stat().st_size / Path('b.mp4').stat().st_size:.2f} of the peer's"
    if job.endswith("/"):
        ours, theirs = (sum(f.stat().st_size for f in Path(name).iterdir()) for name in "ab")
        return f"{ours / theirs:.2f} of Pillow's"
    return "the same"


def main(hanoi: str) -> None:
    subprocess.run(["cc", "-O3", "-o", "recursion", HERE / "recursion.c"], check=True)
    Path("sixty.toml").write_text(SIXTY_JOBS)
    for disks in ("18", "20"):
        with Path(f"{disks}.txt").open("w") as moves:
            subprocess.run([hanoi, "solve", "-n", disks], check=True, stdout=moves)

    print("| `hanoi` | Time, memory | The peer's | Times faster | Bytes |\n|---|---|---|---|---|")
    for job, peer in RACES:
        ours, theirs = measure(f"{shlex.quote(hanoi)} {job}", peer)
        speedup = theirs.seconds / ours.seconds
        print(f"| `{job}` | {ours} | {theirs} | {speedup:.3g} | {size_ratio(job)} |", flush=True)

    print("\n| `hanoi` | Time, memory |\n|---|---|")
    for job in ALONE:
        print(f"| `{job}` | {measure(f'{shlex.quote(hanoi)} {job}')[0]} |", flush=True)


if __name__ == "__main__":
    binary = Path(sys.argv[1]).resolve()
    with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):
        main(str(binary))
