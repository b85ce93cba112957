package org.grnbench.bench;

import com.sun.management.OperatingSystemMXBean;
import com.sun.management.ThreadMXBean;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.util.List;

/**
 * The JVM's counters at one moment.
 *
 * @param workNanos the processor time of Java threads and collections
 * @param compilerNanos the rest of the process's time, which is nearly all the compilers'
 */
record Usage(long nanos, long workNanos, long compilerNanos, long allocatedBytes) {
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
  private static final OperatingSystemMXBean SYSTEM =
      (OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean();
  private static final List<GarbageCollectorMXBean> COLLECTORS =
      ManagementFactory.getGarbageCollectorMXBeans();
  private static final List<MemoryPoolMXBean> POOLS = ManagementFactory.getMemoryPoolMXBeans();

  /** Reads the counters, leaving out what the watchdog allocates. */
  static Usage now(Watchdog watchdog) {
    long work = 0;
    long allocated = 0;
    for (long id : THREADS.getAllThreadIds()) {
      work += Math.max(0, THREADS.getThreadCpuTime(id));
      allocated += id == watchdog.getId() ? 0 : Math.max(0, THREADS.getThreadAllocatedBytes(id));
    }
    for (GarbageCollectorMXBean collector : COLLECTORS) {
      work += collector.getCollectionTime() * 1_000_000;
    }
    return new Usage(System.nanoTime(), work, SYSTEM.getProcessCpuTime() - work, allocated);
  }

  double secondsSince(Usage earlier) {
    return (nanos - earlier.nanos) / 1e9;
  }

  /** Returns the compilers' time since then, as a part of the time in which the code could run. */
  double compilingSince(Usage earlier) {
    long running = Math.min(nanos - earlier.nanos, workNanos - earlier.workNanos);
    return (double) (compilerNanos - earlier.compilerNanos) / running;
  }

  /** Returns the cores that other processes have kept busy since this was last called. */
  static double coresUsedByOthers() {
    return (SYSTEM.getCpuLoad() - SYSTEM.getProcessCpuLoad()) * SYSTEM.getAvailableProcessors();
  }

  /** Collects garbage, and returns the heap that is left in use. {@link #peakHeap} starts anew. */
  static long liveHeap() {
    System.gc();
    for (MemoryPoolMXBean pool : POOLS) {
      pool.resetPeakUsage();
    }
    return peakHeap();
  }

  static long peakHeap() {
    long bytes = 0;
    for (MemoryPoolMXBean pool : POOLS) {
      bytes += pool.getType() == MemoryType.HEAP ? pool.getPeakUsage().getUsed() : 0;
    }
    return bytes;
  }
}
