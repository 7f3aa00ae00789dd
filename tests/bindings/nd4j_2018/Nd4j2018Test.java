import static org.junit.jupiter.api.Assertions.*;
import static org.nd4j.nativeblas.Nd4jCpu.*;

import java.util.Map;
import org.infobind.BytePointer;
import org.infobind.ShortPointer;
import org.junit.jupiter.api.Test;
import org.nd4j.nativeblas.Nd4jCpu;

class Nd4j2018Test {
  @Test
  void seventeenTemplatesComeInThreeTypes() throws ReflectiveOperationException {
    String[] templates = ("NDArray NDArrayList ResultSet GraphState NDArrayFactory Variable "
        + "VariablesSet Stash VariableSpace Context ContextPrototype DeclarableOp DeclarableListOp "
        + "DeclarableReductionOp DeclarableCustomOp BooleanOp LogicOp")
                             .split(" ");
    assertEquals(17, templates.length);
    for (var type : Map.of("Float", 4, "Half", 2, "Double", 8).entrySet()) {
      for (String template : templates) {
        Class<?> bound = Class.forName(Nd4jCpu.class.getName() + "$" + type.getKey() + template);
        Object object = template.equals("NDArray")
            ? bound.getConstructor(char.class, long[].class).newInstance('c', new long[] {1})
            : bound.getConstructor().newInstance();
        assertEquals(type.getValue(), bound.getMethod("elementSize").invoke(object));
      }
    }
    assertEquals(8, new DoubleLogicOp().execute(new DoubleContext()));
  }

  @Test
  void aHalfIsAShort() {
    HalfNDArray array = new HalfNDArray('f', new long[] {2});
    array.putScalar(1, (short) 7);
    ShortPointer buffer = array.buffer();
    assertEquals(7, buffer.get(1));
    assertEquals(7, array.getScalar(1));
    assertEquals('f', array.ordering());
    assertEquals(Reflection.set(), Reflection.overloads(HalfNDArray.class, "doubled"));
    assertEquals(Reflection.set("()"), Reflection.overloads(FloatNDArray.class, "doubled"));
  }

  @Test
  void definedContainersHaveTheirNames() {
    FloatNDArray floats = new FloatNDArray('c', new long[] {1});
    floats.putScalar(0, 1.5f);
    assertEquals(1.5f, FloatNDArrayFactory.first(new FloatNDArrayVector(floats)));
    assertEquals(
        0, HalfNDArrayFactory.first(new HalfNDArrayVector(new HalfNDArray('c', new long[] {1}))));
    assertTrue(new DoubleNDArrayVector().empty());
    assertEquals(12, new FloatVariableSpace().idOf(new IntIntPair(1, 2)));
    assertEquals(7,
        new NativeOps().cell(new LongVectorVector(new long[] {1, 2}),
            new IntVectorVector(new int[0], new int[] {5})));
  }

  @Test
  void stringsFollowTheirRule() {
    FloatVariable variable = new FloatVariable();
    variable.rename("a");
    assertEquals("a", variable.getName().getString());
    variable.setName(new BytePointer("b"));
    assertEquals("b", variable.getName().getString());
    assertEquals("device: cpu", new NativeOps().describe());
    assertEquals(4, new NativeOps().worst(new int[] {0, 4}, null));
  }

  @Test
  void conditionsAndConstantsFollowTheirRules() {
    assertEquals(500, opCount());
    assertEquals(-1L, MAX_UINT());
    assertEquals(-1L, MAX_UINT);
    assertEquals(Reflection.set(), Reflection.overloads(Nd4jCpu.class, "onDevice"));
    assertEquals(Reflection.set(), Reflection.overloads(Nd4jCpu.class, "notForJava"));
  }

  @Test
  void skipsReachEveryInstanceAndUse() {
    for (String name : new String[] {"nd4j::NDArray<float>::applyLambda",
             "nd4j::NDArray<double>::applyPairwiseLambda", "nd4j::NDArray<float>::NDArray",
             "nd4j::graph::Variable<float16>::Variable", "NativeOps::load", "NativeOps::result",
             "nd4j::ops::OpRegistrator::updateMSVC"}) {
      assertTrue(Report.reason(name).matches(".*the rule at .* skips( it)?"), name);
    }
    assertEquals(2, new OpRegistrator().numberOfOperations());
  }

  @Test
  void purifyLeavesOnlyTheCast() {
    assertEquals(1, IndicesList.class.getConstructors().length);
    assertEquals(3, IndicesList.all().size());
  }
}
