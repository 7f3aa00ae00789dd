package org.nd4j.array;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.nd4j.nativeblas.Backend;
import org.nd4j.nativeblas.InternalArrayCalls;
import org.nd4j.nativeblas.InternalGraphCalls;

/** Makes arrays and graphs, and finds ops, in one back end. With no type, an array is FLOAT32. */
public final class NDArrayFactory {
  private final InternalArrayCalls calls;
  private final InternalGraphCalls graphs;

  public NDArrayFactory(Backend backend) {
    calls = InternalArrayCalls.of(backend);
    graphs = InternalGraphCalls.of(backend);
  }

  /** Copies the values, in C order, as FLOAT32. One extent may be -1. */
  public NDArray create(long[] shape, float... values) {
    return made(() -> calls.copyIn(given(shape), values, values.length));
  }

  /** Copies the values, in C order, as DOUBLE. One extent may be -1. */
  public NDArray create(long[] shape, double... values) {
    return made(() -> calls.copyIn(given(shape), values, values.length));
  }

  /** Copies the values, in C order, as INT32. One extent may be -1. */
  public NDArray create(long[] shape, int... values) {
    return made(() -> calls.copyIn(given(shape), values, values.length));
  }

  /** Copies the values, in C order, as INT64. One extent may be -1. */
  public NDArray create(long[] shape, long... values) {
    return made(() -> calls.copyIn(given(shape), values, values.length));
  }

  /** Copies the values, in C order, as INT8. One extent may be -1. */
  public NDArray create(long[] shape, byte... values) {
    return made(() -> calls.copyIn(given(shape), values, values.length));
  }

  /** Copies the values, in C order, as BOOL. One extent may be -1. */
  public NDArray create(long[] shape, boolean... values) {
    return made(() -> calls.copyIn(given(shape), values, values.length));
  }

  public NDArray zeros(long... shape) {
    return zeros(shape, DataType.FLOAT32);
  }

  public NDArray zeros(long[] shape, DataType type) {
    return made(() -> calls.zeros(given(shape), type.number()));
  }

  public NDArray valueOf(long[] shape, double value, DataType type) {
    return zeros(shape, type).assign(value);
  }

  public NDArray valueOf(long[] shape, long value, DataType type) {
    return zeros(shape, type).assign(value);
  }

  /** An array of rank 0. */
  public NDArray scalar(double value, DataType type) {
    return valueOf(new long[0], value, type);
  }

  public NDArray scalar(long value, DataType type) {
    return valueOf(new long[0], value, type);
  }

  /** Evenly spaced values, both ends included. */
  public NDArray linspace(double from, double to, long length) {
    return linspace(from, to, length, DataType.FLOAT32);
  }

  public NDArray linspace(double from, double to, long length, DataType type) {
    return made(() -> calls.linspace(from, to, length, type.number()));
  }

  /** Values in [from, to). One seed always gives the same ones. */
  public NDArray uniform(long[] shape, double from, double to, long seed) {
    return uniform(shape, from, to, seed, DataType.FLOAT32);
  }

  public NDArray uniform(long[] shape, double from, double to, long seed, DataType type) {
    return made(() -> calls.uniform(given(shape), from, to, seed, type.number()));
  }

  /** Normally distributed values. One seed always gives the same ones. */
  public NDArray gaussian(long[] shape, double mean, double deviation, long seed) {
    return gaussian(shape, mean, deviation, seed, DataType.FLOAT32);
  }

  public NDArray gaussian(long[] shape, double mean, double deviation, long seed, DataType type) {
    return made(() -> calls.gaussian(given(shape), mean, deviation, seed, type.number()));
  }

  public NDArray fromNpyFile(Path file) {
    return made(() -> calls.load(file.toString()));
  }

  /** The arrays of NumPy's savez or savez_compressed, in the order of their names. */
  public Map<String, NDArray> fromNpzFile(Path file) {
    return Names.arraysOf(calls, graphs, () -> graphs.loadNpz(file.toString()));
  }

  public GraphBuilder graphBuilder() {
    return new GraphBuilder(calls, graphs);
  }

  /**
   * Verifies and reads a file in SameDiff's FlatBuffers format. With no outputs named, it takes
   * those that the file names, or else every value that no node consumes.
   */
  public Graph loadGraph(Path file, String... outputs) {
    String lines = Names.asLines(List.of(outputs));
    return new Graph(
        calls, graphs, OutOfMemory.retrying(() -> graphs.load(file.toString(), lines)));
  }

  /** A custom op, such as "softmax" or "conv2d". */
  public DeclarableOp op(String name) {
    return new DeclarableOp(calls, calls.opHash(Objects.requireNonNull(name)));
  }

  /** C++ would take null for the shape of a scalar. */
  private static long[] given(long[] shape) {
    return Objects.requireNonNull(shape);
  }

  private NDArray made(Supplier<Long> call) {
    return new NDArray(calls, OutOfMemory.retrying(call), null);
  }
}
