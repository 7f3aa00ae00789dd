package org.nd4j.array;

import java.nio.file.Path;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.infobind.BytePointer;
import org.nd4j.nativeblas.InternalArrayCalls;

/**
 * A typed, strided array, on the CPU or a GPU. As in NumPy, a view shares the elements and keeps
 * them alive. Bad input throws {@link org.nd4j.nativeblas.Nd4jException}.
 *
 * <p>An array is freed by {@link #close}, by the {@link org.infobind.PointerScope} that it was made
 * in, or after it has been garbage collected. Using it then throws IllegalStateException.
 *
 * @see NDArrayFactory
 */
public final class NDArray implements AutoCloseable {
  private final InternalArrayCalls calls;
  private final ArrayHandle handle;

  NDArray(InternalArrayCalls calls, long array, ArrayHandle source) {
    this.calls = calls;
    handle = new ArrayHandle(calls, array, source);
  }

  public DataType dataType() {
    return DataType.numbered(calls.dataType(handle));
  }

  public int rankOf() {
    return calls.rankOf(handle);
  }

  public long lengthOf() {
    return calls.lengthOf(handle);
  }

  public long[] shape() {
    return IntStream.range(0, rankOf()).mapToLong(this::sizeAt).toArray();
  }

  /** The extent of an axis. A negative axis counts from the end, here and everywhere. */
  public long sizeAt(int axis) {
    return calls.sizeAt(handle, axis);
  }

  /** The distance between neighbours along an axis, in elements. */
  public long strideAt(int axis) {
    return calls.strideAt(handle, axis);
  }

  /** The element at a position counted in C order. On a GPU, each call waits for the device. */
  public double getDouble(long position) {
    return OutOfMemory.retrying(() -> calls.readDouble(handle, position));
  }

  /** As {@link #getDouble}, but exact for every INT64. */
  public long getLong(long position) {
    return OutOfMemory.retrying(() -> calls.readLong(handle, position));
  }

  public void putDouble(long position, double value) {
    calls.write(handle, position, value);
  }

  public void putLong(long position, long value) {
    calls.write(handle, position, value);
  }

  /** All the elements in C order, converted as by {@link #cast}. So are the next five. */
  public float[] toFloatArray() {
    float[] values = new float[Math.toIntExact(lengthOf())];
    OutOfMemory.runRetrying(() -> calls.copyOut(handle, values, values.length));
    return values;
  }

  public double[] toDoubleArray() {
    double[] values = new double[Math.toIntExact(lengthOf())];
    OutOfMemory.runRetrying(() -> calls.copyOut(handle, values, values.length));
    return values;
  }

  public int[] toIntArray() {
    int[] values = new int[Math.toIntExact(lengthOf())];
    OutOfMemory.runRetrying(() -> calls.copyOut(handle, values, values.length));
    return values;
  }

  public long[] toLongArray() {
    long[] values = new long[Math.toIntExact(lengthOf())];
    OutOfMemory.runRetrying(() -> calls.copyOut(handle, values, values.length));
    return values;
  }

  public byte[] toByteArray() {
    byte[] values = new byte[Math.toIntExact(lengthOf())];
    OutOfMemory.runRetrying(() -> calls.copyOut(handle, values, values.length));
    return values;
  }

  public boolean[] toBooleanArray() {
    boolean[] values = new boolean[Math.toIntExact(lengthOf())];
    OutOfMemory.runRetrying(() -> calls.copyOut(handle, values, values.length));
    return values;
  }

  /** Writes a file that NumPy loads. */
  public void toNpyFile(Path file) {
    OutOfMemory.runRetrying(() -> calls.save(handle, file.toString()));
  }

  /** A dense copy in C order. */
  public NDArray dup() {
    return dup('c');
  }

  /** A dense copy in 'c' or 'f' order. */
  public NDArray dup(char order) {
    return made(() -> calls.dup(handle, order));
  }

  /** A copy in another type. */
  public NDArray cast(DataType type) {
    return made(() -> calls.cast(handle, type.number()));
  }

  /** A view. The axes after those given are taken whole. */
  public NDArray subarray(NDIndex... indices) {
    long[] triples =
        Stream.of(indices)
            .flatMapToLong(index -> LongStream.of(index.start, index.end, index.stride))
            .toArray();
    return viewed(() -> calls.subarray(handle, triples));
  }

