import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.util.function.IntUnaryOperator;

/** Calls through java.lang.foreign, written by hand. */
final class Contender {
  private interface Call {
    int apply(int i) throws Throwable;
  }

  static {
    System.loadLibrary("bench_counter");
  }

  private static final MethodHandle ADD = find("add", JAVA_INT, JAVA_INT, JAVA_INT);

  /** Apart, so that a first call links one function only. */
  private static final class Rest {
    static final MethodHandle NEW = find("counter_new", ADDRESS);
    static final MethodHandle DELETE = link("counter_delete", FunctionDescriptor.ofVoid(ADDRESS));
    static final MethodHandle PLUS = find("counter_plus", JAVA_INT, ADDRESS, JAVA_INT);
    static final MethodHandle SUM =
        find("first_sum", JAVA_FLOAT, ADDRESS, ADDRESS, ADDRESS, JAVA_INT);
    static final MethodHandle LETTER = find("first_letter", JAVA_INT, ADDRESS);
    static final MethodHandle COPIED = find("first_copied", JAVA_FLOAT, ADDRESS);
    static final MethodHandle PINNED = link(
        "first_pinned", FunctionDescriptor.of(JAVA_FLOAT, ADDRESS), Linker.Option.critical(true));
    static final MethodHandle ORIGIN = find("origin", ADDRESS);
    static final MethodHandle APPLY = find("apply", JAVA_INT, ADDRESS, JAVA_INT);
  }

  private static volatile MemorySegment counter;
  private static volatile MemorySegment elements;
  private static volatile MemorySegment step;
  private static MemorySegment result;

  private Contender() {}

  private static MethodHandle find(String name, MemoryLayout returns, MemoryLayout... takes) {
    return link(name, FunctionDescriptor.of(returns, takes));
  }

  private static MethodHandle link(String name, FunctionDescriptor type, Linker.Option... options) {
    MemorySegment function = SymbolLookup.loaderLookup().find(name).orElseThrow();
    return Linker.nativeLinker().downcallHandle(function, type, options);
  }

  static int add(int a, int b) {
    try {
      return (int) ADD.invokeExact(a, b);
    } catch (Throwable e) {
      throw new AssertionError(e);
    }
  }

  static IntUnaryOperator call(Case what) {
    prepare();
    float[] array = what.array();
    Call call = switch (what) {
      case ADD -> i -> add(i, 1);
      case METHOD -> i -> (int) Rest.PLUS.invokeExact(counter, i);
      case THREE_POINTERS ->
        i -> (int) (float) Rest.SUM.invokeExact(elements, elements, elements, 1);
      case STRING -> i -> firstLetter();
      case FIELD -> Contender::setAndGet;
      case ELEMENT -> Contender::putAndGet;
      case INDEXER, OVERRIDE -> null;
      case CREATE_AND_CLOSE -> Contender::createAndClose;
      case RETURNED_POINTER -> i -> returnedPointer();
      case CALLBACK -> i -> (int) Rest.APPLY.invokeExact(step, i);
      case COPIED_ARRAY -> i -> firstCopied(array);
      case PINNED_SHORT_ARRAY, PINNED_LONG_ARRAY -> i -> firstPinned(array);
    };
    return call == null ? null : unchecked(call);
  }

  private static IntUnaryOperator unchecked(Call call) {
    return i -> {
      try {
        return call.apply(i);
      } catch (Throwable e) {
        throw new AssertionError(e);
      }
    };
  }

  private static void prepare() {
    elements = Arena.global().allocate(JAVA_INT, Case.ELEMENTS);
    FunctionDescriptor type = FunctionDescriptor.of(JAVA_INT, JAVA_INT);
    try {
      counter = (MemorySegment) Rest.NEW.invokeExact();
      MethodHandle target =
          MethodHandles.lookup().findStatic(Contender.class, "step", type.toMethodType());
      step = Linker.nativeLinker().upcallStub(target, type, Arena.global());
    } catch (Throwable e) {
      throw new AssertionError(e);
    }
  }

  private static int step(int value) {
    return value + 1;
  }

  private static int firstLetter() throws Throwable {
    try (Arena arena = Arena.ofConfined()) {
      return (int) Rest.LETTER.invokeExact(arena.allocateFrom(Case.TEXT));
    }
  }

  private static int firstCopied(float[] array) throws Throwable {
    try (Arena arena = Arena.ofConfined()) {
      return (int) (float) Rest.COPIED.invokeExact(arena.allocateFrom(JAVA_FLOAT, array));
    }
  }

  private static int firstPinned(float[] array) throws Throwable {
    return (int) (float) Rest.PINNED.invokeExact(MemorySegment.ofArray(array));
  }

  private static int setAndGet(int i) {
    elements.set(JAVA_INT, 0, i);
    return elements.get(JAVA_INT, 0);
  }

  private static int putAndGet(int i) {
    elements.setAtIndex(JAVA_INT, Case.slot(i), i);
    return elements.getAtIndex(JAVA_INT, Case.slot(i / 2));
  }

  private static int createAndClose(int i) throws Throwable {
    Rest.DELETE.invokeExact((MemorySegment) Rest.NEW.invokeExact());
    return i;
  }

  private static int returnedPointer() throws Throwable {
    result = (MemorySegment) Rest.ORIGIN.invokeExact();
    return result.address() == 0 ? 0 : 1;
  }
}
