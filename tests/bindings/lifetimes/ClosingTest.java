import static lifetimes.Lifetimes.*;
import static org.junit.jupiter.api.Assertions.*;

import org.infobind.PointerScope;
import org.junit.jupiter.api.Test;

class ClosingTest extends Counted {
  @Test
  void whatAHolderPointsToIsFreedAfterIt() {
    Res res = new Res(42);
    Holder holder = new Holder(res);
    res.close();
    assertThrows(IllegalStateException.class, res::value);
    assertEquals(42, holder.read());
    holder.close();
    assertEquals(42, last_read());
    assertEquals(0, live());
  }

  @Test
  @SuppressWarnings("try")
  void soIsWhatAScopeCloses() {
    Shelf shelf = new Shelf();
    try (PointerScope scope = new PointerScope()) {
      shelf.first(new Res(1));
      shelf.pointers().push_back(new Res(2));
      shelf.holders().push_back(new Holder(new Res(3)));
    }
    assertEquals(3, live());
    assertEquals(3, shelf.holders().get(0).read());
    shelf.first(null);
    shelf.pointers().clear();
    assertEquals(1, live());
    shelf.close();
    assertEquals(0, live());
  }

  @Test
  void whatWasOnlyCopiedOrReadOrLetGoIsFreedAtOnce() {
    Res copied = new Res(1);
    Copier copier = new Copier(copied);
    copied.close();
    assertEquals(1, live());
    copier.close();

    Holder holder = new Holder();
    Subject subject = new Subject();
    try (Res read = new Res(1); Res dropped = new Res(2); Res removed = new Res(3)) {
      holder.measure(read);
      holder.setRes(dropped);
      holder.drop();
      subject.add(removed);
      subject.remove(removed);
    }
    assertEquals(0, live());
    assertLive(0, holder, subject);
  }

  @Test
  void aResultWithADestructorGoesBeforeItsSource() {
    Db db = new Db();
    Transaction transaction = db.begin();
    db.close();
    last_read(0);
    transaction.close();
    assertEquals(42, last_read());
    assertEquals(0, live());
  }

  @Test
  void aViewDelaysNoClose() {
    Db db = new Db();
    Row row = db.row();
    db.close();
    assertEquals(0, live());
    row.close();
  }

  @Test
  void deallocateDoesNotWait() {
    Res res = new Res(1);
    Shelf shelf = new Shelf().first(res);
    res.deallocate();
    assertEquals(0, live());
    shelf.close();
  }

  @Test
  void theCollectorFreesAHolderFirst() {
    for (int i = 0; i < 20; i++) {
      last_read(0);
      new Holder(new Res(7));
      assertLive(0);
      assertEquals(7, last_read());
    }
  }

  private static Ring[] ring(int size) {
    Ring[] all = new Ring[size];
    for (int i = 0; i < size; i++) all[i] = new Ring();
    for (int i = 0; i < size; i++) all[i].next(all[(i + 1) % size]);
    return all;
  }

  @Test
  void aCycleIsFreedWhetherItIsClosedOrDropped() {
    for (Ring ring : ring(3)) ring.close();
    assertEquals(0, live());
    for (Ring ring : ring(20_000)) ring.close();
    assertLive(0);
    ring(20_000);
    assertLive(0);
  }

  @Test
  void aCycleLeavesWhatASharedObjectPointsTo() {
    Owner owner = new Owner();
    Holder holder = new Holder();
    owner.share(holder);
    Res res = new Res(42);
    holder.setRes(res);
    Knot first = new Knot().holder(holder);
    Knot second = new Knot().next(first);
    first.next(second);
    for (var object : java.util.List.of(res, holder, first, second)) object.close();
    assertEquals(1, live());
    owner.close();
    assertLive(0);
  }
}
