package org.grnbench.report;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.apache.commons.math3.stat.regression.SimpleRegression;
import org.grnbench.report.Chart.Dot;

/**
 * The law y = c x^b, fitted by least squares to log y against log x. Fixed costs flatten the small
 * sizes, so only the largest few are used.
 */
final class PowerLaw {
  static final int FEWEST_SIZES = 3;
  static final int MOST_SIZES = 4;

  private final SimpleRegression line = new SimpleRegression();
  private final List<Dot> points;

  private PowerLaw(List<Dot> points) {
    this.points = points;
    points.forEach(point -> line.addData(Math.log(point.x()), Math.log(point.y())));
  }

  /** Fits points of distinct sizes, unless too few of them are positive to give an interval. */
  static Optional<PowerLaw> fit(List<Dot> measured) {
    List<Dot> largest =
        measured.stream()
            .filter(point -> point.x() > 0 && point.y() > 0)
            .sorted(Comparator.comparingDouble(Dot::x).reversed())
            .limit(MOST_SIZES)
            .toList();
    return largest.size() < FEWEST_SIZES ? Optional.empty() : Optional.of(new PowerLaw(largest));
  }

  Dot smallest() {
    return points.get(points.size() - 1);
  }

  Dot largest() {
    return points.get(0);
  }

  Interval exponent() {
    return Interval.student(line.getSlope(), line.getSlopeStdErr(), points.size() - 2);
  }

  /** Says whether the fit rises. A cost that seems to fall is noise, and not to be continued. */
  boolean grows() {
    return line.getSlope() > 0;
  }

  /** Returns the prediction interval of one new measurement, were the law to hold that far. */
  Interval at(double x) {
    // variance = s^2 (1 + 1/n + (u - mean u)^2 / Suu), where u = log x
    double mean = points.stream().mapToDouble(point -> Math.log(point.x())).average().orElseThrow();
    double distance = Math.log(x) - mean;
    double spread = 1 + 1.0 / points.size() + distance * distance / line.getXSumSquares();
    double error = Math.sqrt(line.getMeanSquareError() * spread);
    return Interval.student(line.predict(Math.log(x)), error, points.size() - 2).exp();
  }
}
