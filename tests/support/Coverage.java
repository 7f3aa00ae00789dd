import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Objects;

/** How much of a real library's header was bound. */
final class Coverage {
  private Coverage() {}

  /** Functions, methods and constructors. A repeat, such as a const twin, shares a Java method. */
  static void assertNearlyAllMethodsAreBound(int leastExpected) {
    List<String> bound = Report.callables("bound");
    long declared = bound.size() + Report.callables("skipped").size();
    long repeats = bound.stream().filter(reason -> reason.startsWith("it repeats")).count();
    System.out.printf(
        "%d declared, %d bound, %d of them repeats%n", declared, bound.size(), repeats);
    assertTrue(bound.size() >= leastExpected && bound.size() >= 0.95 * declared,
        bound.size() + " of " + declared);
  }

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
