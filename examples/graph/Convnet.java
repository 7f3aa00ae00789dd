import java.nio.file.Path;
import java.util.Map;
import org.nd4j.array.*;
import org.nd4j.nativeblas.Backend;

/** Builds a convolutional network from convnet.py's .npz file, saves it, loads it and runs it. */
public final class Convnet {
  public static void main(String[] args) {
    NDArrayFactory arrays = new NDArrayFactory(Backend.load());
    Map<String, NDArray> numpy = arrays.fromNpzFile(Path.of(args[0]));

    GraphBuilder net = arrays.graphBuilder();
    net.placeholder("x0", DataType.FLOAT32, -1, 28, 28, 1);
    for (String name : "w1 b1 w2 b2 w3 b3".split(" ")) net.constant(name, numpy.get(name));
    for (int i = 1; i <= 2; i++) {
      // Kernel, stride, padding and dilation, each down and across; then "same" mode and layout.
      net.node("conv" + i, "conv2d", "x" + (i - 1), "w" + i, "b" + i)
          .setIArguments(3, 3, 1, 1, 0, 0, 1, 1, 1, 1);
      net.node("relu" + i, "relu", "conv" + i);
      net.node("x" + i, "maxpool2d", "relu" + i).setIArguments(2, 2, 2, 2, 0, 0, 1, 1, 0, 0, 1);
    }
    net.node("features", "reshape", "x2").setIArguments(-1, 7 * 7 * 32);
    net.node("product", "matmul", "features", "w3");
    net.node("logits", "biasadd", "product", "b3");
    net.node("probabilities", "softmax", "logits");
    net.save(Path.of(args[1]));

    try (Graph graph = arrays.loadGraph(Path.of(args[1]))) {
      NDArray result = graph.execute(Map.of("x0", numpy.get("images"))).get("probabilities");
      if (!result.equalsTo(numpy.get("expected"), 1e-5)) throw new AssertionError(result);
      System.out.println("The classes are " + result.argMax(1) + ", as NumPy has them.");
    }
  }
}
