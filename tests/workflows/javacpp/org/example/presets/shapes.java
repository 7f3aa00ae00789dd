package org.example.presets;

import java.util.List;
import org.bytedeco.javacpp.ClassProperties;
import org.bytedeco.javacpp.FunctionPointer;
import org.bytedeco.javacpp.LoadEnabled;
import org.bytedeco.javacpp.Loader;
import org.bytedeco.javacpp.Pointer;
import org.bytedeco.javacpp.annotation.*;
import org.bytedeco.javacpp.tools.*;
import org.example.shapes.Square;

@Properties(inherit = units.class, target = "org.example.shapes",
    global = "org.example.shapes.global.shapes",
    value =
    {
      @Platform(include = shapes.HEADER, define = "SIDES 4", compiler = {"cpp14", "fastfpu"},
          resource = "data")
      ,
          @Platform(not = "linux", link = "shapes_gui"),
          @Platform(value = "windows", link = "shapes32"),
          @Platform(pattern = "windows-.*64", link = "shapes64"),
          @Platform(extension = "-gpu", link = "shapes_gpu")
    })
public class shapes implements InfoMapper, LoadEnabled {
  static {
    Loader.checkVersion("org.example", "shapes");
  }

  static final String HEADER = "shapes.h";
  private static final List<String> INTERNAL = List.of("reset", "dump");

  private static int made = 0, spare = 1;

  @Override
  public void init(ClassProperties properties) {
    if (properties.getProperty("platform").startsWith("macosx")) {
      properties.get("platform.preload").add("graphics");
    }
  }

  @Override
  public void map(InfoMap infoMap) {
    for (String name : INTERNAL) infoMap.put(new Info("shapes_" + name).skip());
    infoMap.put(new Info("square_t").pointerTypes("Square").base("AbstractSquare"))
        .put(new Info("shapes_area", "shapes_sides").javaNames("surface", "sides"))
        .putFirst(new Info("shapes_area").javaNames("area"))
        .put(new Info("SHAPES_NAME").cppTypes("const char*"))
        .put(new Info("SHAPES_API").cppTypes().annotations());
  }

  /** Makes a square, whose class does not exist before the import. */
  public static Square square(int metres) {
    made++;
    Square square = new Square();
    square.side().metres(metres);
    return square;
  }

  public static int squaresMade() {
    return made;
  }

  public static native @Name("SHAPES_PERIMETER") int perimeter(@Const Square square);

  public static class IntFunction extends FunctionPointer {
    static {
      Loader.load();
    }

    public IntFunction(Pointer p) {
      super(p);
    }

    protected IntFunction() {
      allocate();
    }

    private native void allocate();

    public native int call(int x);

    public native Pointer get();

    public native IntFunction put(Pointer address);
  }

  public static int absolute(int x) {
    return new IntFunction().put(Loader.addressof("abs")).call(x);
  }

  public static int doubledThroughC(int x) {
    IntFunction twice = new IntFunction() {
      @Override
      public int call(int y) {
        return 2 * y;
      }
    };
    return new IntFunction(twice.get()).call(x);
  }

  public static native @Platform("windows") int consoleWidth();
}
