import static org.junit.jupiter.api.Assertions.*;

import java.net.URL;
import java.net.URLClassLoader;
import java.util.function.Supplier;
import org.infobind.BytePointer;
import org.infobind.Pointer;
import org.junit.jupiter.api.Test;
import safety.Safety;

class ClassLoaderTest {
  /** Calls, is called back, and catches an exception. */
  public static final class Application implements Supplier<String> {
    @Override
    public String get() {
      try (Safety.text_fn length = new Safety.text_fn() {
        @Override
        public int call(BytePointer text) {
          return text.getString().length();
        }
      }; Safety.Whole whole = new Safety.Whole()) {
        Safety.refuse(whole.outlasts(0) + " " + Safety.tell_function(length, 2));
        return "nothing was thrown";
      } catch (RuntimeException e) {
        return e.getMessage();
      }
    }
  }

  private static URL sourceOf(Class<?> type) {
    return type.getProtectionDomain().getCodeSource().getLocation();
  }

  private static void runTwo(ClassLoader parent, URL... sources) throws Exception {
    try (URLClassLoader first = new URLClassLoader(sources, parent);
        URLClassLoader second = new URLClassLoader(sources, parent)) {
      for (ClassLoader loader : new ClassLoader[] {first, second, first}) {
        Class<?> type = loader.loadClass(Application.class.getName());
        assertSame(loader, loader.loadClass(Safety.class.getName()).getClassLoader());
        assertEquals("true 24", ((Supplier<?>) type.getConstructor().newInstance()).get());
      }
    }
  }

  @Test
  void eachLoaderMayHaveItsOwnRuntime() throws Exception {
    runTwo(null, sourceOf(Application.class), sourceOf(Safety.class), sourceOf(Pointer.class));
  }

  @Test
  void loadersMayShareOneRuntime() throws Exception {
    URL[] runtime = {sourceOf(Pointer.class)};
    try (URLClassLoader shared = new URLClassLoader(runtime, null)) {
      runTwo(shared, sourceOf(Application.class), sourceOf(Safety.class));
    }
  }
}
