import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import org.infobind.BytePointer;
import org.infobind.IntPointer;
import safety.Safety;

/** A program that closes nothing. It prints the most memory that the process held, in MB. */
final class Forgetful {
  private static final int MEGABYTE = 1 << 20;
  /** The heap, the JVM itself, and 256 MB of garbage with room for the collector's delay. */
  private static final long MOST_MEGABYTES = 1024;

  private Forgetful() {}

  static void assertBounded(String kind, int count) {
    assumeFalse(Jvm.isSanitized(), "the sanitizer replaces malloc");
    String output = Jvm.run(Forgetful.class, "-Xmx256m", kind, String.valueOf(count));
    System.out.println(count + " unclosed " + kind + " peaked at " + output + " MB");
    long megabytes = Long.parseLong(output);
    assertTrue(megabytes > 0 && megabytes < MOST_MEGABYTES, output + " MB");
  }

  public static void main(String[] args) {
    for (int i = Integer.parseInt(args[1]); i > 0; i--) {
      switch (args[0]) {
        case "pointers" -> new IntPointer(4L);
        case "objects" -> new Safety.Image(16);
        case "buffers" -> new BytePointer((long) MEGABYTE).fill(1);
        case "nio buffers" -> new BytePointer((long) MEGABYTE).fill(1).asByteBuffer();
        case "images" -> new Safety.Image(MEGABYTE);
        default -> throw new IllegalArgumentException(args[0]);
      }
    }
    System.out.print(Safety.peak_bytes() / MEGABYTE);
  }
}
