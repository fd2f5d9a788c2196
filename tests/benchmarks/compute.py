"""Measures `barrierlab compute`.

usage: compute.py example|rdb7|snar DATA_FOLDER WORK_FOLDER    (an empty WORK_FOLDER gives true timings)

example: against the frozen copy in tests/fixtures, which another program computed. Needs the toolchain's tblite.
rdb7:    200 random reactions against their CCSD(T) barriers.
snar:    the GPR's error with computed descriptors.
"""

import csv
import ctypes
import json
import os
import random
import statistics
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("BARRIERLAB", str(ROOT / "build" / "bin" / "barrierlab"))
KCAL, BOHR = 627.5094740631, 0.529177210544
Frame = list[list[str]]


def rows_of(path: Path) -> list[dict[str, str]]:
    with open(path, newline="", encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


def compute(table: Path, work: Path, *options: str | Path) -> list[dict[str, str]]:
    """The rows that have a reaction energy."""
    before = os.times()
    subprocess.run([PROGRAM, "compute", table, "--work", work, "-o", work / "out.csv", *options], check=True)
    after, rows = os.times(), rows_of(work / "out.csv")
    cpu = after.children_user + after.children_system - before.children_user - before.children_system
    results = [json.loads(line.split("\t")[1]) for path in work.glob("*.xtb-results") for line in path.open()]
    gradients = sum(result.get("gradients", 0) for result in results) / len(rows)
    print(f"{after.elapsed - before.elapsed:.0f} s; {cpu / len(rows):.2f} CPU s a reaction; ", end="")
    print(f"{gradients:.0f} gradients a reaction in calculations that succeeded")
    return [row for row in rows if row["reaction_energy"]]


def saddles_in(path: Path) -> dict[str, Frame]:
    lines, frames = iter(path.read_text().splitlines()), {}
    for count in lines:
        name, role = next(lines).split()
        frames[name[3:], role] = [next(lines).split() for _ in range(int(count))]
    return {name: frame for (name, role), frame in frames.items() if role == "role=ts"}


def energy_of(frame: Frame) -> float:
    """One GFN2-xTB calculation of a neutral C/H/O molecule, in kcal/mol."""
    cache = Path(os.environ.get("BARRIERLAB_CACHE", Path.home() / ".cache" / "barrierlab"))
    tblite = ctypes.CDLL(str(cache / "env" / "lib" / "libtblite.so"))

    def new(what: str, *arguments: object) -> ctypes.c_void_p:
        function = getattr(tblite, "tblite_new_" + what)
        function.restype = ctypes.c_void_p
        return ctypes.c_void_p(function(*arguments))

    elements = (ctypes.c_int * len(frame))(*({"H": 1, "C": 6, "O": 8}[atom[0]] for atom in frame))
    positions = (ctypes.c_double * (3 * len(frame)))(*(float(value) / BOHR for atom in frame for value in atom[1:]))
    error, context, result, energy = new("error"), new("context"), new("result"), ctypes.c_double()
    structure = new("structure", error, len(frame), elements, positions, None, None, None, None)
    tblite.tblite_set_context_verbosity(context, 0)
    tblite.tblite_get_singlepoint(context, structure, new("gfn2_calculator", context, structure, None), result)
    tblite.tblite_get_result_energy(error, result, ctypes.byref(energy))
    return energy.value * KCAL


def example(work: Path) -> None:
    rows = compute(ROOT / "packaging" / "example" / "reactions.csv", work, "--xyz", work / "out.xyz")
    barriers = {row["id"]: float(row["barrier"]) for row in rows if row["barrier"]}
    ours, theirs = saddles_in(work / "out.xyz"), saddles_in(ROOT / "tests" / "fixtures" / "example.xyz")
    stored = rows_of(ROOT / "tests" / "fixtures" / "example.csv")
    low = near = explained = 0
    for row in (row for row in stored if row["id"] in barriers):
        above = energy_of(ours[row["id"]]) - energy_of(theirs[row["id"]])
        gap = barriers[row["id"]] - float(row["barrier (kcal/mol)"])
        low += above <= 1
        near += above <= 1 and abs(gap) <= 1
        explained += above <= 1 and abs(gap) > 1 and above - gap < 1 and (above < 0 or gap > 0)
    print(f"Of {len(stored)} stored: {low} saddles at most 1 kcal/mol higher; of those, {near} barriers within 1,")
    print(f"and {explained} more that a lower conformer of the saddle or of the reactants explains")


def rdb7(data: Path, work: Path) -> None:
    header, *lines = (data / "rdb7.csv").read_text().splitlines()
    (work / "in.csv").write_text("\n".join([header, *random.Random(0).sample(lines, 200)]))
    rows = compute(work / "in.csv", work)
    for name, ours, theirs in [
        ("barriers", "barrier", "ea"),
        ("energies", "computed_reaction_energy", "reaction_energy"),
    ]:
        x, y = zip(*((float(row[ours]), float(row[theirs])) for row in rows if row[ours]), strict=True)
        error = statistics.mean(abs(a - b) for a, b in zip(x, y, strict=True))
        print(f"{len(x)} {name}: r = {statistics.correlation(x, y):.2f}, MAE {error:.1f} kcal/mol")


def snar(data: Path, work: Path) -> None:
    compute(data / "snar.csv", work, "--what", "descriptors", "--solvent", "methanol")
    for features in ["fragments+descriptors", "descriptors"]:
        for energy, descriptors in [("dft_barrier", ""), ("none", ""), ("none", "ours"), ("dft_barrier", "ours")]:
            inputs = "pc_*" + (",reaction_energy,reactant:*" if descriptors else "")
            command = [PROGRAM, "compare", str(work / "out.csv"), "--barrier", "exp_barrier", "--energy", energy]
            command += ["--descriptors", inputs, "--features", features, "--models", "gpr", "--json", "--folds"]
            runs = [
                subprocess.run([*command, folds], check=True, capture_output=True)
                for folds in ["fold", "reaction_fold"]
            ]
            errors = [round(json.loads(run.stdout)["models"][1]["mae"], 2) for run in runs]
            print(f"{features}; x axis {energy}; {inputs}: MAE {errors}")


if __name__ == "__main__":
    os.environ["OMP_NUM_THREADS"] = "1"
    which, folder, scratch = sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3])
    scratch.mkdir(exist_ok=True)
    example(scratch) if which == "example" else {"rdb7": rdb7, "snar": snar}[which](folder, scratch)
