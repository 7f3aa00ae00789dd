import java.util.Locale;
import org.example.deep.*;

/** After a build: java -cp 'build/jars/*' Main.java */
public class Main {
  public static void main(String[] args) {
    try (Dive dive = Dives.atSea(30)) {
      System.out.printf(Locale.ROOT, "%.2f %s, %s the limit of %d m%n", Deep.pressure(dive),
          Deep.unit().getString(), Deep.is_allowed(dive) ? "within" : "past", Deep.DEEP_MAX_METRES);
    }
  }
}
