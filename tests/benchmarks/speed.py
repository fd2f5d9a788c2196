"""Times BarrierLab beside the Python script that a chemist would write, in one run.

usage: speed.py DATA_FOLDER
"""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

HERE = Path(__file__).resolve().parent
BIN = HERE.parents[1] / "build" / "bin"
REPEATS = 5


def median_seconds(command: list[str | Path]) -> float:
    seconds = []
    for _ in range(REPEATS):
        start = time.perf_counter()
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        seconds.append(time.perf_counter() - start)
    return statistics.median(seconds)


def time_fit(path: Path, reaction: str, barrier: str, energy: str) -> None:
    ours = median_seconds([BIN / "barrierlab", "fit", path, "--barrier", barrier, "--energy", energy, "--json"])
    peer = median_seconds([sys.executable, HERE / "peers" / "types_and_lines.py", path, reaction, barrier, energy])
    print(f"fit {path.name}: {ours:.2f} s; Python {peer:.2f} s; {peer / ours:.1f} times as fast")


def time_figure(path: Path) -> None:
    with tempfile.TemporaryDirectory() as name:
        out = Path(name)
        command: list[str | Path] = [BIN / "barrierlab", "figure", path, "--kind", "class", "-o", out / "f.pdf"]
        ours = median_seconds([*command, "--data"])
        peer = median_seconds(
            [sys.executable, HERE / "peers" / "figure_matplotlib.py", out / "f-data.csv", out / "m.pdf"]
        )
    print(f"figure {path.name}: {ours:.2f} s; Matplotlib {peer:.2f} s; {peer / ours:.1f} times as fast")


def main(data: Path) -> None:
    time_fit(data / "rdb7.csv", "rxn_smiles", "ea", "reaction_energy")
    time_fit(data / "cycloadditions.csv", "rxn_smiles", "G_act", "G_r")
    time_fit(data / "snar.csv", "rxn_smiles", "exp_barrier", "dft_barrier")
    time_figure(HERE.parents[1] / "resources" / "example" / "reactions.csv")
    time_figure(data / "rdb7.csv")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
