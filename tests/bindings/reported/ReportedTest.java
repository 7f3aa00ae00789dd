import static fixtures.Reported.*;
import static org.junit.jupiter.api.Assertions.*;

import fixtures.Reported;
import java.util.concurrent.atomic.AtomicInteger;
import org.infobind.BytePointer;
import org.infobind.Pointer;
import org.junit.jupiter.api.Test;

class ReportedTest {
  @Test
  void aDeletedAssignmentGivesNoPut() {
    assertFalse(new Latch().isNull());
    assertEquals(Reflection.set("(Pointer)"), Reflection.overloads(Latch.class, "put"));
  }

  @Test
  void memberInitialisersRun() {
    assertEquals(0, new Tally().n());
  }

  @Test
  void aPointerToAMemberIsSkippedAlone() {
    assertTrue(Report.reason("Shelf::pick").endsWith("has no Java counterpart"));
    assertEquals(4, new Shelf().depth(4).depth());
  }

  @Test
  void aConstantInParenthesesIsReadOnly() {
    assertEquals("acme", kVendor);
    assertEquals(Reflection.set("()"), Reflection.overloads(Reported.class, "kVendor"));
    assertFalse(Reflection.hasField(Reported.class, "kHidden"));
    assertEquals(2, count());
  }

  @Test
  void nestedNamespacesAreFlattened() {
    assertEquals(6, area(2, 3));
  }

  @Test
  void templatesThatNobodyInstantiatesAreReportedWithTheirPlace() {
    assertTrue(Report.reason("Label").startsWith("a template is bound by its instances"));
    assertTrue(Report.place("operator<<").matches(".*reported\\.h:\\d+"));
  }

  @Test
  void aPartialSpecialisationHasItsOwnMembers() {
    assertEquals(3, new WrappedCost().units(3).units());
    assertEquals(Reflection.set(), Reflection.overloads(PlainCost.class, "units"));
  }

  @Test
  void macrosMayPasteNames() {
    assertEquals(3, extentX(3));
    assertEquals(6, extentY(3));
  }

  @Test
  void macrosMayDeclareMembers() {
    new Chain().recycle();
    assertEquals(5, new Chain.Cursor().at(5).at());
  }

  @Test
  void macrosHaveTheCompilersTypes() {
    assertEquals((Object) 1.25, RATIO_ALIAS);
    assertEquals((Object) (1L << 40), WIDE_BIT);
    assertEquals((Object) true, IS_WIDE);
  }

  @Test
  void aStringMacroIsExact() {
    assertEquals("net::", SCOPE_TEXT);
    assertEquals(SCOPE_LEN, scope_len());
  }

  @Test
  void scopedEnumeratorsHaveDistinctNames() {
    assertEquals(1, swing(Door_Open, Valve_Open));
    assertFalse(Reflection.hasField(Reported.class, "Open"));
  }

  @Test
  void anEnumOfBoolIsBoolean() {
    assertFalse(Port);
    assertTrue(Starboard);
  }

  @Test
  void aWideEnumIsLong() {
    assertEquals((Object) 0x100000000L, MaskTop);
  }

  @Test
  void clashingOverloadsAreReportedAndCanBeRenamed() {
    Meter meter = new Meter();
    assertEquals(1, meter.feed(new int[1]));
    assertTrue(Report.reason("Meter::feed").endsWith("rename one with javaNames"));
    assertEquals(2, meter.feed_UIntPointer(new int[1]));
    assertEquals(3, meter.feed(new long[1]));
    assertEquals(4, meter.feedUnsigned(new long[1]));
  }

  @Test
  void overloadsArePositional() {
    assertEquals(Reflection.set("(BytePointer, BytePointer)", "(String, String)"),
        Reflection.overloads(Reported.class, "stamp"));
    stamp("a", "é");
    assertEquals("a=é", last_stamp().getString());
  }

  @Test
  void cppSuppliesADefaultThatNamesATemplateParameter() {
    assertFalse(new AscendingHeap().isNull());
    assertFalse(new AscendingHeap(new Asc()).isNull());
  }

  @Test
  void keysMatchByType() {
    assertEquals(5, sum(new NarrowDuo().a(2), new WideDuo().a(3)));
    assertTrue(Report.reason("Duet<int, float>").contains("matches nothing"));
  }

