"""Times whole commands beside headless Chromium printing the same HTML, and prints a Markdown table."""

import os
import platform
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import dicepress
from dicepress.press.workers import cores
from dicepress.systems import SYSTEMS

ROOT = Path(__file__).parent.parent.resolve()
DICEPRESS = [str(Path(sys.executable).with_name("dicepress"))]
BROWSERS = (os.environ.get("DICEPRESS_BROWSER", ""), "chromium", "chromium-browser", "google-chrome")
FIGHTS = 12


def run(command: list[str]) -> tuple[float, float]:
    """Seconds on the clock, and megabytes in the largest process."""
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"Failed: {' '.join(command)}")
    return time.perf_counter() - start, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def medians(commands: list[list[str]], times: int = 5) -> list[float]:
    """After one run to warm up, the commands take turns, so that they meet the same noise."""
    rounds = [[run(command)[0] for command in commands] for _ in range(times + 1)]
    return [statistics.median(column) for column in zip(*rounds[1:], strict=True)]


def chromium(html: str) -> list[str]:
    browser = next(filter(None, map(shutil.which, BROWSERS)))
    flags = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking"
    flags += " --disable-component-update --disable-sync --no-pdf-header-footer --print-to-pdf=browser.pdf"
    as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
    return [browser, *flags.split(), *as_root, f"--user-data-dir={Path('profile').resolve()}", html]


def command(words: str) -> list[str]:
    return [*DICEPRESS, *words.split()]


def row(work: str, ours: float, theirs: float, yardstick: str, most: float, more: str = "") -> None:
    ratio = ours / theirs
    verdict = "met" if ratio <= most else "**missed**"
    print(
        f"| {work} | {ours:.2f} s{more} | {yardstick}: {theirs:.2f} s | {ratio:.2f} | {most:g}, {verdict} |",
        flush=True,
    )


def beside_chromium(work: str, words: str, most: float, times: int) -> float:
    run(command(f"{words} --seed bench -o page.html"))
    ours, theirs = medians([command(f"{words} --seed bench -o page.pdf"), chromium("page.html")], times)
    row(work, ours, theirs, "Chromium", most, f", {Path('page.pdf').stat().st_size / 1e6:.2f} MB")
    return ours


def fights() -> None:
    print("\n| Game | A whole fight, tuning included: mean | slowest |\n|---|---|---|")
    for system in SYSTEMS:
        seconds = []
        for seed in range(FIGHTS + 1):
            start = time.perf_counter()
            [fight] = dicepress.generate("encounter", system.id, seed, type="fight").items
            seconds.append(time.perf_counter() - start)
        if "forecast" in fight:
            print(f"| `{system.id}` | {statistics.mean(seconds[1:]):.2f} s | {max(seconds[1:]):.2f} s |")


def main() -> None:
    print(f"{platform.system()} {platform.machine()}, {cores()} cores, Python {platform.python_version()}\n")
    print("| Work | Time | Yardstick | Ratio | Target |\n|---|---|---|---|---|")
    beside_chromium("A Wyrd party of five to PDF", "party wyrd --players 5", 2, 5)
    beside_chromium("A Haunted Matter party of five to PDF", "party hm --players 5", 2, 5)
    hundred = beside_chromium("100 Wyrd sheets to one PDF", "character wyrd -n 100", 2.5, 3)
    beside_chromium("100 Haunted Matter sheets to one PDF", "character hm -n 100", 2.5, 3)
    seconds, megabytes = run(command("character wyrd -n 1000 --seed bench -o page.pdf"))
    row("1,000 Wyrd sheets", seconds, hundred, "100 sheets", 11, f", {megabytes:.0f} MB a process")

    library = [sys.executable, "-c", "import weasyprint"]
    as_json = [
        command(f"character {game} -n {n} --seed bench --format json")
        for game in ("wyrd", "hm")
        for n in (1, 1000)
    ]
    importing, helping, *json = medians([library, command("--help"), *as_json])
    row("`--help`", helping, importing, "importing WeasyPrint", 1)
    for game, (one, many) in {"Wyrd": json[:2], "Haunted Matter": json[2:]}.items():
        row(f"One {game} character as JSON", one, importing, "importing WeasyPrint", 1)
        row(f"1,000 {game} characters as JSON", many, one, "one", 10)

    for name in ("handouts.yaml", "examples"):
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, name)
    full, _ = run(command("build"))
    row("A rebuild with nothing changed", medians([command("build")], 3)[0], full, "the full build", 0.05)
    fights()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        main()
