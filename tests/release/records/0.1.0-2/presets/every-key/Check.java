import static kept.Kept.*;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import kept.*;

class Check {
  public static void main(String[] args) throws Exception {
    checkSettings();
    checkWhatIsBound();
    checkNamesAndTypes();
    checkInheritance();
    checkCalls();
  }

  static void checkSettings() throws Exception {
    assert newName() == 1 : "inherit";
    assert Kept.class.getSuperclass() == Helper.class : "helper";
    assert overloads(Kept.class, "not_followed") == 0 : "follow";
    assert level() == 2 : "platforms";
    assert standard() == 202002 : "compiler";
    assert linked() == 6 : "link";
    assert from_package() == 5 : "pkgconfig";
    String loaded = Files.readString(Path.of("/proc/self/maps"));
    assert loaded.contains("libjniown_name.so") : "library";
    assert loaded.contains("libearly.so") : "preload";
  }

  static void checkWhatIsBound() {
    assert overloads(Kept.class, "hidden_detail") == 0 : "match";
    assert overloads(Kept.class, "in_private_lines") == 0 : "linePatterns";
    assert overloads(Kept.class, "expert_only") == 0 : "define";
    assert new AMOUNT_().euros(2).euros() == 2 : "caseless";
    assert new Amount().equals((Object) new Amount()) : "equality";
    assert SIZE == 8 : "cppText";
    assert LARGER(2, 3) == 3 : "cppTypes";
    assert COMPUTED == 7 : "translate";
    assert Sealed.class.getConstructors().length == 1 : "purify";
    assert overloads(Sealed.class, "value") == 1 : "immutable";
    assert overloads(Kept.class, "draw") == 1 : "skipDefaults";
  }

  static void checkNamesAndTypes() throws Exception {
    assert xAxis() == 3 && yAxis() == 4 : "forEach";
    assert Kept.class.getMethod("draw", int.class).isAnnotationPresent(Deprecated.class);
    assert is_set(1L) && !is_set(0L) : "valueTypes and cast";
    assert new Point().setX(4).twice() == 8 : "pointerTypes, beanify and friendly";
    assert favourite() == Color.GREEN : "enumerate";
    assert Kept.class.getMethod("on_instance").getModifiers() == java.lang.reflect.Modifier.PUBLIC;
    assert replaced() == 2 : "javaText";
  }

  static void checkInheritance() {
    assert Point.class.getSuperclass() == Located.class : "base";
    assert new Mixed().mixed() == 11 && !Mixin.class.isAssignableFrom(Mixed.class) : "flatten";
    Shape triangle = new Shape() {
      @Override
      public int sides() {
        return 3;
      }
    };
    assert sides_of(triangle.asShape()) == 3 : "virtualize and upcast";
  }

  static void checkCalls() {
    new_counted().close();
    open_handle().close();
    assert freed() == 11 : "owned and deleter";
    var memory = org.infobind.Pointer.malloc(1);
    discard(memory);
    assert memory.isNull() : "frees";
    remember(new Counted());
    gather(new Counted());
    Counted counted = new Counted();
    try (Mixin receipt = receipt_for(counted)) {
      counted.close();
      System.gc();
      org.infobind.Pointer.deallocateReferences();
      assert freed() == 11 && receipt.mixed() == 11 : "keeps, keepsEach and resultKeeps";
    }
    int[] values = {0};
    overwrite(values);
    assert values[0] == 12 : "critical";
    try {
      refuse();
      assert false : "exception";
    } catch (IndexOutOfBoundsException e) {
      assert e.getMessage().equals("refused") : "exception";
    }
  }

  static long overloads(Class<?> type, String name) {
    return Arrays.stream(type.getMethods()).filter(method -> method.getName().equals(name)).count();
  }
}
