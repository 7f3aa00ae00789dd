import static kept.Kept.*;

import java.util.Arrays;
import kept.*;

class Check {
  public static void main(String[] args) throws Exception {
    assert most() == Integer.MAX_VALUE : "preinclude";
    assert rest("abc").equals("bc") : "resultForms";
    int[] value = {1};
    bump(value);
    assert value[0] == 2 : "outArrays";
    assert Kept.class.getMethod("run", Hook_IntPointer.class) != null : "callbackForms";
    assert draw(null, 2) == 6 : "nullDefaults";
    assert count(new Dot(4)) == 4 : "vectorElements";
    assert Packet.KEY == 1 : "structConstants";
    assert Kept.class.getMethod("flags_of", Message.class) != null : "typedefClasses";
    assert Arrays.stream(Box.class.getConstructors())
        .noneMatch(made -> Arrays.equals(made.getParameterTypes(), new Class<?>[] {int.class}))
        : "constructorKeys";
    assert END() == 258 : "macroMethods";
    assert total() == 5 : "macroNames";
    assert is_odd(3) : "macroTypes";
  }
}
