# What an R user runs to get from a CSV file to an edge file: cold.R IN OUT LAMBDA THR

args <- commandArgs(trailingOnly = TRUE)
genes <- scan(args[1], "", sep = ",", nlines = 1, quiet = TRUE)
x <- matrix(scan(args[1], sep = ",", skip = 1, quiet = TRUE), nrow = length(genes))
x <- x - rowMeans(x)
s <- tcrossprod(x / sqrt(rowSums(x^2)))
omega <- glassoFast::glassoFast(s, as.numeric(args[3]), thr = as.numeric(args[4]))$wi

at <- which(omega != 0, arr.ind = TRUE)
at <- at[at[, 1] < at[, 2], , drop = FALSE]
weight <- -omega[at] / sqrt(diag(omega)[at[, 1]] * diag(omega)[at[, 2]])
edges <- data.frame(source = genes[at[, 1]], target = genes[at[, 2]], weight)
write.table(edges[order(-abs(weight)), ], args[2], sep = "\t", quote = FALSE, row.names = FALSE)
