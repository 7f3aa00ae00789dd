import org.junit.jupiter.api.Test;

class MemoryLongTest {
  @Test
  void tenMillionUnclosedObjectsStayBounded() {
    Forgetful.assertBounded("pointers", 10_000_000);
    Forgetful.assertBounded("objects", 10_000_000);
  }

  @Test
  void twentyUnclosedGigabytesStayBounded() {
    Forgetful.assertBounded("buffers", 20 << 10);
    Forgetful.assertBounded("images", 20 << 10);
  }
}
