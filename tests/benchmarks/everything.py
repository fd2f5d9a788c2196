"""Times every feature, through the command line and the window, at 400, 12,000 and 120,000 reactions.

usage: everything.py RDB7_CSV [SECONDS [SIZE...]]    (needs a display)

Whatever takes longer than SECONDS, 120 by default, is stopped. The small table is the example, and the large one is made by enlarge.py.
"""

import os
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

HERE = Path(__file__).resolve().parent
BIN = HERE.parents[1] / "build" / "bin"
ANALYSES = [
    "feature-sets",
    "lines-and-machines",
    "ranking",
    "learning-curves",
    "importance",
    "applicability",
    "map",
    "summary",
]
COMMANDS = [
    "fit",
    "fit --curves --review --save a.barrierlab",
    "suggest",
    "suggest --auto",
    "compare --models lines",
    "compare",
    *(f"analyse --kind {kind}" for kind in ANALYSES),
    "analyse --kind map --method umap",
    "predict new.csv -o out.csv",
    "figure --kind class -o out.pdf",
    "report --models lines -o out.html",
    "export --what dataset -o out.csv",
    "compute -o out.csv",
]


def time_command(command: str, table: Path, folder: Path, limit: float) -> None:
    name, *options = command.split()
    start = time.perf_counter()
    with subprocess.Popen(
        [BIN / "barrierlab", name, table, *options], cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as process:
        timer = threading.Timer(limit, process.terminate)
        timer.start()
        _, status, usage = os.wait4(process.pid, 0)
        timer.cancel()
    seconds = time.perf_counter() - start
    outcome = f"{seconds:6.2f} s" if status == 0 else f"  over {limit:.0f} s" if seconds >= limit else "  FAILED"
    print(f"{command:44} peak {usage.ru_maxrss / 1024:5.0f} MB  {outcome}", flush=True)


def main(rdb7: Path, limit: float, sizes: list[int]) -> None:
    for size in sizes:
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            table = {400: HERE.parents[1] / "resources" / "example" / "reactions.csv", 12000: rdb7}.get(size)
            if not table:
                table = folder / "large.csv"
                subprocess.run([sys.executable, HERE / "enlarge.py", rdb7, table, str(size)], check=True)
            (folder / "new.csv").write_text("\n".join(table.read_text().splitlines()[:101]))
            print(f"\n{size:,} reactions", flush=True)
            for command in COMMANDS:
                time_command(command, table, folder, limit)
            subprocess.run([BIN / "window_benchmark", table, str(limit)], check=True)


if __name__ == "__main__":
    main(
        Path(sys.argv[1]).resolve(),
        float(sys.argv[2]) if sys.argv[2:] else 120,
        [int(size) for size in sys.argv[3:]] or [400, 12000, 120000],
    )
