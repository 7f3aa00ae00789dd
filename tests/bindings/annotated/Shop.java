package shop;

import java.io.IOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.nio.Buffer;
import java.nio.IntBuffer;
import org.infobind.*;
import org.infobind.annotation.*;

@Platform(include = {Shop.HEADER, "<vector>"}, define = "SHOP_LIMIT 40", compiler = "cpp17")
@Namespace("shop")
@SuppressWarnings({"rawtypes", "this-escape", "unchecked"})
public class Shop {
  static final String HEADER = "shop"
      + ".h";

  static {
    Loader.load();
  }

  public static final int LIMIT = limit();

  /** It has the name of a class that generated code needs. */
  static class Glue {}

  @Retention(RetentionPolicy.SOURCE)
  @Const
  @interface Constant {}

  public static class Item extends Pointer {
    public static class Tag extends Pointer {
      public native int code();
      public native Tag code(int code);
    }

    public Item(Pointer p) {
      super(p);
    }
    public Item(int cents) {
      allocate(cents);
    }
    public Item(long count) {
      allocateArray(count);
    }
    public Item(int cents, boolean isShared) {
      share(cents);
    }

    private native void allocate(int cents);
    private native void allocateArray(long count);
    @Allocator
    @SharedPtr
    @Name("std::make_shared<shop::Item>")
    private native void share(int cents);

    public static native int count();
    public native int price();
    public native Item price(int price);
    @Name("name") public native @StdString String label();
    public native void label(String label);
    public native @ByRef Tag tag();
    public native Item tag(Tag tag);
    @MemberGetter @Name({"spares", ".code"}) public native int spareCode(int i);
  }

  @Name("::std::vector<std::vector<int>>")
  public static class Grid extends Pointer {
    public Grid(long rows) {
      allocate(rows);
    }
    private native void allocate(long rows);

    public native long size();
    @Index public native long size(long i);
    @Index public native void resize(long i, long count);
    @Index(function = "at") public native int get(long i, long j);
    public native Grid put(long i, long j, int value);
  }

  @Name("Item*")
  public static class Shelf extends Pointer {
    public Shelf(long count) {
      allocateArray(count);
    }
    private native void allocateArray(long count);

    public native Item get(long i);
    public native Shelf put(long i, Item item);
  }

  public static class Badge extends Pointer {
    @MemberGetter public native int number();
  }

  public static class Clerk extends Badge {
    public Clerk() {
      allocate();
    }
    protected Clerk(Pointer none) {}
    private native void allocate();

    @Virtual public native long charge(long cents);
    @Virtual public native long charge(@Constant @ByRef Item item);
    @Virtual(true)
    public native @StdString String answer(@StdString String question) throws IOException;
  }

  public static class Trainee extends Clerk {
    public Trainee() {
      super(null);
      allocate();
    }
    private native void allocate();
  }

  public static class Before extends FunctionPointer {
    protected Before() {
      allocate();
    }
    private native void allocate();

    public boolean call(int a, int b) {
      return a < b;
    }
  }

  public static class Visitor extends FunctionPointer {
    protected Visitor() {
      allocate();
    }
    private native void allocate();

    public native int apply(IntBuffer number) throws IOException;
  }

  public static class Greeter extends FunctionPointer {
    protected Greeter() {
      allocate();
    }
    private native void allocate();

    public native @StdString String call(@StdString String name);
  }

  public static native int limit();
  public static native int opened();
  public static native void opened(int hour);
  public static native Size combine(Size a, Size b);
  public static native <T extends Item> T same(T item);
  @Name("price_of")
  public static native int priceOr(@Const @ByRef(nullValue = "shop::Item(77)") Item item);
  public static native long owners(@SharedPtr Item item);
  public static native void restock(@UniquePtr Item item);
  public static native void double_all(@StdVector int... numbers);
  public static native @Optional IntPointer half(@Optional IntPointer number);
  public static native @StdWString @AsUtf16 String reversed(@StdWString @AsUtf16 String text);
  public static native @AsUtf16 String rest(@AsUtf16 String text);
  public static native int first_byte(Buffer data);
  @CriticalRegion public static native void fill(int[] numbers, int count);
  public static native void fail();
  @Namespace("::std")
  public static native void sort(IntPointer from, IntPointer to, @ByVal Before order);
  public static native int visit(Visitor visitor) throws IOException;
  public static native @StdString String greet(@ByRef Greeter greeter);
  public static native long checkout(@Constant @ByRef Clerk clerk);
  public static native @StdString String ask(Clerk clerk) throws IOException;
  @Platform(not = {"linux", "windows"}) public static native int elsewhere();
}
