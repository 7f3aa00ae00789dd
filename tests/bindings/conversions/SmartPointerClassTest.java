import static fixtures.Conversions.*;
import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class SmartPointerClassTest {
  @AfterEach
  void noDetectorIsLeft() {
    Garbage.collect();
    assertEquals(0, Detector.live());
  }

  @Test
  void itStandsForItsObject() {
    try (Sift sift = Sift.create()) {
      assertEquals(7, sift.features());
      assertEquals(4, sift.level(4).level());
      assertEquals(7, by_reference(sift));
      assertEquals(7, by_shared(sift));
      assertEquals(7, by_smart_pointer(sift));
    }
    assertEquals(7, by_smart_pointer(new Sift()));
    assertEquals(5, Orb.create().id());
    assertEquals(2, Orb.create().asDetector().level());
  }

  @Test
  void itKeepsItsOwnMethods() {
    SiftPtr sift = Sift.create();
    assertFalse(sift.empty());
    assertTrue(sift.access().empty());
    SiftPtr copy = new SiftPtr(sift);
    sift.close();
    assertEquals(7, copy.features());
  }

  @Test
  void aCastReachesTheObject() {
    assertEquals(7, new Sift(any_detector()).features());
    assertEquals(7, new DetectorPtr(Sift.create()).features());
  }

  @Test
  void mistakesThrow() {
    assertThrows(NullPointerException.class, () -> Orb.none().id());
    assertThrows(IllegalArgumentException.class, () -> take(Sift.create()));
    assertThrows(IllegalArgumentException.class, () -> replace(Sift.create()));
  }

  @Test
  void itKeepsAndIsKept() {
    Pipeline pipeline = new Pipeline();
    Sift sift = Sift.create();
    sift.attach(new Image().rows(42));
    pipeline.use(sift);
    sift = null;
    Garbage.collect();
    assertEquals(1, Detector.live());
    assertEquals(7, pipeline.run());
    assertEquals(42, pipeline.first().mask().rows());
  }

  @Test
  void aRuleGivesTheObjectItself() {
    try (Sift sift = Sift.ruled()) {
      assertEquals(Sift.class, sift.getClass());
      assertTrue(sift.empty());
      assertEquals(2, by_ruled(sift));
    }
  }
}
