import static lifetimes.Lifetimes.*;
import static org.junit.jupiter.api.Assertions.*;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.infobind.BytePointer;
import org.infobind.PointerPointer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class AllChecksTest {
  @Test
  void mistakesThrowAndCorrectUseDoesNot() {
    assertEquals("passed", Jvm.run(AllChecksTest.class, "-Dorg.infobind.checks=all"));
  }

  public static void main(String[] arguments) {
    tooLittleRoom();
    closeDuringACall();
    resultsOfWhatWasClosed();
    staleElements();
    staleIterators();
    argumentsOfCallbacks();
    System.out.println("passed");
  }

  private static void refused(String reason, Executable use) {
    String message = assertThrows(IllegalStateException.class, use).getMessage();
    assertTrue(message.contains(reason), message);
  }

  private static void tooLittleRoom() {
    assertThrows(IndexOutOfBoundsException.class, () -> first_of(new Big(new BytePointer(8))));
    assertThrows(IndexOutOfBoundsException.class, () -> uuid(new byte[15]));
    assertThrows(IndexOutOfBoundsException.class, () -> uuid(new BytePointer(16).position(1)));
    assertThrows(IndexOutOfBoundsException.class, () -> planes(new BytePointer()));
    assertThrows(IndexOutOfBoundsException.class, () -> planes(new PointerPointer<>(3)));
    uuid(new byte[16]);
    planes(new PointerPointer<>(4));
    assertEquals(2, new Circle(make_shape()).radius());
  }

  private static void closeDuringACall() {
    Source source = new Source();
    refused("while a native call", () -> source.each(item -> source.close()));
    assertThrows(CompletionException.class,
        () -> source.each(item -> CompletableFuture.runAsync(source::close).join()));
    source.close();
    assertTrue(source.isNull());
  }

  private static void resultsOfWhatWasClosed() {
    Db db = new Db();
    Res front = db.front();
    Row row = db.row();
    assertEquals(42, front.value());
    db.close();
    refused("was closed", front::value);
    refused("was closed", row::res);

    Owner owner = new Owner();
    owner.take(new Holder());
    assertThrows(IllegalArgumentException.class, () -> take_holder(owner.peek()));
  }

  private static void staleElements() {
    Box box = new Box();
    box.items().push_back(new Item());
    box.map().put(1, new Item()).put(2, new Item());
    box.optional().put(new Item());
    Item inVector = box.items().get(0);
    Item erased = box.map().get(1);
    Item staying = box.map().get(2);
    Item optional = box.optional().get();
    Item alternative = box.variant().get0();
    box.numbers().resize(1000);
    assertEquals(0, inVector.id() + erased.id() + optional.id() + alternative.id());

    box.items().resize(1000);
    box.map().erase(1);
    box.optional().reset();
    box.variant().put(new Frame());
    for (Item stale : List.of(inVector, erased, optional, alternative)) refused("stale", stale::id);
    assertEquals(0, staying.id());
  }

  private static void staleIterators() {
    Box box = new Box();
    box.list().push_back(1).push_back(2);
    var first = box.list().begin();
    var second = box.list().begin().increment();
    box.list().erase(first);
    refused("stale", () -> box.list().erase(first));
    assertEquals(2, second.get());
    var number = box.numbers().push_back(1).begin();
    box.numbers().resize(1000);
    refused("stale", number::get);
  }

  private static void argumentsOfCallbacks() {
    List<Item> kept = new ArrayList<>();
    new Source().each(item -> {
      if (item.id() == 0) kept.add(item);
    });
    refused("callback", () -> kept.get(0).id());
  }
}
