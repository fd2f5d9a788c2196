"""Prints the values that tests/core/learn/{reduction,collinearity,winner}_test.cpp expect."""

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import squareform
from scipy.stats import spearmanr
from sklearn.cross_decomposition import PLSRegression
from sklearn.decomposition import PCA
from sklearn.linear_model import LinearRegression


def counts(rows: int, columns: int) -> np.ndarray:
    """The table of tests/core/learn/counts.h."""
    row, column = np.indices((rows, columns))
    return np.floor(2.5 + 1.4 * np.sin((row + 1) * (column + 1) * 0.7) + np.cos(row * (column % 3 + 1)))


def reduction(rows: int, columns: int) -> None:
    x = counts(rows + 1, columns)
    training, y = x[:rows], x[:rows, 0] + np.sin(np.arange(rows))
    pca = PCA(3, svd_solver="full").fit(training)
    print(f"{rows} x {columns}: PCA", pca.transform(x)[1], "explained", pca.explained_variance_ratio_)
    pls = PLSRegression(3, scale=False).fit(training, y)
    scores = pls.transform(x)
    left = ((x - pls.inverse_transform(scores)) ** 2).sum(axis=1) / (columns - 3)
    distances = np.sqrt(left / (left[:rows].sum() / (rows - 3 - 1)))
    print("  new row: PLS", scores[-1] * np.sign(y @ scores[:rows]), "DModX", distances[-1:])


def collinearity() -> None:
    x = counts(40, 6)
    rho = spearmanr(x).statistic
    print("Spearman", rho[0])
    row, column = np.indices((7, 7))
    for distances in (1 - abs(rho), 1.0 + (row * column + row + column) % 3):
        joins = linkage(squareform(distances, checks=False), method="average")
        print(joins[:, :3], "clusters", fcluster(joins, joins[2, 2], criterion="distance"))
    others = [np.delete(x, at, axis=1) for at in range(6)]
    fits = [LinearRegression().fit(rest, y).score(rest, y) for rest, y in zip(others, x.T, strict=True)]
    print("VIF", 1 / (1 - np.array(fits)))


def winner() -> None:
    row = np.arange(120)
    errors = np.array([abs(np.sin(row * (model + 1.3))) * (1 + 0.02 * model) for model in range(4)])
    random = np.random.default_rng(0)
    scores = []
    for _ in range(100_000):
        drawn = np.bincount(random.integers(50, size=50), minlength=50)[row % 50]
        scores.append(errors[np.argmin(errors @ drawn), drawn == 0].mean())
    print("winner", np.mean(scores), np.quantile(scores, [0.025, 0.975]), "uncorrected", errors.mean(axis=1).min())


if __name__ == "__main__":
    np.set_printoptions(precision=10, suppress=True, linewidth=120)
    reduction(300, 8)
    reduction(10, 30)
    collinearity()
    winner()
