import static org.junit.jupiter.api.Assertions.*;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.infobind.*;
import org.junit.jupiter.api.Test;

@SuppressWarnings("try")
class OwnershipTest {
  private final AtomicInteger frees = new AtomicInteger();

  private static final class Counted extends Pointer {
    Counted(AtomicInteger frees) {
      address = 16;
      deallocator(frees::incrementAndGet);
    }
  }

  @Test
  void aClosedPointerAndItsViewsThrow() {
    IntPointer owner = new IntPointer(2L);
    IntPointer view = owner.getPointer(1);
    owner.close();
    assertTrue(owner.isNull() && view.isNull());
    assertThrows(IllegalStateException.class, owner::get);
    assertThrows(IllegalStateException.class, view::get);
    assertThrows(IllegalStateException.class, owner::asByteBuffer);
  }

  @Test
  void closingFromManyThreadsFreesOnce() {
    for (int i = 0; i < 2000; i++) {
      Counted p = new Counted(frees);
      IntStream.range(0, 4).parallel().forEach(n -> p.close());
    }
    assertEquals(2000, frees.get());
  }

  @Test
  void theCollectorFreesOnlyWhatNoViewReaches() {
    new Counted(frees);
    Pointer cast = new Pointer(new Counted(frees));
    Garbage.collect();
    assertEquals(1, frees.get());
    cast.close();
    assertEquals(2, frees.get());
  }

  @Test
  void referencesAreCounted() {
    Counted p = new Counted(frees).retainReference().retainReference();
    assertEquals(2, p.referenceCount());
    assertFalse(p.releaseReference());
    assertTrue(p.releaseReference());
    assertEquals(-1, p.referenceCount());

    new Counted(frees).deallocate(false);
    Garbage.collect();
    assertEquals(1, frees.get());
  }

  @Test
  void aScopeReleasesWhatWasAllocatedInIt() {
    IntPointer dropped;
    IntPointer retained;
    FloatPointer inOuterScope;
    try (PointerScope outer = new PointerScope()) {
      try (PointerScope inner = new PointerScope(IntPointer.class)) {
        assertSame(inner, PointerScope.getInnerScope());
        dropped = new IntPointer(1L);
        retained = new IntPointer(1L).retainReference();
        inOuterScope = new FloatPointer(1L);
      }
      assertTrue(dropped.isNull());
      assertFalse(inOuterScope.isNull());
    }
    assertTrue(inOuterScope.isNull());
    assertEquals(1, retained.referenceCount());
    assertNull(PointerScope.getInnerScope());
  }

  @Test
  void anExtendedScopeOutlivesOneClose() {
    PointerScope scope = new PointerScope().extend();
    new Counted(frees);
    scope.close();
    assertEquals(0, frees.get());
    scope.close();
    assertEquals(1, frees.get());
  }

  @Test
  void mallocAndFreeAreChecked() {
    Pointer block = Pointer.realloc(Pointer.memset(Pointer.malloc(4), 7, 4), 8);
    assertEquals(7, new BytePointer(block).get(3));
    Pointer.free(block);
    Pointer.free(block);
    assertThrows(IllegalStateException.class, () -> Pointer.memset(block, 0, 1));
    assertThrows(
        IllegalArgumentException.class, () -> Pointer.free(new IntPointer(2L).position(1)));
  }

  @Test
  void unclosedMemoryStaysBounded() {
    Garbage.collect();
    long before = Pointer.totalBytes();
    long peak = 0;
    for (int i = 0; i < 4096; i++) {
      new BytePointer(1L << 20);
      peak = Math.max(peak, Pointer.totalBytes() - before);
    }
    assertTrue(peak < 1L << 30, "peak of " + peak);
    Garbage.collect();
    assertEquals(before, Pointer.totalBytes());
  }
}
