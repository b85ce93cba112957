# The peers that run in R, each from the data in `x` to its finished estimate.
# rsession.py sends one expression a line and reads one line back; matrices go through a file.

exchange <- commandArgs(trailingOnly = TRUE)[1]

# Centres each gene and scales it to length 1, so that crossprod() is the correlation matrix.
unit_columns <- function(x) {
  centred <- x - rep(colMeans(x), each = nrow(x))
  centred * rep(1 / sqrt(colSums(centred^2)), each = nrow(x))
}

# OpenBLAS forms this several times faster than cor() does.
correlation <- function(x) crossprod(unit_columns(x))

glassofast_path <- function(x, lambdas, thr) {
  s <- correlation(x)
  fit <- glassoFast::glassoFast(s, lambdas[1], thr = thr)
  precisions <- list(fit$wi)
  for (lambda in lambdas[-1]) {
    fit <- glassoFast::glassoFast(
      s, lambda,
      thr = thr, start = "warm", w.init = fit$w, wi.init = fit$wi
    )
    precisions <- c(precisions, list(fit$wi))
  }
  precisions
}

huge_path <- function(x, lambdas) {
  huge::huge.glasso(correlation(x), lambda = lambdas, verbose = FALSE)$icov
}

huge_neighbourhoods <- function(x, lambda) {
  huge::huge.mb(correlation(x), lambda = lambda, verbose = FALSE)$beta
}

glmnet_neighbourhoods <- function(x, lambda, thresh) {
  z <- unit_columns(x) * sqrt(nrow(x))
  regress <- function(gene) {
    fit <- glmnet::glmnet(
      z, z[, gene],
      lambda = lambda, exclude = gene, standardize = FALSE, intercept = FALSE,
      control = list(thresh = thresh)
    )
    as.vector(fit$beta)
  }
  list(vapply(seq_len(ncol(z)), regress, numeric(ncol(z))))
}

genenet <- function(x) {
  pcor <- corpcor::pcor.shrink(x, verbose = FALSE)
  GeneNet::network.test.edges(pcor, plot = FALSE, verbose = FALSE)
}

# Returns the upper triangles of GeneNet's partial correlations and p-values.
genenet_matrices <- function(edges) {
  lapply(edges[c("pcor", "pval")], function(values) {
    upper <- matrix(0, ncol(x), ncol(x))
    upper[cbind(edges$node1, edges$node2)] <- values
    upper
  })
}

stock_returns <- function() {
  data("stockdata", package = "huge", envir = environment())
  diff(log(stockdata$data))
}

load_x <- function(samples, genes) {
  x <<- matrix(readBin(exchange, "double", samples * genes), samples)
  "loaded"
}

send <- function(values) {
  values <- as.matrix(values)
  at <- which(values != 0, arr.ind = TRUE)
  writeBin(c(at - 1, values[at]), exchange)
  dim(values)
}

version_of <- function(package) {
  suppressMessages(loadNamespace(package))
  format(packageVersion(package))
}

# Evaluates `call` into `answer`, and returns its seconds, or Inf once they pass the limit.
timed <- function(call, limit) {
  start <- Sys.time()
  elapsed <- function() as.numeric(Sys.time() - start, units = "secs")
  on.exit(setTimeLimit())
  tryCatch(
    {
      setTimeLimit(elapsed = limit)
      answer <<- call
      elapsed()
    },
    error = function(e) if (elapsed() >= 0.9 * limit) Inf else stop(e)
  )
}

requests <- file("stdin", "r")
while (length(line <- readLines(requests, 1)) > 0) {
  sink(nullfile()) # some packages print whatever they are told
  reply <- eval(str2lang(line))
  sink()
  cat(reply, "\n")
  flush(stdout())
}