  @Test
  void aRuleInstantiatesAConstructorTemplate() {
    assertEquals(6, new Series(new int[] {1, 2, 3}).total());
  }

  @Test
  void anUnnamedInnerStructIsIndexed() {
    Warp warp = new Warp().cell_u(1, 2, 3f).cell_v(1, 2, 4f);
    assertEquals(3f, warp.cell_u(1, 2));
    assertEquals(4f, warp.cell_v(1, 2));
    assertEquals(0f, warp.cell_u(2, 1));
  }

  @Test
  void aFunctionPointerFieldMayReturnText() {
    try (Hooks.Title title = new Hooks.Title() {
      @Override
      public BytePointer call() {
        return new BytePointer("hi");
      }
    }) {
      assertEquals("hi", new Hooks().title(title).title().call().getString());
    }
  }

  @Test
  void anOutputAddressNeedsAPointer() {
    assertEquals(Reflection.set("(BytePointer)", "(PointerPointer)"),
        Reflection.overloads(Reported.class, "last_error"));
    BytePointer text = new BytePointer();
    last_error(text);
    assertEquals("none", text.getString());
    version_text(text);
    assertEquals("1.2", text.getString());
  }

  @Test
  void aVirtualBaseIsFound() {
    Leaf leaf = new Leaf();
    assertEquals(7, leaf.get());
    assertEquals(7, leaf.id());
    assertEquals(7, read_id(leaf));
    assertEquals(9, new Leaf(new Node(leaf)).extra());
  }

  @Test
  void castsToAndFromASecondBaseMoveTheAddress() {
    Crate crate = new Crate();
    crate.name(1);
    crate.asSized().size(2);
    assertEquals(2, as_sized(crate).size());
    assertEquals(1, new Crate(as_sized(crate)).name());
    assertEquals(crate.address(), new Crate(as_sized(crate)).address());
  }

  @Test
  void anInheritedVirtualRunsOnce() {
    assertEquals(1, launch(new NightJob()));
    assertEquals(1, launch(new NightJob() {}));
    try (Job job = new NightJob() {
      @Override
      public int run() {
        return 10 * super.run();
      }
    }) {
      assertEquals(10, launch(job));
      assertEquals(1, job.runs());
    }
  }

  @Test
  void aConstCallOperatorIsOverriddenAsApply() {
    try (Emit emit = new Emit() {
      @Override
      public int apply(Pointer p, int n) {
        return n + 1;
      }
    }) {
      assertEquals(6, emit_five(emit));
    }
  }

  @Test
  void aUniquePointerTakesItsObject() {
    Part part = new Part();
    try (Rig rig = new Rig(part)) {
      assertThrows(IllegalStateException.class, part::w);
      part.close();
      assertEquals(3, rig.weight());
    }
  }

  @Test
  void aReferenceKeepsItsOwner() {
    Row row = new Sheet().top();
    Garbage.collect();
    assertEquals(1, Sheet.live());
    assertEquals(2.5, row.cells().get(1));
    row = null;
    Garbage.collect();
    assertEquals(0, Sheet.live());
  }

  @Test
  void callbacksHaveNoFixedLimit() {
    AtomicInteger total = new AtomicInteger();
    for (int i = 0; i < 50; i++) {
      add_ticker(new tick_fn() {
        @Override
        public void call(int n) {
          total.addAndGet(n);
        }
      });
    }
    fire_all(2);
    assertEquals(100, total.get());
  }

  @Test
  void aStoredCallbackOutlivesCollections() {
    install(new Driver().poll(new Driver.Poll_Pointer() {
      @Override
      public int call(Pointer context) {
        return 8;
      }
    }));
    Garbage.collect();
    assertEquals(8, poll_now());
  }

  @Test
  void glueReachesBitFields() {
    Frame frame = new Frame().a(0xfffff).b((byte) 0x21).c(1L << 39);
    assertEquals(0xfffff, frame.a());
    assertEquals(0x21, frame.b());
    assertEquals(1L << 39, frame.c());
  }

  @Test
  void offsetsComeFromTheGlue() {
    assertEquals(8, Pointer.offsetof(Engine.class, "id"));
    assertEquals(5, engine_id(new Engine().id(5)));
  }
}
