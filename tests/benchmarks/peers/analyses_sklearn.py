"""The papers' analyses as a chemist would script them, with RDKit, scikit-learn, SciPy and umap-learn.

usage: analyses_sklearn.py KIND FILE BARRIER X [DESCRIPTOR...]    (five folds; Morgan differences of radius 3)
"""

import csv
import importlib
import sys
from collections import Counter, defaultdict
from collections.abc import Callable
from typing import Any

import numpy as np
from rdkit import Chem
from rdkit.Chem import rdFingerprintGenerator, rdPartialCharges
from scipy.cluster import hierarchy
from scipy.stats import spearmanr
from sklearn import ensemble, linear_model, model_selection
from sklearn.compose import TransformedTargetRegressor
from sklearn.cross_decomposition import PLSRegression
from sklearn.decomposition import PCA
from sklearn.gaussian_process import GaussianProcessRegressor, kernels
from sklearn.inspection import permutation_importance
from sklearn.kernel_ridge import KernelRidge
from sklearn.neighbors import KNeighborsRegressor
from sklearn.neural_network import MLPRegressor
from sklearn.preprocessing import StandardScaler, scale
from sklearn.svm import SVR

FOLDS = model_selection.KFold(5, shuffle=True, random_state=0)
MAE = "neg_mean_absolute_error"
MODELS: dict[str, Any] = {
    "lssvm": model_selection.GridSearchCV(
        KernelRidge(kernel="rbf"), {"alpha": np.logspace(-4, 0, 5), "gamma": np.logspace(-3, -0.5, 5)}, cv=3
    ),
    "nn": MLPRegressor(hidden_layer_sizes=(64, 64), early_stopping=True, learning_rate_init=0.005),
    "knn": KNeighborsRegressor(2),
    "linear": linear_model.LinearRegression(),
    "ard": linear_model.ARDRegression(),
    "forest": ensemble.RandomForestRegressor(),
    "svm": model_selection.GridSearchCV(SVR(), {"C": [1, 3, 10]}, cv=4),
    "gpr": GaussianProcessRegressor(kernels.ConstantKernel() * kernels.Matern(5, nu=1.5) + kernels.WhiteKernel(0.03)),
}


class Table:
    def __init__(self, path: str, barrier: str, *inputs: str) -> None:
        with open(path, newline="") as file:
            rows = list(csv.DictReader(file))
        self.smiles = [row["rxn_smiles"].split(">>") for row in rows]
        self.sides = [[Chem.MolFromSmiles(side) for side in pair] for pair in self.smiles]
        self.y = np.array([float(row[barrier]) for row in rows])
        self.numbers = scale([[float(row[name]) for name in inputs] for row in rows])

    def morgan(self, most: int = 400) -> np.ndarray:
        generator = rdFingerprintGenerator.GetMorganGenerator(radius=3)
        changes = []
        for before, after in self.sides:
            change = generator.GetSparseCountFingerprint(after).GetNonzeroElements()
            for bit, count in generator.GetSparseCountFingerprint(before).GetNonzeroElements().items():
                change[bit] = change.get(bit, 0) - count
            changes.append({bit: count for bit, count in change.items() if count})
        bits = [bit for bit, _ in Counter(bit for change in changes for bit in change).most_common(most)]
        counts = np.array([[change.get(bit, 0) for bit in bits] for change in changes])
        return np.column_stack([self.numbers, counts[:, counts.std(axis=0) > 0]])

    def bonds(self) -> list[list[list[list[Any]]]]:
        """For each reaction the bonds formed and those broken, each as its two atoms in the reactants."""
        found = []
        for before, after in self.sides:
            atoms = {atom.GetAtomMapNum(): atom for atom in before.GetAtoms()}
            old, new = (
                {frozenset((b.GetBeginAtom().GetAtomMapNum(), b.GetEndAtom().GetAtomMapNum())) for b in m.GetBonds()}
                for m in (before, after)
            )
            found.append([[[atoms[end] for end in bond] for bond in some] for some in (new - old, old - new)])
        return found

    def pooled(self) -> dict[str, Any]:
        charges = defaultdict(list)
        for before, _ in self.sides:
            rdPartialCharges.ComputeGasteigerCharges(before)
            for atom in before.GetAtoms():
                charges[type_of(atom)].append(atom.GetDoubleProp("_GasteigerCharge"))
        means = {kind: np.mean(values) for kind, values in charges.items()}
        noise = dict(zip(means, np.random.default_rng(0).normal(size=len(means)), strict=True))
        labels: dict[str, Callable[[Any], list[Any]]] = {
            "graphical": lambda atom: list(type_of(atom)),
            "charge": lambda atom: [atom.GetDoubleProp("_GasteigerCharge")],
            "type-charge": lambda atom: [means[type_of(atom)]],
            "random": lambda atom: [noise[type_of(atom)]],
            "one-hot": lambda atom: [type_of(atom) == kind for kind in means],
        }
        sets, bonds = {}, self.bonds()
        for name, label in labels.items():
            none = [[0] * 2 * len(label(self.sides[0][0].GetAtomWithIdx(0)))]
            ends = [[[np.ravel(sorted(map(label, b))) for b in some] or none for some in both] for both in bonds]
            x = np.array([np.ravel([[np.min(some, 0), np.max(some, 0)] for some in both]) for both in ends], float)
            sets[name] = np.column_stack([self.numbers[:, 0], x if name == "one-hot" else scale(x)])
        return sets


