package org.nd4j.array;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.function.LongUnaryOperator;
import org.nd4j.nativeblas.InternalArrayCalls;
import org.nd4j.nativeblas.InternalGraphCalls;

/**
 * Writes a graph. A value is known by its node's name, with ":1" and so on for later outputs, and
 * may be used before it is added. Nothing is checked or copied until {@link #build} or {@link
 * #save}. For one thread at a time.
 *
 * @see NDArrayFactory#graphBuilder
 */
public final class GraphBuilder {
  /** A node whose arguments are still to be set. */
  public static final class Node {
    private long[] integers = {};
    private double[] reals = {};
    private long[] flags = {};

    private Node() {}

    public Node setIArguments(long... values) {
      integers = values.clone();
      return this;
    }

    public Node setTArguments(double... values) {
      reals = values.clone();
      return this;
    }

    public Node setBArguments(boolean... values) {
      flags = DeclarableOp.asNumbers(values);
      return this;
    }
  }

  private final InternalArrayCalls arrays;
  private final InternalGraphCalls calls;
  /** Each takes a C++ builder, which lives only during a build or a save. */
  private final List<LongConsumer> steps = new ArrayList<>();

  GraphBuilder(InternalArrayCalls arrays, InternalGraphCalls calls) {
    this.arrays = arrays;
    this.calls = calls;
  }

  /** An extent of -1 takes any length, and no extents take any shape. */
  public void placeholder(String name, DataType type, long... shape) {
    Names.checked(name);
    long[] extents = shape.clone();
    steps.add(builder -> calls.placeholder(builder, name, type.number(), extents));
  }

  public void constant(String name, NDArray array) {
    Names.checked(name);
    steps.add(builder -> calls.constant(builder, name, array.handleIn(arrays)));
  }

  /** The op is a custom op, a numbered transform or reduction such as "Tanh", or a graph's own. */
  public Node node(String name, String op, String... inputs) {
    Names.checked(name);
    Names.checked(op);
    String lines = Names.asLines(List.of(inputs));
    Node node = new Node();
    steps.add(
        builder -> calls.node(builder, name, op, lines, node.reals, node.integers, node.flags));
    return node;
  }

  /** Makes a node or a constant wait for the value {@code earlier}, and be skipped if that is. */
  public void controlDependency(String name, String earlier) {
    Names.checked(name);
    Names.checked(earlier);
    steps.add(builder -> calls.controlDependency(builder, name, earlier));
  }

  /** Names one more output. With none, a run gives every value that no node consumes. */
  public void output(String name) {
    Names.checked(name);
    steps.add(builder -> calls.output(builder, name));
  }

  public Graph build() {
    return new Graph(arrays, calls, finish(calls::build));
  }

  /** Checks the graph, and writes it in SameDiff's FlatBuffers format. */
  public void save(Path file) {
    finish(builder -> {
      calls.save(builder, file.toString());
      return 0;
    });
  }

  private long finish(LongUnaryOperator lastStep) {
    return OutOfMemory.retrying(() -> {
      long builder = calls.newBuilder();
      try {
        for (LongConsumer step : steps) step.accept(builder);
        return lastStep.applyAsLong(builder);
      } finally {
        calls.releaseBuilder(builder);
      }
    });
  }
}
