package org.grnbench.study.suite;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.grnbench.simulate.Generator;
import org.grnbench.simulate.Generators;

/** Reads the {@code data} of a suite's experiments. */
final class DataReader {
  DataReader(Path base, Optional<Path> dataFolder) {}

  List<Source> read(List<Value> entries, List<String> notes) {
    List<Grid> grids =
        entries.stream()
            .map(
                e ->
                    Grid.of(
                        e,
                        e.get("generator").as(Generators::named),
                        List.of("generator", "label", "hubs"),
                        List.of()))
            .toList();
    List<Source> sources = new ArrayList<>();
    for (Grid.Labelled each : Grid.labelled(grids)) {
      Generator generator = Generators.named(each.grid().name());
      int hubs = each.grid().entry().get(Simulated.HUBS);
      each.choices()
          .forEach(
              c ->
                  sources.add(
                      each.grid()
                          .entry()
                          .locate(
                              () ->
                                  Simulated.source(
                                      c, generator, generator.settings(c.settings()), hubs))));
    }
    return sources;
  }

  List<String> warnings() {
    return List.of();
  }
}
