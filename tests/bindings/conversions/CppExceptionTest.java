import static fixtures.Conversions.*;
import static org.junit.jupiter.api.Assertions.*;

import fixtures.Conversions;
import org.infobind.BytePointer;
import org.infobind.CppException;
import org.infobind.PointerScope;
import org.junit.jupiter.api.Test;

class CppExceptionTest {
  @Test
  void theObjectIsFoundAsEachOfItsClasses() {
    CppException worse = assertThrows(CppException.class, Conversions::throw_worse);
    assertEquals("worse", worse.getMessage());
    assertEquals(11, worse.thrown(Worse.class).length());
    assertEquals(12, worse.thrown(Failure.class).line());
    assertEquals(5, worse.thrown(Named.class).id());
    assertNull(worse.thrown(Code.class));
    assertNull(worse.thrown(BytePointer.class));
  }

  @Test
  void structsPointersAndInstancesAreFound() {
    assertEquals(
        3, assertThrows(CppException.class, () -> throw_code()).thrown(Code.class).number());
    assertEquals(
        8, assertThrows(CppException.class, () -> throw_pointer()).thrown(Code.class).number());
    CppException point = assertThrows(CppException.class, () -> throw_point());
    assertEquals(2, point.thrown(Point.class).y());
    assertNull(point.thrown(Point2f.class));
  }

  @Test
  void theObjectOutlivesAScopeAndTheExceptionButNotItsLastUser() {
    Failure failure;
    try (PointerScope scope = new PointerScope()) {
      assertNotNull(scope);
      failure = assertThrows(CppException.class, () -> throw_worse()).thrown(Failure.class);
    }
    Garbage.collect();
    assertEquals(1, Failure.live());
    assertEquals(12, failure.line());
    failure = null;
    Garbage.collect();
    assertEquals(0, Failure.live());
  }

  @Test
  void underAnExceptionRuleItIsTheCause() {
    Throwable cause = assertThrows(IllegalStateException.class, () -> throw_mapped()).getCause();
    assertEquals(4, ((CppException) cause).thrown(Mapped.class).detail());
  }
}
