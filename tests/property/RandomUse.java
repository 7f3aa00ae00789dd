import static seeded.Held.*;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.infobind.Pointer;

/** Creates, stores, copies, moves, closes and drops objects. random_lifetimes.py completes it. */
public class RandomUse {
  private static final int ROUNDS = 12;
  private static final int STEPS = 400;
  private static final int MOST_OBJECTS = 40;

  private static final class Held {
    Pointer object;
    /** Something may point to it that Java cannot see, so closing it would be a mistake. */
    boolean mustStayOpen;
  }

  private static final List<Runnable> OPERATIONS = new ArrayList<>();
  private static final List<Held> HELD = new ArrayList<>();
  private static Random random;

  private static void declareOperations() {
    // OPERATIONS
  }

  private static int small() {
    return random.nextInt(3);
  }

  private static Held pick(Class<?> type) {
    List<Held> fitting = HELD.stream().filter(held -> type.isInstance(held.object)).toList();
    return fitting.isEmpty() ? null : fitting.get(random.nextInt(fitting.size()));
  }

  private static void hold(Pointer object) {
    Held held = new Held();
    held.object = object;
    HELD.add(held);
  }

  private static void create(Supplier<Pointer> constructor) {
    OPERATIONS.add(() -> hold(constructor.get()));
  }

  private static <T> void make(Class<T> type, boolean isClosable, Function<T, Pointer> maker) {
    OPERATIONS.add(() -> {
      Held source = pick(type);
      if (source == null) return;
      source.mustStayOpen |= !isClosable;
      hold(maker.apply(type.cast(source.object)));
    });
  }

  private static <H, T> void store(
      Class<H> holderType, Class<T> targetType, boolean isClosable, BiConsumer<H, T> storing) {
    Runnable operation = () -> {
      Held holder = pick(holderType);
      Held target = pick(targetType);
      if (holder == null || target == null) return;
      target.mustStayOpen |= !isClosable;
      storing.accept(holderType.cast(holder.object), targetType.cast(target.object));
    };
    OPERATIONS.addAll(List.of(operation, operation));
  }

  private static void letOneGo() {
    Held held = HELD.remove(random.nextInt(HELD.size()));
    if (!held.mustStayOpen && random.nextBoolean()) held.object.close();
  }

  private static void checkAll() throws ReflectiveOperationException {
    for (Held held : HELD)
      held.object.getClass().getMethod("check", int.class).invoke(held.object, 3);
  }

  private static void collect() throws InterruptedException {
    System.gc();
    Thread.sleep(5);
    Pointer.deallocateReferences();
  }

  private static void playRound() throws Exception {
    for (int step = 0; step < STEPS; step++) {
      OPERATIONS.get(random.nextInt(OPERATIONS.size())).run();
      while (HELD.size() > MOST_OBJECTS || !HELD.isEmpty() && random.nextInt(8) == 0) letOneGo();
      if (random.nextInt(80) == 0) collect();
      if (random.nextInt(10) == 0) checkAll();
    }
    while (!HELD.isEmpty()) letOneGo();
  }

  public static void main(String[] arguments) throws Exception {
    random = new Random(Long.parseLong(arguments[0]));
    declareOperations();
    for (int round = 0; round < ROUNDS; round++) {
      playRound();
      for (int i = 0; i < 200 && (alive() != 0 || Pointer.totalCount() != 0); i++) collect();
      if (alive() != 0 || Pointer.totalCount() != 0) {
        throw new AssertionError(
            alive() + " objects and " + Pointer.totalCount() + " allocations were never freed");
      }
    }
    System.out.println("Seed " + arguments[0] + ": " + ROUNDS * STEPS + " steps passed");
  }
}
