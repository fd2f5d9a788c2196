"""Times each analysis on the example, and beside scikit-learn on two public datasets, in one run.

usage: analyses.py DATA_FOLDER [KIND...]    (this Python needs umap-learn too)

A peer that has taken longer than ten seconds, and 2.5 times as long as BarrierLab, is stopped.
"""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

HERE = Path(__file__).resolve().parent
PROGRAM = os.environ.get("BARRIERLAB", HERE.parents[1] / "build" / "bin" / "barrierlab")
MORGAN = ["--features", "morgan3+descriptors"]
KINDS = {
    "feature-sets": [],
    "lines-and-machines": [],
    "ranking": MORGAN,
    "learning-curves": MORGAN,
    "importance": MORGAN,
    "applicability": MORGAN,
    "pca": ["--method", "pca", *MORGAN],
    "umap": ["--method", "umap", *MORGAN],
    "summary": [],
}
DATASETS = {
    "snar.csv": ["exp_barrier", "dft_barrier", "pc_1", "pc_2", "pc_3", "pc_4", "pc_5"],
    "cycloadditions.csv": ["G_act", "G_r"],
}


def seconds(command: list[str | Path], limit: float | None = None) -> float:
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, process_group=0) as process:
        try:
            if process.wait(limit) != 0:
                sys.exit(f"Failed: {command}")
        except subprocess.TimeoutExpired:
            os.killpg(process.pid, signal.SIGKILL)
    return time.perf_counter() - start


def main(data: Path, kinds: list[str]) -> None:
    for kind in kinds:
        options = KINDS[kind]
        command: list[str | Path] = [PROGRAM, "analyse", "--kind", "map" if "--method" in options else kind]
        example = HERE.parents[1] / "resources" / "example" / "reactions.csv"
        print(f"{kind}: example {seconds([*command, example, *options[: -len(MORGAN)]]):.2f} s", end="")
        for name, (barrier, x, *descriptors) in DATASETS.items():
            roles = ["--barrier", barrier, "--energy", x, *(["--descriptors", "pc_*"] if descriptors else [])]
            ours = seconds([*command, data / name, *roles, *options, "--folds", "5"])
            limit = max(10, 2.5 * ours)
            script = HERE / "peers" / "analyses_sklearn.py"
            peer = seconds([sys.executable, script, kind, data / name, barrier, x, *descriptors], limit)
            print(f"; {name} {ours:.2f} s, peer {'over ' if peer >= limit else ''}{peer:.2f} s", end="", flush=True)
        print()


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:] or list(KINDS))
