package org.nd4j.array;

import java.lang.ref.Reference;
import java.util.ArrayList;
import java.util.List;
import org.nd4j.nativeblas.InternalArrayCalls;

/** A custom op with its arguments. It never changes, so threads may share it. */
public final class DeclarableOp {
  private final InternalArrayCalls calls;
  private final long hash;
  private final long[] integers;
  private final double[] reals;
  private final long[] flags;

  DeclarableOp(InternalArrayCalls calls, long hash) {
    this(calls, hash, new long[0], new double[0], new long[0]);
  }

  private DeclarableOp(
      InternalArrayCalls calls, long hash, long[] integers, double[] reals, long[] flags) {
    this.calls = calls;
    this.hash = hash;
    this.integers = integers;
    this.reals = reals;
    this.flags = flags;
  }

  /** The same op with these integer arguments. */
  public DeclarableOp withIArguments(long... values) {
    return new DeclarableOp(calls, hash, values.clone(), reals, flags);
  }

  /** The same op with these floating-point arguments. */
  public DeclarableOp withTArguments(double... values) {
    return new DeclarableOp(calls, hash, integers, values.clone(), flags);
  }

  /** The same op with these boolean arguments. */
  public DeclarableOp withBArguments(boolean... values) {
    return new DeclarableOp(calls, hash, integers, reals, asNumbers(values));
  }

  static long[] asNumbers(boolean[] values) {
    long[] numbers = new long[values.length];
    for (int i = 0; i < values.length; i++) numbers[i] = values[i] ? 1 : 0;
    return numbers;
  }

  /** Runs the op into new arrays. */
  public List<NDArray> evaluate(NDArray... inputs) {
    long context = OutOfMemory.retrying(() -> run(List.of(inputs), List.of()));
    List<NDArray> outputs = new ArrayList<>();
    try {
      for (int i = 0; i < calls.countOutputs(context); i++)
        outputs.add(new NDArray(calls, calls.output(context, i), null));
    } finally {
      calls.releaseOutputs(context);
    }
    return List.copyOf(outputs);
  }

  /** Runs the op into existing arrays. */
  public void execute(List<NDArray> inputs, List<NDArray> outputs) {
    if (outputs.isEmpty()) throw new IllegalArgumentException("there are no outputs");
    calls.releaseOutputs(run(List.copyOf(inputs), List.copyOf(outputs)));
  }

  private long run(List<NDArray> inputs, List<NDArray> outputs) {
    try {
      return calls.execute(hash, addresses(inputs), addresses(outputs), integers, reals, flags);
    } finally {
      Reference.reachabilityFence(inputs);
      Reference.reachabilityFence(outputs);
    }
  }

  private long[] addresses(List<NDArray> arrays) {
    return arrays.stream().mapToLong(array -> array.handleIn(calls).address()).toArray();
  }
}
