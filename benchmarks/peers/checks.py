"""Measures of error, applied alike to grnbench's answers and the peers'."""

import numpy as np
from scipy import linalg
from sklearn.linear_model import lasso_path


def unit_columns(values):
    centred = values - values.mean(axis=0)
    return centred / np.linalg.norm(centred, axis=0)


def correlation(values):
    unit = unit_columns(values)
    return unit.T @ unit


def glasso_breach(s, precision, penalty):
    """The largest breach of the optimality conditions, with W the true inverse of the answer.

    W - S must be the penalty times the sign where the precision is not zero, and within the
    penalty elsewhere.
    """
    omega = (precision + precision.T).toarray() / 2
    try:
        gap = linalg.inv(omega, assume_a="pos") - s
    except (linalg.LinAlgError, ValueError):
        return np.inf
    return np.where(omega != 0, abs(gap - penalty * np.sign(omega)), abs(gap) - penalty).max()


def exact_neighbourhoods(values, penalty):
    """Every gene's lasso on the others, to a duality gap of 1e-13, as the mean of both directions.

    Each is solved on a working set, which grows until no other gene breaches its condition.
    """
    z = np.asfortranarray(unit_columns(values) * np.sqrt(len(values)))
    s = correlation(values)
    beta = np.zeros_like(s)
    for gene, row in enumerate(beta):
        working = np.zeros(len(s), bool)
        while True:
            breaches = (abs(s[gene] - row[working] @ s[working]) > penalty) & ~working
            breaches[gene] = False
            if not breaches.any():
                break
            working |= breaches
            fit = lasso_path(z[:, working], z[:, gene], alphas=[penalty], tol=1e-13, max_iter=10**6)
            row[working] = fit[1][:, 0]
    return (beta + beta.T) / 2


def exact_partial_correlations(values):
    """The shrinkage estimate of Schaefer and Strimmer (2005), straight from its definition."""
    n, genes = values.shape
    z = unit_columns(values) * np.sqrt(n - 1)
    pairs = np.triu_indices(genes, 1)
    means = (z.T @ z / n)[pairs]
    squares = ((z * z).T @ (z * z) / n)[pairs]
    share = np.clip((squares - means**2).sum() / ((n - 1) * (means**2).sum()), 0, 1)
    return partial_correlations(
        linalg.inv((1 - share) * correlation(values) + share * np.eye(genes))
    )


def partial_correlations(precision):
    """Returns them above the diagonal, with zeros elsewhere."""
    scale = np.sqrt(np.diag(precision))
    return np.triu(-precision / np.outer(scale, scale), 1)


def f_measure(found, truth):
    """Compares two sets of edges."""
    return 2 * len(found & truth) / (len(found) + len(truth))
