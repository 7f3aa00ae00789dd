import static org.junit.jupiter.api.Assertions.*;
import static org.nd4j.nativeblas.Nd4jCpu.*;

import java.lang.reflect.Modifier;
import org.infobind.BooleanPointer;
import org.infobind.BytePointer;
import org.infobind.Pointer;
import org.junit.jupiter.api.Test;
import org.nd4j.nativeblas.NativeOps;
import org.nd4j.nativeblas.Nd4jCpu;
import org.nd4j.nativeblas.OpaqueDataBuffer;
import org.nd4j.nativeblas.ResultWrapperAbstraction;

class Nd4j2021Test {
  private final Nd4jCpu cpu = new Nd4jCpu();

  @Test
  void objectifiedFunctionsImplementAnInterface() {
    NativeOps ops = cpu;
    assertEquals("fine", ops.lastErrorMessage());
    OpaqueDataBuffer buffer = ops.createDataBuffer();
    assertEquals(new DataBuffer(buffer).id(), ops.dbId(buffer));
  }

  @Test
  void objectifyCarriesOnInTheOrderOfTheList() throws ReflectiveOperationException {
    assertEquals(2, cpu.rankOf(new long[] {2}));
    assertFalse(Modifier.isStatic(Nd4jCpu.class.getMethod("rankOf", long[].class).getModifiers()));
  }

  @Test
  void eachHandleHasItsOwnClassBesideThatOfItsCppClass() throws ReflectiveOperationException {
    for (String name : ("TadPack ShapeList VariablesSet Variable ConstantDataBuffer "
             + "ConstantShapeBuffer ConstantOffsetsBuffer Context RandomGenerator LaunchContext")
             .split(" ")) {
      Object handle = Nd4jCpu.class.getMethod("create" + name).invoke(cpu);
      assertEquals("Opaque" + name, handle.getClass().getSimpleName());
      Class<?> own = Class.forName(Nd4jCpu.class.getName() + "$" + name);
      Object cast = own.getConstructor(Pointer.class).newInstance(handle);
      assertEquals(name.length() + 1, own.getMethod("id").invoke(cast));
    }
  }

  @Test
  void aClassImplementsItsHandWrittenBase() {
    ResultWrapperAbstraction wrapper = new ResultWrapper(5);
    assertEquals(5, wrapper.size());
    assertEquals(5, cpu.getResultWrapperSize(new OpaqueResultWrapper(wrapper)));
  }

  @Test
  void primitivesFollowTheirRules() {
    assertEquals('c', cpu.orderOf((byte) 0, "c"));
    assertEquals('f', cpu.orderOf((byte) 'f', new BytePointer("c")));
    assertEquals(3, cpu.pick(null, new long[] {1}, new int[] {2, 3}));
    assertEquals((short) 6, cpu.widen(new short[] {6}));
    assertTrue(cpu.firstFlag(new BooleanPointer(true)) && cpu.firstFlag(new boolean[] {true}));
  }

  @Test
  void definedContainersHaveTheirNames() {
    NDArray array = new NDArray("x");
    assertEquals("x", array.asString().getString());
    assertEquals(12, NDArray.count(new NDArrayVector(array), new ConstNDArrayVector(array, array)));
    assertEquals(7,
        cpu.cell(new LongVectorVector(new long[] {0, 3}), new IntVectorVector(new int[] {0, 4}),
            new IntIntPair(0, 1)));
  }

  @Test
  void skipsAndConditionsLeaveDeclarationsOut() {
    for (String name :
        new String[] {"subarray", "wrap", "release", "applyLambda", "applyPairwiseLambda"}) {
      assertTrue(
          Report.reason("sd::NDArray::" + name).matches(".*the rule at .* skips( it)?"), name);
    }
    assertEquals(3, NDArray.class.getConstructors().length);
    assertEquals(1, IndicesList.class.getConstructors().length);
    assertEquals(Reflection.set(), Reflection.overloads(OpRegistrator.class, "updateMSVC"));
    for (String name :
        new String[] {"load", "withMklDnn", "hostOnly", "deviceOnly", "notForJava"}) {
      assertEquals(Reflection.set(), Reflection.overloads(Nd4jCpu.class, name), name);
    }
    assertEquals(1, cpu.usesWhatIsHidden());
    assertFalse(Reflection.hasField(Nd4jCpu.class, "MAX_UINT"));
    assertEquals("the glue's compiler does not see this declaration", Report.reason("deviceOnly"));
  }
}
