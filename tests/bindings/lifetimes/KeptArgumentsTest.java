import static lifetimes.Lifetimes.*;
import static org.junit.jupiter.api.Assertions.*;

import org.infobind.BytePointer;
import org.infobind.Pointer;
import org.junit.jupiter.api.Test;

class KeptArgumentsTest extends Counted {
  @Test
  void aMethodOfAnyNameKeepsWhatItsReceiverPointsTo() {
    Holder holder = new Holder();
    holder.aim(new Res(1));
    for (int i = 0; i < 1000; i++) holder.measure(new Res(2));
    assertLive(1, holder);
    assertEquals(1, holder.read());
    holder.aim(new Res(3));
    assertLive(1, holder);
  }

  @Test
  void aSetterKeepsOneArgumentForEachIndex() {
    Material material = new Material();
    for (int i = 0; i < 100; i++) {
      material.setTexture(i % 4, new Res(i));
      material.setNamed("name" + i % 2, new Res(i));
    }
    assertLive(6, material);
    assertEquals(96, material.fixed(0));
    assertEquals(98, material.named("name0"));
  }

  @Test
  void aContainerOfPointersKeepsEachButNotWhatIsLookedUp() {
    Subject subject = new Subject();
    for (int i = 0; i < 5; i++) subject.watch(new Res(i));
    for (int i = 0; i < 100; i++) subject.contains(new Res(0));
    assertLive(6, subject);
    assertEquals(10, subject.sum());
  }

  @Test
  void hiddenMembersKeepTheLatest() {
    Hidden hidden = new Hidden();
    for (int i = 0; i < 100; i++) hidden.use(new Res(i));
    hidden.label("first");
    length("OTHER");
    assertLive(1, hidden);
    assertEquals(99, hidden.read());
    assertEquals("first", hidden.text().getString());
  }

  @Test
  void copiesOfStringsAndArraysLastAndDoNotPileUp() {
    Logger logger = new Logger();
    Garbage.collect();
    long before = Pointer.totalCount();
    for (int i = 0; i < 1000; i++) {
      logger.setName("a" + i);
      logger.setHost("b" + i);
      logger.remember("c" + i);
      logger.weigh(new float[] {0, i});
      logger.log("OTHER");
    }
    Garbage.collect();
    assertTrue(Pointer.totalCount() - before < 10);
    assertEquals("a999b999c999", logger.all().getString());
    assertEquals(999, logger.weight(1));
  }

  @Test
  void aResultKeepsTheCopyThatItPointsInto() {
    Logger logger = new Logger();
    logger.setName("first");
    BytePointer name = logger.name();
    logger.setName("second");
    logger.close();
    Garbage.collect();
    assertEquals("first", name.getString());
  }

  @Test
  void staticFactoriesKeepTheirArguments() {
    Holder holder = Holder.of(new Res(4));
    Logger.named("kept");
    length("OTHER");
    assertLive(1, holder);
    assertEquals(4, holder.read());
  }

  @Test
  void fieldsAndContainersOfViewsKeepTheirText() {
    Shelf shelf = new Shelf().title("title");
    for (int i = 0; i < 3; i++) shelf.words().push_back("word" + i);
    shelf.words().push_back(new BytePointer("last"));
    Garbage.collect();
    assertEquals("title", shelf.title().getString());
    assertEquals("[word0, word1, word2, last]", shelf.words().toString());
  }

  @Test
  void whatIsKeptGoesWithCopiesWhateverTheirAddresses() {
    Shelf shelf = new Shelf();
    for (int i = 0; i < 200; i++) {
      try (Holder holder = new Holder(new Res(i))) {
        shelf.holders().push_back(holder);
      }
    }
    Holder copy = new Holder(shelf.holders().get(7));
    Holder taken = shelf.holders().pop_back();
    assertLive(200, shelf);
    shelf.close();
    Garbage.collect();
    assertEquals(7, copy.read());
    assertEquals(199, taken.read());
    copy.drop();
    taken.drop();
  }

  @Test
  void anElementThatHasMovedKeepsItsOwn() {
    Shelf shelf = new Shelf();
    shelf.holders().resize(2);
    shelf.holders().pop_back();
    shelf.holders().get(0).setRes(new Res(1));
    shelf.holders().insert(shelf.holders().begin(), new Holder());
    shelf.holders().get(0).setRes(new Res(2));
    assertLive(2, shelf);
    assertEquals(1, shelf.holders().get(1).read());
  }

  @Test
  void swappedObjectsKeepWhatTheyGot() {
    Holder first = new Holder(new Res(1));
    Holder last = new Holder(new Res(3));
    Holder middle = new Holder(new Res(2));
    middle.swap(first);
    middle.swap(last);
    first.close();
    middle.close();
    Garbage.collect();
    assertEquals(1, last.read());
  }

  @Test
  void whatIsKeptGoesWithAnObjectThatCppTakes() {
    Owner owner = new Owner();
    owner.take(new Holder(new Res(1)));
    owner.absorb(new Holder(new Res(10)));
    try (Holder shared = new Holder()) {
      owner.share(shared);
      shared.setRes(new Res(100));
    }
    assertLive(3, owner);
    assertEquals(111, owner.read());
    Holder released = owner.release();
    owner.close();
    Garbage.collect();
    assertEquals(1, released.read());
  }

  @Test
  void rulesUndoAndStateWhatIsKept() {
    Summer summer = new Summer();
    for (int i = 0; i < 10; i++) summer.add(new Res(i));
    assertLive(0, summer);

    Ctx ctx = ctx_new();
    for (int i = 0; i < 10; i++) ctx_bind(ctx, i % 3, new Res(i));
    assertLive(3, ctx);

    long before = Pointer.totalCount();
    for (int i = 0; i < 10; i++) enlist("name");
    assertLive(3, ctx);
    assertEquals(before + 10, Pointer.totalCount());
  }
}
