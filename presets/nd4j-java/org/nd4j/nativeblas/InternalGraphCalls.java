package org.nd4j.nativeblas;

import org.infobind.BytePointer;
import org.infobind.Pointer;

/** Internal: the calls of nd4j_graph_calls.h, in whichever back end was chosen. */
public abstract class InternalGraphCalls extends Pointer {
  protected InternalGraphCalls(Pointer p) {
    super(p);
  }

  public static InternalGraphCalls of(Backend backend) {
    return AbstractNativeOps.behind(backend.ops()).graphCalls();
  }

  public abstract long newBuilder();
  public abstract void releaseBuilder(long builder);
  public abstract void placeholder(long builder, String name, int type, long[] shape);
  public abstract void constant(long builder, String name, Pointer array);
  public abstract void node(long builder, String name, String op, String inputs, double[] reals,
      long[] integers, long[] flags);
  public abstract void controlDependency(long builder, String name, String earlier);
  public abstract void output(long builder, String name);
  public abstract void save(long builder, String path);
  public abstract long build(long builder);
  public abstract long load(String path, String outputs);
  public abstract void release(long graph);
  public abstract BytePointer inputNames(Pointer graph);
  public abstract long execute(Pointer graph, String names, long[] arrays, long maxTurns);
  public abstract long loadNpz(String path);
  public abstract int count(long set);
  public abstract BytePointer nameAt(long set, int position);
  public abstract long arrayAt(long set, int position);
  public abstract void releaseSet(long set);
}
