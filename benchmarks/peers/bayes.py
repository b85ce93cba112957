"""The Bayesian graphical lasso against Wang's block sampler (2012) on LAPACK.

Effective samples are measured from outside, in the same way for both: the posterior variance of
the partial correlations over the variance of their means, which two runs of D draws reveal.
"""

import time

import numpy as np
from scipy.linalg import blas, lapack

import checks
from product import read_weights
from race import Entry, Job, Outcome

BURN_IN = 80
PEER_DRAWS = 50
PRODUCT_DRAWS = 500

#: Over 26,565 pairs, two right samplers give a root mean square z very near 1.
LARGEST_Z = 1.25


class BlockSampler:
    """Only its Cholesky factorisations are on the clock, so Python's slowness costs it nothing."""

    def __init__(self, values):
        self._samples, genes = values.shape
        self._gram = self._samples * checks.correlation(values)
        self._random = np.random.default_rng(1)
        self._omega = np.eye(genes)
        self._w = np.eye(genes, order="F")
        self.seconds = 0

    def sweep(self):
        """Returns the next draw of the partial correlations."""
        genes = len(self._omega)
        size = np.maximum(abs(self._omega), 1e-10)
        rate = self._random.gamma(0.01 + genes * (genes + 1) / 2) / (1e-6 + size.sum() / 2)
        latent = np.triu(self._random.wald(rate / size, rate**2), 1)
        latent += latent.T + np.eye(genes)
        for i in range(genes):
            self._draw_column(i, self._gram[i, i] + rate, latent[i])
        return checks.partial_correlations(self._omega)

    def _draw_column(self, i, c, latent):
        """Row and column i stay in the matrices, as an identity part that draws nothing."""
        column = self._w[:, i].copy()
        a = blas.dger(-1 / column[i], column, column, a=self._w, overwrite_a=True)
        a[i] = a[:, i] = 0
        q = c * a
        q[np.diag_indices_from(q)] += latent
        start = time.perf_counter()
        lower, _ = lapack.dpotrf(q, lower=True, clean=False, overwrite_a=True)
        self.seconds += time.perf_counter() - start
        y = blas.dtrsv(lower, -self._gram[i], lower=True) + self._random.standard_normal(len(q))
        b = blas.dtrsv(lower, y, lower=True, trans=True)
        b[i] = 0
        g = self._random.gamma(self._samples / 2 + 1) / (c / 2)
        v = a @ b
        self._omega[i] = self._omega[:, i] = b
        self._omega[i, i] = g + b @ v
        v[i] = -1
        self._w = blas.dger(1 / g, v, v, a=a, overwrite_a=True)


def variance_of_mean(first, second):
    return np.mean((first - second) ** 2) / 2


def effective_samples(bench):
    data = bench.samples("231")
    pairs = np.triu_indices(len(data.genes), 1)
    sampler = BlockSampler(data.values)
    draws = np.array([sampler.sweep()[pairs] for _ in range(BURN_IN + 2 * PEER_DRAWS)])[BURN_IN:]
    posterior = draws.var(axis=0, ddof=1).mean()
    peer_noise = variance_of_mean(draws[:PEER_DRAWS].mean(axis=0), draws[PEER_DRAWS:].mean(axis=0))

    settings = {"burn_in": BURN_IN, "draws": PRODUCT_DRAWS}

    def product_mean(seed):
        edges = bench.product.infer(
            data, "bayesian-glasso", "--all-pairs", "--seed", seed, **settings
        )
        return read_weights(edges, data.genes)[pairs]

    first, second = product_mean(1), product_mean(2)
    noise = variance_of_mean(first, second)
    z = np.sqrt(np.mean((first - draws.mean(axis=0)) ** 2) / (noise + peer_noise / 2))

    sweep = bench.product.time(data, "bayesian-glasso", **settings) / (BURN_IN + PRODUCT_DRAWS)
    peer_sweep = sampler.seconds / (BURN_IN + len(draws))
    worth, peer_worth = posterior / noise / PRODUCT_DRAWS, posterior / peer_noise / PEER_DRAWS
    return Outcome(
        data.description,
        Entry("bayesian-glasso", sweep / worth),
        Entry("block sampler, LAPACK's share alone", peer_sweep / peer_worth),
        "",
        "" if z <= LARGEST_Z else "the posterior means differ",
        f"a sweep gives {worth:.2f} effective samples, the peer's {peer_worth:.2f};"
        f" root mean square z between their means {z:.2f}",
    )


JOBS = [
    Job(
        "bayesian-glasso",
        "Bayesian graphical lasso, time for one effective sample",
        {"231": (15, effective_samples)},
    )
]
