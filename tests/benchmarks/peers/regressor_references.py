"""Prints the values that tests/core/learn/regressors_test.cpp expects, from scikit-learn and NumPy."""

import numpy as np
from numpy.typing import NDArray
from sklearn.ensemble import RandomForestRegressor
from sklearn.linear_model import ARDRegression, LinearRegression
from sklearn.metrics import euclidean_distances
from sklearn.neighbors import KNeighborsRegressor
from sklearn.neural_network import MLPRegressor
from sklearn.preprocessing import PolynomialFeatures

Array = NDArray[np.float64]


def table(first: int, rows: int, columns: int) -> tuple[Array, Array]:
    """Three numbers and then sparse counts; the same as formulaTable() in the test."""
    row, column = np.ogrid[first : first + rows, :columns]
    wave = np.sin((row + 1.0) * (row + column + 2) * (column + 1))
    x = np.where(column < 3, 1.5 * wave, 1.0 * (wave > 0.9) + (wave > 0.98))
    noise = 0.2 * np.sin(7.3 * row[:, 0] ** 2)
    return x, 0.6 * x[:, 0] + 0.4 * x[:, 1] * x[:, 2] + 0.5 * x[:, 3] + noise


def least_squares_svm(x: Array, y: Array, queries: Array, width: float, ridge: float) -> Array:
    """Suykens' linear system, with the width in median squared distances."""
    rows = len(y)
    distances = euclidean_distances(x, squared=True)
    apart = np.sort(distances[np.triu_indices(rows, 1)])
    width *= apart[len(apart) // 2]
    system = np.ones((rows + 1, rows + 1))
    system[0, 0] = 0
    system[1:, 1:] = np.exp(-distances / width) + ridge * np.eye(rows)
    solution = np.linalg.solve(system, np.append(0, y))
    return np.asarray(solution[0] + np.exp(-euclidean_distances(queries, x, squared=True) / width) @ solution[1:])


def show(name: str, values: Array) -> None:
    print(f"{name}: {{{', '.join(f'{value:.7f}' for value in values)}}}")


def main() -> None:
    x, y = table(0, 200, 6)
    queries, _ = table(1000, 4, 6)
    show("LS-SVM", least_squares_svm(x, y, queries, width=16, ridge=0.001))
    show("neighbours", KNeighborsRegressor(2).fit(x, y).predict(queries))
    show("linear", LinearRegression().fit(x, y).predict(queries))
    show("ARD", ARDRegression().fit(x, y).predict(queries))
    expand = PolynomialFeatures(include_bias=False).fit_transform
    show("second-order ARD", ARDRegression().fit(expand(x), y).predict(expand(queries)))
    show("forest", RandomForestRegressor(3000, random_state=0).fit(x, y).predict(queries))

    tests, truth = table(1000, 500, 6)
    networks = [MLPRegressor(hidden_layer_sizes=(64, 64), max_iter=1000, random_state=seed) for seed in range(5)]
    forests = [RandomForestRegressor(random_state=seed) for seed in range(5)]
    for name, models in ("network", networks), ("forest", forests):
        errors = [np.sqrt(np.mean((model.fit(x, y).predict(tests) - truth) ** 2)) for model in models]
        print(f"{name} RMSE: {np.mean(errors):.3f}, deviation between seeds {np.std(errors):.3f}")

    x, y = table(0, 30, 80)
    queries, _ = table(1000, 4, 80)
    show("wide neighbours", KNeighborsRegressor(2).fit(x, y).predict(queries))
    show("wide linear", LinearRegression().fit(x, y).predict(queries))
    show("wide ARD", ARDRegression().fit(x, y).predict(queries))


if __name__ == "__main__":
    main()