def type_of(atom: Chem.Atom) -> tuple[int, int]:
    return atom.GetAtomicNum(), atom.GetTotalDegree()


def scaled(name: str) -> TransformedTargetRegressor:
    return TransformedTargetRegressor(MODELS[name], transformer=StandardScaler())


def validate(names: str, x: np.ndarray, y: np.ndarray) -> None:
    for name in names.split():
        error = np.abs(model_selection.cross_val_predict(scaled(name), x, y, cv=FOLDS, n_jobs=-1) - y).mean()
        print(f"{name}: MAE {error:.2f}", flush=True)


def importance(x: np.ndarray, y: np.ndarray) -> None:
    distances = 1 - np.abs(spearmanr(x).statistic)
    tree = hierarchy.linkage(distances[np.triu_indices_from(distances, 1)], "average")
    x = x[:, np.unique(hierarchy.fcluster(tree, 0.3, "distance"), return_index=True)[1]]
    print(np.diag(np.linalg.pinv(np.corrcoef(x.T))).max())
    random = np.random.default_rng(0)
    for _ in range(10):
        drawn = random.permutation(np.unique(random.integers(len(y), size=len(y))))
        rest = np.setdiff1d(np.arange(len(y)), drawn)[:200]
        forest = ensemble.RandomForestRegressor(n_jobs=-1).fit(x[drawn[:2000]], y[drawn[:2000]]).set_params(n_jobs=1)
        print(permutation_importance(forest, x[rest], y[rest], scoring=MAE, n_repeats=1).importances_mean.max())


def applicability(x: np.ndarray, y: np.ndarray) -> None:
    for training, held_out in FOLDS.split(x):
        deviations = MODELS["gpr"].fit(x[training], scale(y[training])).predict(x[held_out], return_std=True)[1]
        pls = PLSRegression(2, scale=False).fit(x[training], y[training])
        distances = np.linalg.norm(x[held_out] - pls.inverse_transform(pls.transform(x[held_out])), axis=1)
        print(spearmanr(deviations, distances).statistic)


def main(kind: str, table: Table) -> None:
    y = table.y
    if kind == "feature-sets":
        for x in table.pooled().values():
            validate("lssvm nn knn", x, y)
    elif kind == "lines-and-machines":
        validate("lssvm nn", table.pooled()["one-hot"], y)
    elif kind == "ranking":
        validate("linear ard forest svm gpr", table.morgan(), y)
    elif kind == "learning-curves":
        x, sizes = table.morgan(), [0.04, 0.08, 0.15, 0.3, 0.55, 1.0]
        folds = list(FOLDS.split(x))[: int(np.ceil(5000 / len(y)))]
        for name in ["forest", "svm", "gpr"]:
            print(model_selection.learning_curve(scaled(name), x, y, train_sizes=sizes, cv=folds, n_jobs=-1)[2])
    elif kind == "importance":
        importance(table.morgan(120), y)
    elif kind == "applicability":
        applicability(table.morgan(), y)
    elif kind == "pca":
        print(PCA(2).fit_transform(table.morgan()))
    elif kind == "umap":
        scores = PLSRegression(5, scale=False).fit_transform(table.morgan(), y)[0]
        print(importlib.import_module("umap").UMAP().fit_transform(scores))
    else:
        print(np.histogram(y), Counter(str([[sorted(map(type_of, b)) for b in s] for s in r]) for r in table.bonds()))
        for before, _ in table.sides:
            for atom in before.GetAtoms():
                atom.SetAtomMapNum(0)
        print(Counter(part for sides in table.sides for part in Chem.MolToSmiles(sides[0]).split(".")).most_common(10))


if __name__ == "__main__":
    main(sys.argv[1], Table(*sys.argv[2:]))
