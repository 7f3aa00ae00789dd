import static org.junit.jupiter.api.Assertions.*;
import static safety.Safety.*;

import org.infobind.BytePointer;
import org.junit.jupiter.api.Test;

class CallbackLoadTest {
  private static final int CALLS = 1_000_000;

  /** Its heap holds a fraction of the strings, so a reference to each would exhaust it. */
  static final class Chatty {
    public static void main(String[] args) {
      Listener listener = new Listener() {
        @Override
        public BytePointer reply(String text) {
          return new BytePointer(text + "!");
        }
      };
      text_fn length = new text_fn() {
        @Override
        public int call(BytePointer text) {
          return text.getString().length();
        }
      };
      long before = malloc_bytes();
      assertEquals(101L * CALLS, tell(listener, CALLS));
      assertEquals(12L * CALLS, tell_function(length, CALLS));
      Garbage.collect();
      long growth = malloc_bytes() - before;
      assertTrue(growth < 30L * CALLS, growth + " native bytes were left");
    }
  }

  @Test
  void theDestructorOfAnExceptionMayCallJava() {
    StringBuilder heard = new StringBuilder();
    try (text_fn farewell = new text_fn() {
      @Override
      public int call(BytePointer text) {
        return heard.append(text.getString()).length();
      }
    }) {
      assertEquals("refused",
          assertThrows(RuntimeException.class, () -> refuse_and_call(farewell)).getMessage());
    }
    assertEquals("farewell", heard.toString());
  }

  @Test
  void aMillionStringCallbacksLeakNothing() {
    assertEquals("", Jvm.run(Chatty.class, "-Xmx32m"));
  }
}
