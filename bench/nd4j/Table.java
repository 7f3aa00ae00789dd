import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;

/** Prints Markdown, ready for the docs. */
final class Table {
  private Table() {}

  static void printHeader(String subject, List<String> columns) {
    System.out.println();
    printRow(subject, columns);
    System.out.println("|---|"
        + "-:|".repeat(columns.size()));
  }

  static void printRow(String name, List<String> cells) {
    System.out.println("| " + name + " | " + String.join(" | ", cells) + " |");
  }

  /** To three significant digits. */
  static String microseconds(double seconds) {
    BigDecimal rounded = new BigDecimal(seconds * 1e6, new MathContext(3));
    return String.format("%,." + Math.max(rounded.scale(), 0) + "f", rounded);
  }

  static String decimal(double value) {
    return String.format("%.2f", value);
  }
}
