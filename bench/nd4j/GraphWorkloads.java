import static org.nd4j.nativeblas.Nd4jCpu.*;

import java.util.List;

/** Whole graphs: the network of examples/graph, and a chain of the smallest nodes. */
final class GraphWorkloads {
  private static final int CHAIN = 1000;

  private final Workloads inputs;
  private final Graph network;

  /** Adds its own inputs to those of {@code workloads}. */
  GraphWorkloads(Workloads workloads) {
    inputs = workloads;
    network = network();
  }

  List<Workloads.Row> table() {
    return List.of(batchOf(1), batchOf(64));
  }

  /** The time includes the addition itself, so the executor's own share is less. */
  static void printNodeCost() {
    GraphBuilder chain = new GraphBuilder();
    chain.constant("0", NDArrayFactory.scalar(1.0));
    for (int i = 1; i <= CHAIN; i++) chain.node("" + i, "add", new StringVector("0", "" + (i - 1)));
    Graph graph = chain.build();
    VariableSpace space = new VariableSpace();
    if (onlyOutput(graph, space).getLong(0) != CHAIN + 1)
      throw new IllegalStateException("the chain of additions has the wrong sum");
    Contender run = Contender.of(() -> graph.execute(space).close());
    double seconds = Contender.race(List.of(List.of(run)), 1)[0][0];
    System.out.printf("%nA node that adds two scalars takes %s µs, in a chain of %d.%n",
        Table.microseconds(seconds / CHAIN), CHAIN);
  }

  private Graph network() {
    GraphBuilder net = new GraphBuilder();
    net.placeholder("x0", FLOAT32);
    long[] channels = {1, 16, 32};
    double[] none = {};
    for (int i = 1; i <= 2; i++) {
      addWeights(net, i, 3, 3, channels[i - 1], channels[i]);
      net.node("conv" + i, "conv2d", new StringVector("x" + (i - 1), "net_w" + i, "net_b" + i),
          none, new long[] {3, 3, 1, 1, 0, 0, 1, 1, 1, 1});
      net.node("relu" + i, "relu", new StringVector("conv" + i));
      net.node("x" + i, "maxpool2d", new StringVector("relu" + i), none,
          new long[] {2, 2, 2, 2, 0, 0, 1, 1, 0, 0, 1});
    }
    addWeights(net, 3, 7 * 7 * 32, 10);
    net.node("features", "reshape", new StringVector("x2"), none, new long[] {-1, 7 * 7 * 32});
    net.node("product", "matmul", new StringVector("features", "net_w3"));
    net.node("logits", "biasadd", new StringVector("product", "net_b3"));
    net.node("probabilities", "softmax", new StringVector("logits"));
    return net.build();
  }

  /** Small, so that the probabilities which the peers have to match are not all 0 or 1. */
  private void addWeights(GraphBuilder net, int layer, long... shape) {
    net.constant("net_w" + layer, inputs.input("net_w" + layer, shape).multiplyPut(0.05));
    net.constant("net_b" + layer, inputs.input("net_b" + layer, shape[shape.length - 1]));
  }

  private Workloads.Row batchOf(int count) {
    VariableSpace space = new VariableSpace();
    space.putVariable("x0", inputs.input("digits" + count, count, 28, 28, 1));
    return Workloads.intoNew("convolutional network, batch " + count,
        () -> onlyOutput(network, space), "convnet(digits" + count + ")");
  }

  private static NDArray onlyOutput(Graph graph, VariableSpace space) {
    try (VariablesSet outputs = graph.execute(space); Variable output = outputs.at(0)) {
      return output.getNDArray();
    }
  }
}
