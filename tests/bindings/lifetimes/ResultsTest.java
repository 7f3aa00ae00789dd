import static lifetimes.Lifetimes.*;
import static org.junit.jupiter.api.Assertions.*;

import java.lang.ref.Reference;
import java.util.List;
import java.util.function.Function;
import org.infobind.BytePointer;
import org.infobind.Pointer;
import org.junit.jupiter.api.Test;

class ResultsTest extends Counted {
  private static Cursor opened(Db db) {
    Cursor cursor = new Cursor((Pointer) null);
    db.openCursor(cursor);
    return cursor;
  }

  private static Cursor filled(Db db) {
    Cursor cursor = new Cursor();
    db.fillIn(cursor);
    return cursor;
  }

  private static Cursor filledUnique(Db db) {
    Cursor cursor = new Cursor((Pointer) null);
    db.fillUnique(cursor);
    return cursor;
  }

  @Test
  void aResultKeepsTheReceiverThatItMayPointInto() {
    List<Function<Db, Cursor>> ways = List.of(Db::cursor, Db::byValue, Db::newCursor,
        ResultsTest::opened, ResultsTest::filled, ResultsTest::filledUnique);
    for (Function<Db, Cursor> way : ways) {
      Cursor cursor = way.apply(new Db());
      assertLive(1, cursor);
      assertEquals(42, cursor.first(), "way " + ways.indexOf(way));
      cursor.close();
      assertLive(0, cursor);
    }
  }

  @Test
  void soDoABorrowedOutParameterAndAPlainStruct() {
    Res found = new Res((Pointer) null);
    new Db().find(found);
    Row row = new Db().row();
    assertLive(2, found, row);
    assertEquals(42, row.res().value());
  }

  @Test
  void aResultThatCannotPointPinsNothing() {
    assertLive(0, new Db().sum(), new Db().detached());
  }

  @Test
  void rulesAndLifetimeboundTieAResult() {
    assertLive(3, new Db().ticket(), new Db().bound(), Db.ticketFor(new Res(1)));
  }

  @Test
  void aChainOfResultsStaysBounded() {
    State state = new State();
    Ping ping = new Ping();
    for (int i = 0; i < 5000; i++) {
      state = state.step();
      state.setRes(new Res(i));
      ping = ping.pong().ping();
    }
    collectDownTo(30);
    assertTrue(live() <= 30, live() + " are alive");
    Reference.reachabilityFence(List.of(state, ping));
  }

  @Test
  void aCallbacksResultLastsForEachThread() {
    try (Supplier supplier = new Supplier() {
      @Override
      public Res call() {
        return new Res(5);
      }
    }; Task collect = new Collecting()) {
      assertEquals(5, supplied_twice(supplier, collect));
    }
  }

  @Test
  void aViewThatAnOverrideReturnsLasts() {
    try (Namer namer = new Namer() {
      @Override
      public BytePointer name() {
        return new BytePointer("a name");
      }
    }; Task collect = new Collecting()) {
      assertEquals("a name", name_after(namer, collect).getString());
    }
  }

  private static final class Collecting extends Task {
    @Override
    public void call() {
      Garbage.collect();
    }
  }
}
