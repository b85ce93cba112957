# The graphical lasso of R's glasso package.
# Usage: Rscript glasso.R EXPRESSION.csv NETWORK.tsv RHO
args <- commandArgs(trailingOnly = TRUE)
x <- as.matrix(read.csv(args[1], check.names = FALSE, encoding = "UTF-8"))
x <- x[, apply(x, 2, sd) > 0, drop = FALSE]

precision <- glasso::glasso(cor(x), rho = as.numeric(args[3]))$wi
partial <- -cov2cor((precision + t(precision)) / 2)

pairs <- which(upper.tri(partial) & partial != 0, arr.ind = TRUE)
edges <- data.frame(
  source = colnames(x)[pairs[, 1]],
  target = colnames(x)[pairs[, 2]],
  score = abs(partial[pairs])
)
write.table(edges, args[2], sep = "\t", row.names = FALSE, qmethod = "double")
