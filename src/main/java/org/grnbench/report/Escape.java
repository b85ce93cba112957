package org.grnbench.report;

import java.util.stream.Collectors;

/** Keeps a user's text as text, on one line, in the formats that a table is written in. */
final class Escape {
  /** The letters α to ω, which pdfLaTeX does not read. */
  private static final String[] GREEK =
      ("\\alpha \\beta \\gamma \\delta \\epsilon \\zeta \\eta \\theta \\iota \\kappa \\lambda \\mu \\nu "
              + "\\xi o \\pi \\rho \\varsigma \\sigma \\tau \\upsilon \\phi \\chi \\psi \\omega")
          .split(" ", -1);

  private Escape() {}

  /** Spells out this package's own signs, which a terminal's character set may lack. */
  static String terminal(String text) {
    return text.replace("µs", "us").replace("±", "+/-").replace("×", "x");
  }

  static String markdown(String text) {
    return oneLine(text).replaceAll("[\\\\`*_\\[\\]<>|&~$]", "\\\\$0");
  }

  static String latex(String text) {
    return oneLine(text).codePoints().mapToObj(Escape::latex).collect(Collectors.joining());
  }

  private static String latex(int character) {
    String plain = Character.toString(character);
    return switch (character) {
      case '&', '%', '$', '#', '_', '{', '}' -> "\\" + plain;
      case '[', ']', '*' -> "{" + plain + "}"; // at the start of a row, \\ would read them
      case '<', '>', '|' -> "$" + plain + "$";
      case '\\' -> "\\textbackslash{}";
      case '~' -> "\\textasciitilde{}";
      case '^' -> "\\textasciicircum{}";
      case '"' -> "\\texttt{\"}";
      case 'µ' -> "$\\mu$";
      case '±' -> "$\\pm$";
      case '×' -> "$\\times$";
      case '≤' -> "$\\le$";
      case '≥' -> "$\\ge$";
      default -> character >= 'α' && character <= 'ω' ? "$" + GREEK[character - 'α'] + "$" : plain;
    };
  }

  private static String oneLine(String text) {
    return text.replaceAll("\\p{Cc}+", " ");
  }
}
