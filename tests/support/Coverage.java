import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Objects;

/** How much of a real library's header was bound. */
final class Coverage {
  private Coverage() {}

  static void assertNearlyAllLinkableFunctionsAreBound(int leastExpected) {
    List<String> outcomes = Report.functionOutcomes();
    long bound = outcomes.stream().filter(Objects::isNull).count();
    long absent =
        outcomes.stream().filter("the linked libraries do not define it" ::equals).count();
    long linkable = outcomes.size() - absent;
    System.out.printf("%d declared, %d linkable, %d bound%n", outcomes.size(), linkable, bound);
    assertTrue(bound >= leastExpected && bound >= 0.98 * linkable, bound + " of " + linkable);
  }
}
