import static org.junit.jupiter.api.Assertions.*;

import fixtures.Structs;
import fixtures.Structs.Aligned;
import fixtures.Structs.Engine;
import fixtures.Structs.Frame;
import fixtures.Structs.Message;
import fixtures.Structs.Node;
import fixtures.Structs.Packed;
import fixtures.Structs.Scalars;
import fixtures.Structs.Table;
import fixtures.Structs.Variant;
import fixtures.Structs.Warp;
import fixtures.Structs.Word;
import fixtures.Structs.point;
import org.infobind.*;
import org.junit.jupiter.api.Test;

class StructsTest {
  @Test
  void structsCrossByValue() {
    point sum = Structs.point_add(new point().x(1).y(2), new point().x(10).y(20));
    assertEquals(11, sum.x());
    assertEquals(22, sum.y());
    Structs.segment_t made = Structs.make_segment(7);
    assertEquals(7, made.to().x());
    assertEquals(9, Structs.seconds(new Structs.timeval().tv_sec(9)));
    assertThrows(NullPointerException.class, () -> Structs.point_add(null, sum));
  }

  @Test
  void arraysOfStructsAreIndexedByPosition() {
    try (point points = new point(3)) {
      for (int i = 0; i < 3; i++) points.position(i).x(i + 1);
      assertEquals(5, Structs.sum_x(points.position(1), 2));
      assertEquals(3, points.position(0).getPointer(2).x());
      assertThrows(IndexOutOfBoundsException.class, () -> points.position(3).x());
    }
  }

  @Test
  void everyScalarFieldReachesC() {
    long wide = 1L << (Jvm.IS_WINDOWS ? 30 : 40);
    Scalars s = new Scalars().flag(true).small((byte) -2).medium((short) 40000).wide(wide);
    s.single(0.5f).twice(0.25).extended(0.125).changing(3)._limit(4)._put(5);
    s.z(new DoublePointer(0, 100));
    assertEquals(1 - 2 + 40000 + wide + 12 + 100.875, Structs.sum_scalars(s));
    assertEquals(0.125, s.extended());
    assertEquals(100, s.z().get(1));
    assertEquals(Reflection.set("()"), Reflection.overloads(Scalars.class, "fixed"));
  }

  @Test
  void unionMembersOverlap() {
    Word word = new Word().real(1);
    assertEquals(0x3f800000, word.whole());
    assertEquals(0x3f, word.bytes(3));
  }

  @Test
  void bitFieldsGoThroughCompiledCode() {
    Frame frame = new Frame().a(0xfffff).b((byte) 63).c(1L << 39).negative(-3);
    assertEquals(0xfffff + 63 + (1L << 39), Structs.frame_sum(frame));
    assertEquals(-3, frame.negative());
    assertEquals(1, frame.b((byte) 65).b());
    assertEquals(-1, Loader.offsetof(Frame.class, "a"));
  }

  @Test
  void layoutFollowsTheCompiler() {
    assertEquals(9, Loader.sizeof(Packed.class));
    assertEquals(1, new Packed().offsetof("value"));
    assertEquals(Long.MIN_VALUE + 1, Structs.packed_value(new Packed().value(Long.MIN_VALUE + 1)));
    for (int i = 0; i < 8; i++) assertEquals(0, new Aligned().address() % 256);
  }

  @Test
  void unnamedMembersBelongToTheStructAroundThem() {
    Variant variant = new Variant().number(0x00020001).u_depth(5).u_mode(3);
    assertEquals(1, variant.low());
    assertEquals(2, variant.high());
    assertEquals(5, variant.u_depth());
    assertEquals(3, variant.u_mode());

    Warp warp = new Warp().cell_v(2, 3, 1.5f);
    assertEquals(1.5f, Structs.warp_v(warp, 2, 3));
    assertEquals(0, warp.cell_u(2, 3));
    assertThrows(IndexOutOfBoundsException.class, () -> warp.cell_u(0, 4));
  }

  @Test
  void arrayMembersAreCheckedViews() {
    Table table = new Table().grid(1, 2, 6).corners(1, new point().y(8));
    table.name().putString("seven!!");
    assertEquals('s', table.name(0));
    assertEquals(6, table.grid().get(5));
    assertEquals(8, table.corners().position(1).y());
    assertThrows(IndexOutOfBoundsException.class, () -> table.name().putString("eight!!!"));
    assertThrows(IndexOutOfBoundsException.class, () -> table.grid(-1, 0));
  }

  @Test
  void settersKeepTheirTargetsAlive() {
    Table table =
        new Table().labels(1, new BytePointer("abc")).words(new PointerPointer<>("x", "yz"));
    Node head = new Node().value(1).next(new Node().value(2).next(new Node().value(4)));
    Garbage.collect();
    assertEquals(5, Structs.label_bytes(table));
    assertEquals("yz", table.words(1).getString());
    assertThrows(IndexOutOfBoundsException.class, () -> table.words(3));
    assertEquals(7, Structs.list_sum(head));
    assertNull(head.next().next().next());
  }

  @Test
  void structsThatPointAtEachOtherAreStillCollected() {
    Garbage.collect();
    long before = Pointer.totalCount();
    Node first = new Node();
    first.next(new Node().next(first));
    first = null;
    // The collector's own thread may be between the two, on a slow machine.
    for (int i = 0; i < 10 && Pointer.totalCount() != before; i++) Garbage.collect();
    assertEquals(before, Pointer.totalCount());
  }

  @Test
  void viewsLiveAndDieWithTheirOwner() {
    point view = Structs.make_segment(4).to();
    Garbage.collect();
    assertEquals(4, view.x());

    Structs.segment owner = new Structs.segment();
    point from = owner.from();
    from.close();
    assertEquals(0, from.x());
    owner.close();
    assertThrows(IllegalStateException.class, from::x);
    assertThrows(IllegalStateException.class, owner::to);
    assertThrows(NullPointerException.class, () -> new point((Pointer) null).x());
  }

  @Test
  void flexibleArraysEndWithTheAllocation() {
    Message message = new Message(new BytePointer(10L)).data(2, (short) 7);
    assertEquals(7, message.data().get(2));
    assertThrows(IndexOutOfBoundsException.class, () -> message.data(3));
  }

  @Test
  void aParserOnlyDefineCannotShiftOffsets() {
    assertEquals(12, Structs.engine_id(new Engine().id(12)));
    assertEquals(8, Loader.offsetof(Engine.class, "id"));
    assertEquals(
        "the glue's compiler does not see this declaration", Report.reason("Engine::padding"));
  }

  @Test
  void awkwardNamesStillWork() {
    assertEquals(6, Structs.probe(new Structs.probe().inner_reading(6)));
    assertEquals(6,
        Structs.string_size(new Structs.String().Glue(1),
            new Structs.Pointer().text(new BytePointer("ab")), "cde"));
  }

  @Test
  void aGlobalStructIsAView() {
    Structs.origin().x(5);
    assertEquals(5, Structs.sum_x(Structs.origin(), 1));
    Structs.origin(new point().y(9));
    assertEquals(9, Structs.origin().y());
  }
}
