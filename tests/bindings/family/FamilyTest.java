import static org.junit.jupiter.api.Assertions.*;

import family.Shapes;
import family.Shapes.Shape;
import family.paint.Canvas;
import family.paint.global.Paint;
import java.util.List;
import org.junit.jupiter.api.Test;

class FamilyTest {
  @Test
  void aChildUsesItsParentsClasses() {
    Shape triangle = Paint.triangle();
    assertEquals(3, new Canvas().outline(triangle).outline().sides());
    assertEquals(30, Paint.visit(new Shapes.shape_visitor() {
      @Override
      public int call(Shape s) {
        return 10 * s.sides();
      }
    }, triangle));
    assertEquals(Canvas.class, Canvas.On_draw_int.class.getEnclosingClass());
  }

  @Test
  void bothBindingsShareOneCopyOfAPreloadedLibrary() {
    assertEquals(1, Shapes.shapes_count_call());
    assertEquals(2, Paint.paint_count_call());
  }

  @Test
  void aPresetsOwnRuleBeatsAnInheritedOne() {
    assertEquals(2, Paint.version());
    assertEquals(Reflection.set(), Reflection.overloads(Paint.class, "paint_private"));
  }

  @Test
  void onlyTheLibrarysOwnHeadersAreFollowed() {
    assertEquals(5, Paint.brush_width());
    for (String name : List.of("unrelated", "printf", "shapes_count_call")) {
      assertEquals(Reflection.set(), Reflection.overloads(Paint.class, name), name);
    }
  }
}
