"""The graphical lasso of scikit-learn, which leaves the diagonal unpenalised.

Usage: python3 graphical_lasso.py EXPRESSION.csv NETWORK.tsv ALPHA
"""

import csv
import sys

import numpy as np
from sklearn.covariance import graphical_lasso

expression, network, alpha = sys.argv[1:]
with open(expression, newline="", encoding="utf-8") as file:
    genes, *samples = csv.reader(file)
x = np.array(samples, dtype=float)
varies = np.ptp(x, axis=0) > 0
genes = np.array(genes)[varies]

_, precision = graphical_lasso(np.corrcoef(x[:, varies], rowvar=False), float(alpha))
scale = np.sqrt(np.diag(precision))

with open(network, "w", newline="", encoding="utf-8") as file:
    out = csv.writer(file, delimiter="\t", quoting=csv.QUOTE_NONNUMERIC)
    out.writerow(["source", "target", "score"])
    for i, j in np.argwhere(np.triu(precision, 1)):
        out.writerow([genes[i], genes[j], abs(precision[i, j]) / (scale[i] * scale[j])])
