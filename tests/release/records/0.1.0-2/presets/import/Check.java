import static org.example.shapes.global.shapes.*;

import org.example.Units;
import org.example.shapes.global.shapes;

class Check {
  public static void main(String[] args) {
    assert area(square(3)) == 9 : "javaNames";
    assert sides() == 4 : "define";
    assert perimeter(square(5)) == 20 : "a hand-written native";
    assert square(1).describe().equals("one of 3") : "base";
    Units.Length side = square(2).side();
    assert side.metres() == 2 : "inherit";
    assert SHAPES_NAME.getString().equals("shapes") : "cppTypes";
    assert absolute(-7) == 7 && doubledThroughC(4) == 8 : "a hand-written function pointer";
    for (var method : shapes.class.getMethods()) {
      assert !method.getName().startsWith("shapes_") : "skip";
    }
  }
}
