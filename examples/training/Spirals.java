import org.infobind.PointerScope;
import org.nd4j.array.DataType;
import org.nd4j.array.DeclarableOp;
import org.nd4j.array.NDArray;
import org.nd4j.array.NDArrayFactory;
import org.nd4j.nativeblas.Backend;

/**
 * Trains a network with one hidden layer to tell three interlocked spirals apart, on a GPU if
 * there is one.
 */
public final class Spirals implements AutoCloseable {
  private static final int CLASSES = 3;
  private static final int POINTS = 300;
  private static final int HIDDEN = 64;
  private static final int STEPS = 2000;
  private static final double RATE = 0.5;
  private static final int ROWS = 0;
  private static final int COLUMNS = 1;
  private static final Backend BACKEND = Backend.load();
  private static final NDArrayFactory ARRAYS = new NDArrayFactory(BACKEND);

  /** The mean cross-entropy, and the share of points that get their own class. */
  public record Score(double loss, double accuracy) {}

  private record Data(NDArray points, NDArray labels) {}

  private final PointerScope scope = new PointerScope();
  private final DeclarableOp softmax = ARRAYS.op("softmax");
  private final NDArray weights1 = ARRAYS.gaussian(new long[] {2, HIDDEN}, 0, 2, 1);
  private final NDArray bias1 = ARRAYS.gaussian(new long[] {HIDDEN}, 0, 0.5, 2);
  private final NDArray weights2 = ARRAYS.gaussian(new long[] {HIDDEN, CLASSES}, 0, 0.1, 3);
  private final NDArray bias2 = ARRAYS.zeros(CLASSES);

  public static void main(String[] arguments) {
    System.out.println("Back end: " + BACKEND.description());
    Score score = train();
    System.out.printf(
        "on new points: loss %.3f, accuracy %.1f%%%n", score.loss, 100 * score.accuracy);
  }

  /** Returns the score on points that the network was not trained on. */
  public static Score train() {
    try (Spirals network = new Spirals()) {
      Data training = spirals(4);
      for (int step = 0; step < STEPS; step++) {
        if (step % 500 == 0) {
          Score score = network.score(training);
          System.out.printf(
              "step %4d: loss %.3f, accuracy %.1f%%%n", step, score.loss, 100 * score.accuracy);
        }
        network.descend(training);
      }
      return network.score(spirals(5));
    }
  }

  private static Data spirals(long seed) {
    float[] points = new float[2 * POINTS];
    float[] labels = new float[CLASSES * POINTS];
    float[] noise = ARRAYS.gaussian(new long[] {POINTS}, 0, 0.2, seed).toFloatArray();
    for (int i = 0; i < POINTS; i++) {
      double radius = 0.1 + 0.9 * i / POINTS;
      double angle = 2 * Math.PI * (i % CLASSES) / CLASSES + 4 * radius + noise[i];
      points[2 * i] = (float) (radius * Math.cos(angle));
      points[2 * i + 1] = (float) (radius * Math.sin(angle));
      labels[CLASSES * i + i % CLASSES] = 1;
    }
    return new Data(ARRAYS.create(new long[] {POINTS, 2}, points),
        ARRAYS.create(new long[] {POINTS, CLASSES}, labels));
  }

  private NDArray hidden(NDArray points) {
    return points.mmul(weights1).addPut(bias1).tanh();
  }

  private NDArray probabilities(NDArray hidden) {
    return softmax.evaluate(hidden.mmul(weights2).addPut(bias2)).get(0);
  }

  /** One step of gradient descent. The scope frees every array that the step makes. */
  @SuppressWarnings("try")
  private void descend(Data data) {
    try (PointerScope step = new PointerScope()) {
      NDArray hidden = hidden(data.points);
      NDArray outer = probabilities(hidden).subtractPut(data.labels).multiplyPut(RATE / POINTS);
      NDArray slope = hidden.multiply(hidden).subtractFrom(1);
      NDArray inner = outer.mmul(weights2.transpose()).multiplyPut(slope);
      weights2.subtractPut(hidden.transpose().mmul(outer));
      bias2.subtractPut(outer.sum(ROWS));
      weights1.subtractPut(data.points.transpose().mmul(inner));
      bias1.subtractPut(inner.sum(ROWS));
    }
  }

  private Score score(Data data) {
    NDArray probabilities = probabilities(hidden(data.points));
    NDArray ofOwnClass = probabilities.multiply(data.labels).sum(COLUMNS);
    NDArray isRight = probabilities.argMax(COLUMNS).eq(data.labels.argMax(COLUMNS));
    return new Score(
        -ofOwnClass.log().mean().getDouble(0), isRight.cast(DataType.FLOAT32).mean().getDouble(0));
  }

  @Override
  public void close() {
    scope.close();
  }
}
