package org.grnbench.bench;

/**
 * One line of a profile.
 *
 * @param place a method, such as {@code Gram.of}, or "garbage collection"
 * @param share its part of the whole, from 0 to 1
 */
public record Hotspot(Profiler profiler, Resource resource, String place, double share) {
  /** What is being spent. */
  public enum Resource {
    TIME,
    ALLOCATION
  }
}
