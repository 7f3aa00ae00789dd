import org.junit.jupiter.api.Test;

class UnclosedMemoryTest {
  @Test
  void memoryThatOnlyCppKnowsOfStaysBounded() {
    Forgetful.assertBounded("images", 2 << 10);
  }

  @Test
  void memoryBehindUnclosedNioBuffersStaysBounded() {
    Forgetful.assertBounded("nio buffers", 2 << 10);
  }
}