  /** A view of one position along the first axis. */
  public NDArray get(long position) {
    return subarray(NDIndex.point(position));
  }

  /** A view if the strides allow it, and otherwise a copy. One extent may be -1. */
  public NDArray reshape(long... shape) {
    return viewed(() -> calls.reshape(handle, shape));
  }

  /** A view with the axes in this order. */
  public NDArray permute(long... axes) {
    return viewed(() -> calls.permute(handle, axes));
  }

  /** A view with the axes reversed. */
  public NDArray transpose() {
    return permute();
  }

  /** A view that repeats the elements. It cannot take a result. */
  public NDArray broadcastTo(long... shape) {
    return viewed(() -> calls.broadcastTo(handle, shape));
  }

  /** Arithmetic broadcasts, and mixed types promote. */
  public NDArray add(NDArray other) {
    return made(() -> calls.combine(handle, '+', other.handleIn(calls)));
  }

  /** The result has this array's type, unless a fraction turns integers into FLOAT32. */
  public NDArray add(double scalar) {
    return made(() -> calls.combine(handle, '+', scalar));
  }

  public NDArray add(long scalar) {
    return made(() -> calls.combine(handle, '+', scalar));
  }

  public NDArray subtract(NDArray other) {
    return made(() -> calls.combine(handle, '-', other.handleIn(calls)));
  }

  public NDArray subtract(double scalar) {
    return made(() -> calls.combine(handle, '-', scalar));
  }

  public NDArray subtract(long scalar) {
    return made(() -> calls.combine(handle, '-', scalar));
  }

  public NDArray multiply(NDArray other) {
    return made(() -> calls.combine(handle, '*', other.handleIn(calls)));
  }

  public NDArray multiply(double scalar) {
    return made(() -> calls.combine(handle, '*', scalar));
  }

  public NDArray multiply(long scalar) {
    return made(() -> calls.combine(handle, '*', scalar));
  }

  /** Integer division rounds towards zero. */
  public NDArray divide(NDArray other) {
    return made(() -> calls.combine(handle, '/', other.handleIn(calls)));
  }

  public NDArray divide(double scalar) {
    return made(() -> calls.combine(handle, '/', scalar));
  }

  public NDArray divide(long scalar) {
    return made(() -> calls.combine(handle, '/', scalar));
  }

  /** {@code scalar - this} */
  public NDArray subtractFrom(double scalar) {
    return made(() -> calls.combine(scalar, '-', handle));
  }

  public NDArray subtractFrom(long scalar) {
    return made(() -> calls.combine(scalar, '-', handle));
  }

  /** {@code scalar / this} */
  public NDArray divideInto(double scalar) {
    return made(() -> calls.combine(scalar, '/', handle));
  }

  public NDArray divideInto(long scalar) {
    return made(() -> calls.combine(scalar, '/', handle));
  }

  /** Overwrites the elements with those of an array that broadcasts to this shape. */
  public NDArray assign(NDArray other) {
    return updated(() -> calls.update(handle, '=', other.handleIn(calls)));
  }

  public NDArray assign(double scalar) {
    return updated(() -> calls.update(handle, '=', scalar));
  }

  public NDArray assign(long scalar) {
    return updated(() -> calls.update(handle, '=', scalar));
  }

  /** In place, as {@code +=}. An integer array refuses a floating-point operand. */
  public NDArray addPut(NDArray other) {
    return updated(() -> calls.update(handle, '+', other.handleIn(calls)));
  }

  public NDArray addPut(double scalar) {
    return updated(() -> calls.update(handle, '+', scalar));
  }

  public NDArray addPut(long scalar) {
    return updated(() -> calls.update(handle, '+', scalar));
  }

  public NDArray subtractPut(NDArray other) {
    return updated(() -> calls.update(handle, '-', other.handleIn(calls)));
  }

  public NDArray subtractPut(double scalar) {
    return updated(() -> calls.update(handle, '-', scalar));
  }

  public NDArray subtractPut(long scalar) {
    return updated(() -> calls.update(handle, '-', scalar));
  }

  public NDArray multiplyPut(NDArray other) {
    return updated(() -> calls.update(handle, '*', other.handleIn(calls)));
  }

  public NDArray multiplyPut(double scalar) {
    return updated(() -> calls.update(handle, '*', scalar));
  }

