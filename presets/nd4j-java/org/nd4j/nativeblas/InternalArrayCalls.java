package org.nd4j.nativeblas;

import org.infobind.BytePointer;
import org.infobind.Pointer;

/** Internal: the calls of nd4j_array_calls.h, in whichever back end was chosen. */
public abstract class InternalArrayCalls extends Pointer {
  protected InternalArrayCalls(Pointer p) {
    super(p);
  }

  public static InternalArrayCalls of(Backend backend) {
    return AbstractNativeOps.behind(backend.ops()).arrayCalls();
  }

  public abstract void release(long array);
  public abstract long zeros(long[] shape, int type);
  public abstract long linspace(double from, double to, long length, int type);
  public abstract long uniform(long[] shape, double from, double to, long seed, int type);
  public abstract long gaussian(long[] shape, double mean, double deviation, long seed, int type);
  public abstract long load(String path);
  public abstract void save(Pointer x, String path);
  public abstract long copyIn(long[] shape, float[] values, int length);
  public abstract long copyIn(long[] shape, double[] values, int length);
  public abstract long copyIn(long[] shape, int[] values, int length);
  public abstract long copyIn(long[] shape, long[] values, int length);
  public abstract long copyIn(long[] shape, byte[] values, int length);
  public abstract long copyIn(long[] shape, boolean[] values, int length);
  public abstract void copyOut(Pointer x, float[] values, int length);
  public abstract void copyOut(Pointer x, double[] values, int length);
  public abstract void copyOut(Pointer x, int[] values, int length);
  public abstract void copyOut(Pointer x, long[] values, int length);
  public abstract void copyOut(Pointer x, byte[] values, int length);
  public abstract void copyOut(Pointer x, boolean[] values, int length);
  public abstract int dataType(Pointer x);
  public abstract int rankOf(Pointer x);
  public abstract long lengthOf(Pointer x);
  public abstract long sizeAt(Pointer x, int axis);
  public abstract long strideAt(Pointer x, int axis);
  public abstract boolean sharesMemory(Pointer x, Pointer y);
  public abstract BytePointer text(Pointer x);
  public abstract double readDouble(Pointer x, long position);
  public abstract long readLong(Pointer x, long position);
  public abstract void write(Pointer x, long position, double value);
  public abstract void write(Pointer x, long position, long value);
  public abstract long dup(Pointer x, char order);
  public abstract long cast(Pointer x, int type);
  public abstract long subarray(Pointer x, long[] triples);
  public abstract long reshape(Pointer x, long[] shape);
  public abstract long permute(Pointer x, long[] axes);
  public abstract long broadcastTo(Pointer x, long[] shape);
  public abstract long combine(Pointer x, char sign, Pointer y);
  public abstract long combine(Pointer x, char sign, double y);
  public abstract long combine(Pointer x, char sign, long y);
  public abstract long combine(double x, char sign, Pointer y);
  public abstract long combine(long x, char sign, Pointer y);
  public abstract void update(Pointer x, char sign, Pointer y);
  public abstract void update(Pointer x, char sign, double y);
  public abstract void update(Pointer x, char sign, long y);
  public abstract long eq(Pointer x, Pointer y);
  public abstract long gt(Pointer x, Pointer y);
  public abstract long lt(Pointer x, Pointer y);
  public abstract long mmul(Pointer x, Pointer y);
  public abstract boolean equalsTo(Pointer x, Pointer y, double tolerance);
  public abstract long negate(Pointer x);
  public abstract long abs(Pointer x);
  public abstract long sqrt(Pointer x);
  public abstract long exp(Pointer x);
  public abstract long log(Pointer x);
  public abstract long tanh(Pointer x);
  public abstract long sigmoid(Pointer x);
  public abstract long sum(Pointer x, long[] axes, boolean keepDims);
  public abstract long mean(Pointer x, long[] axes, boolean keepDims);
  public abstract long max(Pointer x, long[] axes, boolean keepDims);
  public abstract long min(Pointer x, long[] axes, boolean keepDims);
  public abstract long argMax(Pointer x, long[] axes, boolean keepDims);
  public abstract long opHash(String name);
  public abstract long execute(
      long hash, long[] inputs, long[] outputs, long[] integers, double[] reals, long[] flags);
  public abstract int countOutputs(long context);
  public abstract long output(long context, int index);
  public abstract void releaseOutputs(long context);
}
