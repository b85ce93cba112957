package org.grnbench;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  /** Each package may use only those before it. */
  private static final List<String> LAYERS =
      List.of(
          "job",
          "linalg",
          "model",
          "param",
          "score",
          "io",
          "simulate",
          "infer",
          "bench",
          "study",
          "report",
          "cli");

  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("org.grnbench");

  @Test
  void packagesDependOnlyOnEarlierOnes() {
    for (int layer = 0; layer + 1 < LAYERS.size(); layer++) {
      noClasses()
          .that()
          .resideInAnyPackage(packages(LAYERS.subList(0, layer + 1)))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(packages(List.of(LAYERS.get(layer + 1))))
          .check(PRODUCT);
    }
  }

  @Test
  void theLibraryNeedsNoOptionalDependency() {
    String[] library = packages(List.of("job", "linalg", "model", "param", "score", "infer"));
    classes()
        .that()
        .resideInAnyPackage(library)
        .should()
        .onlyDependOnClassesThat(
            resideInAnyPackage(library)
                .or(
                    resideInAnyPackage(
                        "",
                        "java..",
                        "jdk.incubator.vector",
                        "org.jspecify..",
                        "org.ejml..",
                        "org.apache.commons.math3..",
                        "org.apache.commons.rng..",
                        "org.apache.commons.text..")))
        .check(PRODUCT);
  }

  private static String[] packages(List<String> names) {
    return names.stream().map(name -> "org.grnbench." + name + "..").toArray(String[]::new);
  }
}
