package org.nd4j.array;

import java.lang.ref.Reference;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.infobind.Pointer;
import org.nd4j.nativeblas.InternalArrayCalls;
import org.nd4j.nativeblas.InternalGraphCalls;

/**
 * A checked graph that is ready to run. It never changes, so threads may share it. It is freed as
 * an {@link NDArray} is.
 *
 * @see NDArrayFactory#loadGraph
 * @see GraphBuilder
 */
public final class Graph implements AutoCloseable {
  private static final class Handle extends Pointer {
    Handle(InternalGraphCalls calls, long graph) {
      address = graph;
      deallocator(() -> calls.release(graph));
    }
  }

  private final InternalArrayCalls arrays;
  private final InternalGraphCalls calls;
  private final Handle handle;

  Graph(InternalArrayCalls arrays, InternalGraphCalls calls, long graph) {
    this.arrays = arrays;
    this.calls = calls;
    handle = new Handle(calls, graph);
  }

  /** The placeholders that a run reads. */
  public List<String> inputNames() {
    return Names.take(calls.inputNames(handle)).lines().toList();
  }

  /** Gives the outputs by name, in their order. An input may also override a constant. */
  public Map<String, NDArray> execute(Map<String, NDArray> inputs) {
    return execute(inputs, -1);
  }

  /** The same, but fails once the loops together have gone round more than maxTurns times. */
  public Map<String, NDArray> execute(Map<String, NDArray> inputs, long maxTurns) {
    Map<String, NDArray> held = new LinkedHashMap<>(inputs);
    String names = Names.asLines(held.keySet());
    long[] addresses =
        held.values().stream().mapToLong(array -> array.handleIn(arrays).address()).toArray();
    try {
      return Names.arraysOf(arrays, calls, () -> calls.execute(handle, names, addresses, maxTurns));
    } finally {
      Reference.reachabilityFence(held);
    }
  }

  /** Lets the graph outlive the scope that it was made in. Close it yourself afterwards. */
  public Graph retainReference() {
    handle.retainReference();
    return this;
  }

  @Override
  public void close() {
    handle.close();
  }
}
