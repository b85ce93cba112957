package org.grnbench.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import org.grnbench.model.BadInputException;
import org.grnbench.param.Parameter;
import org.grnbench.param.Settings;

/** A kernel with a variant for each way of going wrong. Each fork adds its process id to a file. */
public final class FaultyKernel implements Kernel {
  static final int DOUBLES = 10_000;
  private static final Parameter<String> PIDS = new Parameter<>("pids", "", "", "", Optional::of);

  @Override
  public String name() {
    return "faulty";
  }

  @Override
  public String summary() {
    return "Goes wrong on request.";
  }

  @Override
  public List<Parameter<?>> parameters() {
    return List.of(PIDS);
  }

  @Override
  public List<String> variants() {
    return List.of("sound", "wrong", "endless", "greedy", "refusing", "throwing", "crashing");
  }

  @Override
  public Trial prepare(String variant, Settings settings, long seed) {
    try {
      Files.writeString(
          Path.of(settings.get(PIDS)),
          ProcessHandle.current().pid() + "\n",
          StandardOpenOption.CREATE,
          StandardOpenOption.APPEND);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new Trial() {
      @Override
      public Object run() {
        return work(variant);
      }

      @Override
      public void verify() {
        if (variant.equals("wrong")) {
          throw new IllegalStateException("2 + 2 gave 5");
        }
      }

      @Override
      public List<TracePoint> trace() {
        return List.of(new TracePoint(1, 0.5), new TracePoint(2, 0.25));
      }
    };
  }

  private static Object work(String variant) {
    switch (variant) {
      case "greedy" -> {
        return new long[Integer.MAX_VALUE];
      }
      case "refusing" -> throw new BadInputException("too few samples");
      case "throwing" -> throw new ArithmeticException("no pivot");
      case "crashing" -> Runtime.getRuntime().halt(7);
      default -> {}
    }
    while (variant.equals("endless")) {
      LockSupport.park();
    }
    return roots();
  }

  private static double[] roots() {
    double[] values = new double[DOUBLES];
    for (int i = 1; i < values.length; i++) {
      values[i] = Math.sqrt(values[i - 1] + i);
    }
    return values;
  }
}
