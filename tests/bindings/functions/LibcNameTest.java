import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import fixtures.Functions;
import org.junit.jupiter.api.Test;

class LibcNameTest {
  @Test
  void waitResolvesToTheLinkedLibrary() {
    assumeFalse(Jvm.isSanitized(), "the sanitizer intercepts wait");
    assertEquals(1, Functions._wait(3, 2));
  }
}
