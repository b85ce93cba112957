package org.grnbench.io;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** What the name of a column or row says it holds, in any letter case and with any punctuation. */
enum Heading {
  GENE(
      "gene geneid genename genesymbol geneidentifier symbol hugosymbol hgncsymbol probe probeid"
          + " probeset probesetid idref entrez entrezid entrezgene entrezgeneid ensembl ensemblid"
          + " ensemblgeneid transcript transcriptid feature featureid protein proteinid orf locus"
          + " locustag trackingid targetid"),
  SAMPLE(
      "sample sampleid samplename cell cellid cellname barcode patient patientid subject subjectid"
          + " array chip observation obs"),
  /** Labels that could be those of genes or of samples. */
  LABEL("id identifier name label index row rowname unnamed0 date timestamp"),
  TIME(
      "time timepoint timestep pseudotime hour minute day timeh timehr timehour timemin timeminute"
          + " timesec timed timeday"),
  SERIES(
      "series seriesid experiment replicate repeat trajectory condition treatment perturbation"
          + " perturbationlevel deletedgene overexpressedgene"),
  ANNOTATION(
      "description chr chrom chromosome start end strand length genelength effectivelength biotype"
          + " batch group"),
  TOTAL(
      "total grandtotal sum mean average nofeature ambiguous toolowaqual notaligned"
          + " alignmentnotunique"),
  OTHER("");

  private static final Map<String, Heading> BY_WORD = new HashMap<>();

  static {
    for (Heading heading : values()) {
      for (String word : heading.words.split(" ", -1)) {
        if (heading != OTHER) {
          BY_WORD.put(word, heading);
          BY_WORD.put(word + "s", heading);
        }
      }
    }
  }

  private final String words;

  Heading(String words) {
    this.words = words;
  }

  static Heading of(String name) {
    return BY_WORD.getOrDefault(word(name), OTHER);
  }

  /** Returns the lower-case letters and digits of a name, up to a unit in brackets. */
  static String word(String name) {
    StringBuilder word = new StringBuilder();
    for (int i = 0; i < name.length() && "([".indexOf(name.charAt(i)) < 0; i++) {
      if (Character.isLetterOrDigit(name.charAt(i))) {
        word.append(name.charAt(i));
      }
    }
    return word.toString().toLowerCase(Locale.ROOT);
  }

  boolean isLabel() {
    return this == GENE || this == SAMPLE || this == LABEL;
  }
}