  public NDArray multiplyPut(long scalar) {
    return updated(() -> calls.update(handle, '*', scalar));
  }

  public NDArray dividePut(NDArray other) {
    return updated(() -> calls.update(handle, '/', other.handleIn(calls)));
  }

  public NDArray dividePut(double scalar) {
    return updated(() -> calls.update(handle, '/', scalar));
  }

  public NDArray dividePut(long scalar) {
    return updated(() -> calls.update(handle, '/', scalar));
  }

  /** Comparisons broadcast, and give BOOL arrays. */
  public NDArray eq(NDArray other) {
    return made(() -> calls.eq(handle, other.handleIn(calls)));
  }

  public NDArray gt(NDArray other) {
    return made(() -> calls.gt(handle, other.handleIn(calls)));
  }

  public NDArray lt(NDArray other) {
    return made(() -> calls.lt(handle, other.handleIn(calls)));
  }

  /** The matrix product, by the rules of NumPy's matmul. */
  public NDArray mmul(NDArray other) {
    return made(() -> calls.mmul(handle, other.handleIn(calls)));
  }

  /** Whether the shapes are equal and no two elements are further apart than the tolerance. */
  public boolean equalsTo(NDArray other, double tolerance) {
    return OutOfMemory.retrying(() -> calls.equalsTo(handle, other.handleIn(calls), tolerance));
  }

  public NDArray negate() {
    return made(() -> calls.negate(handle));
  }

  public NDArray abs() {
    return made(() -> calls.abs(handle));
  }

  /** The maths functions turn integers into FLOAT32. */
  public NDArray sqrt() {
    return made(() -> calls.sqrt(handle));
  }

  public NDArray exp() {
    return made(() -> calls.exp(handle));
  }

  public NDArray log() {
    return made(() -> calls.log(handle));
  }

  public NDArray tanh() {
    return made(() -> calls.tanh(handle));
  }

  public NDArray sigmoid() {
    return made(() -> calls.sigmoid(handle));
  }

  /** A reduction takes all the axes if none is given. */
  public NDArray sum(long... axes) {
    return sum(axes, false);
  }

  /** {@code keepDims} leaves each of the axes with an extent of 1. */
  public NDArray sum(long[] axes, boolean keepDims) {
    return made(() -> calls.sum(handle, axes, keepDims));
  }

  public NDArray mean(long... axes) {
    return mean(axes, false);
  }

  public NDArray mean(long[] axes, boolean keepDims) {
    return made(() -> calls.mean(handle, axes, keepDims));
  }

  public NDArray max(long... axes) {
    return max(axes, false);
  }

  public NDArray max(long[] axes, boolean keepDims) {
    return made(() -> calls.max(handle, axes, keepDims));
  }

  public NDArray min(long... axes) {
    return min(axes, false);
  }

  public NDArray min(long[] axes, boolean keepDims) {
    return made(() -> calls.min(handle, axes, keepDims));
  }

  public NDArray argMax(long... axes) {
    return argMax(axes, false);
  }

  public NDArray argMax(long[] axes, boolean keepDims) {
    return made(() -> calls.argMax(handle, axes, keepDims));
  }

  /** Lets the array outlive the scope that it was made in. Close it yourself afterwards. */
  public NDArray retainReference() {
    handle.retainReference();
    return this;
  }

  @Override
  public void close() {
    handle.close();
  }

  /** The text that NumPy's str() gives. An array of more than 1000 elements is abridged. */
  @Override
  public String toString() {
    if (handle.isNull()) return "a closed NDArray";
    try (BytePointer text = OutOfMemory.retrying(() -> calls.text(handle))) {
      return text.getString();
    }
  }

  /** For an operand of a call into that back end. */
  ArrayHandle handleIn(InternalArrayCalls backend) {
    if (backend != calls) throw new IllegalArgumentException("an array is from another back end");
    if (handle.isNull()) throw new IllegalStateException("an array is closed");
    return handle;
  }

  private NDArray made(Supplier<Long> call) {
    return new NDArray(calls, OutOfMemory.retrying(call), null);
  }

  private NDArray viewed(Supplier<Long> call) {
    return new NDArray(calls, OutOfMemory.retrying(call), handle);
  }

  private NDArray updated(Runnable call) {
    OutOfMemory.runRetrying(call);
    return this;
  }
}
