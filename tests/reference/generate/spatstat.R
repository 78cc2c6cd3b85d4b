# Writes tests/reference/spatstat.json. Run it from the project's root: Rscript tests/reference/generate/spatstat.R
# It reads spatstat's own copies of the bundled patterns, and the two cases with holes and pieces from tests/reference.
suppressMessages(library(spatstat))

numbers <- function(values) paste0("[", paste(sprintf("%.12g", values), collapse = ","), "]")
object <- function(fields, gap = "") {
  paste0("{", gap, paste0('"', names(fields), '":', unlist(fields), collapse = paste0(",", gap)), gap, "}")
}
number <- function(value) sprintf("%.12g", value)

# Rounded coordinates put many pairs at round distances. An irrational step keeps them off the bin edges.
radii <- function(X, steps = 16) {
  seq(0, min(sidelengths(Frame(X))) / 4 * sqrt(0.9) * pi / 3.1, length.out = steps + 1)
}

read_case <- function(name) {
  path <- file.path("tests/reference/cases", name)
  text <- gsub("\\s", "", paste(readLines(paste0(path, ".window.geojson"), warn = FALSE), collapse = ""))
  rings <- regmatches(text, gregexpr("\\[(\\[[-0-9.e]+,[-0-9.e]+\\],?)+\\]", text))[[1]]
  rings <- lapply(rings, function(ring) {
    xy <- matrix(as.numeric(regmatches(ring, gregexpr("[-0-9.e]+", ring))[[1]]), 2)
    ring <- list(x = head(xy[1, ], -1), y = head(xy[2, ], -1))
    if (spatstat.utils::Area.xypolygon(ring) < 0) lapply(ring, rev) else ring
  })
  outer <- owin(poly = rings[[1]])
  rings[-1] <- lapply(rings[-1], function(ring) if (inside.owin(ring$x[1], ring$y[1], outer)) lapply(ring, rev) else ring)
  table <- read.csv(paste0(path, ".csv"))
  ppp(table$x, table$y, window = owin(poly = rings))
}

# The mean of the Kaplan-Meier distribution, as in clarkevans(correction = "cdf") but with no binning.
kaplan_meier_mean <- function(X) {
  d <- nndist(X)
  b <- bdist.points(X)
  fit <- survival::survfit(survival::Surv(pmin(d, b), d <= b) ~ 1)
  weighted.mean(fit$time, -diff(c(1, fit$surv)))
}

describe <- function(X, pair = NULL) {
  r <- radii(X)
  near <- seq(0, sqrt(area(X) / npoints(X)) * pi / 3, length.out = 17)
  U <- unmark(X)
  counts <- as.vector(quadratcount(ppp(U$x, U$y, window = Frame(U), check = FALSE), 7, 7))
  p <- counts[counts > 0] / sum(counts)
  fields <- list(
    r = numbers(r),
    L = numbers(Lest(U, r = r, correction = "isotropic", nlarge = Inf)$iso),
    near = numbers(near),
    G = numbers(Gest(U, r = near, correction = "km")$km),
    clarkEvansNaive = number(clarkevans(U, correction = "none")),
    clarkEvansCdf = number(clarkevans(U, correction = "cdf")),
    clarkEvansUnbinned = number(kaplan_meier_mean(U) * 2 * sqrt(intensity(U))),
    quadratEntropy = number(-sum(p * log(p)))
  )
  if (!is.null(pair)) {
    fields$pair <- paste0('["', pair[1], '","', pair[2], '"]')
    fields$crossL <- numbers(Lcross(X, pair[1], pair[2], r = r, correction = "isotropic")$iso)
  }
  object(fields)
}

# A global test in which the other subjects' patterns stand in for the simulations, so that no random numbers enter.
subjects <- Filter(function(X) npoints(X) >= 20, pyramidal$Neurons)
r <- radii(subjects[[1]])
curves <- envelope(subjects[[1]], Lest, r = r, correction = "isotropic", simulate = subjects[-1],
                   nsim = length(subjects) - 1, savefuns = TRUE, verbose = FALSE)
test <- mad.test(curves, use.theo = FALSE, leaveout = 0, verbose = FALSE)
simulated <- as.data.frame(attr(curves, "simfuns"))[-1]
global <- object(list(
  observed = numbers(curves$obs),
  simulated = paste0("[", paste(sapply(simulated, numbers), collapse = ","), "]"),
  deviation = number(test$statistic$mad),
  p = number(test$p.value)
))

# spatstat gives no edge correction to a circle that passes exactly through a corner of the window, as 21 of chorley's
# 368,002 do. Moving the window by a hair avoids that.
Window(chorley) <- shift(Window(chorley), c(1, sqrt(2)) * 1e-7)
patterns <- list(
  cells = describe(cells),
  redwood = describe(redwood),
  swedishpines = describe(swedishpines),
  longleaf = describe(longleaf),
  amacrine = describe(amacrine, c("on", "off")),
  hamster = describe(hamster, c("dividing", "pyknotic")),
  urkiola = describe(urkiola, c("birch", "oak")),
  chorley = describe(chorley, c("larynx", "lung")),
  ring = describe(read_case("ring")),
  islands = describe(read_case("islands"))
)
writeLines(object(list(
  spatstat = paste0('"', packageVersion("spatstat"), '"'),
  patterns = object(patterns, "\n"),
  global = global
), "\n"), "tests/reference/spatstat.json")
