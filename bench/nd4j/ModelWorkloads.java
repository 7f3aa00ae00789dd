import static org.nd4j.nativeblas.Nd4jCpu.*;

import java.util.List;
import java.util.function.Supplier;
import org.infobind.PointerScope;

/** The shapes and ops of real models, in float32. */
final class ModelWorkloads {
  private static final int GELU = 53;
  private static final int EXACT_GELU = 55;

  private final Workloads inputs;

  /** Adds its own inputs to those of {@code workloads}. */
  ModelWorkloads(Workloads workloads) {
    inputs = workloads;
  }

  List<Workloads.Row> table() {
    NDArray token = inputs.input("token", 1, 768);
    NDArray weights = inputs.input("weights", 768, 3072);
    NDArray tokens = inputs.input("tokens", 64, 1, 1024);
    NDArray square = inputs.inputs().get("b1024");
    NDArray odd = inputs.input("odd", 1023, 1021);
    NDArray oddRow = inputs.input("odd_row", 1021);
    NDArrayVector logits = new NDArrayVector(inputs.input("logits", 16, 50_257));
    NDArrayVector layer =
        new NDArrayVector(square, inputs.input("gain", 1024), inputs.input("bias", 1024));
    DeclarableOp softmax = op("softmax");
    DeclarableOp layerNorm = op("layer_norm");
    inputs.input("z1e6", 1_000_000);
    long[] down = {0};
    return List.of(
        Workloads.intoNew("[1, 768] x [768, 3072]", () -> token.mmul(weights), "token @ weights"),
        Workloads.intoNew(
            "[64, 1, 1024] x [1024, 1024]", () -> tokens.mmul(square), "tokens @ b1024"),
        attention(),
        Workloads.intoNew("layer_norm, 1024²",
            ()
                -> Workloads.onlyResult(layerNorm, layer),
            "layer_norm(b1024, gain, bias)", "F.layer_norm(b1024, (1024,), gain, bias, 0)"),
        activation("GELU, 1e6, into an existing array", GELU, "gelu(x1e6, z1e6)",
            "torch.mul(x1e6, 1.702, out=z1e6).sigmoid_().mul_(x1e6)"),
        activation("exact GELU, 1e6, into an existing array", EXACT_GELU, "exact_gelu(x1e6, z1e6)",
            "torch.ops.aten.gelu.out(x1e6, out=z1e6)"),
        convolution(), depthwise(false), depthwise(true), noise(),
        Workloads.intoNew("add a row, [1023, 1021]", () -> odd.add(oddRow), "odd + odd_row"),
        Workloads.intoNew("sum along axis 0, [1023, 1021]", () -> odd.sum(down), "odd.sum(0)"),
        Workloads.intoNew("softmax, [16, 50257]",
            () -> Workloads.onlyResult(softmax, logits), "softmax(logits)", "logits.softmax(1)"));
  }

  /** Batch, time, head and feature, read through views as batch, head, time and feature. */
  private Workloads.Row attention() {
    long[] shape = {2, 128, 12, 64};
    NDArray queries = inputs.input("q", shape).permute(new long[] {0, 2, 1, 3});
    NDArray keys = inputs.input("k", shape).permute(new long[] {0, 2, 3, 1});
    NDArray values = inputs.input("v", shape).permute(new long[] {0, 2, 1, 3});
    DeclarableOp softmax = op("softmax");
    Supplier<NDArray> work = () -> scoped(() -> {
      NDArrayVector scores = new NDArrayVector(queries.mmul(keys).multiplyPut(0.125));
      return Workloads.onlyResult(softmax, scores).mmul(values);
    });
    return Workloads.intoNew("attention, [2, 128, 12, 64]", work, "attention(q, k, v)",
        "F.scaled_dot_product_attention(q.transpose(1, 2), k.transpose(1, 2), v.transpose(1, 2))");
  }

  private Workloads.Row activation(String name, int number, String numpy, String torch) {
    Operand x = Operand.of(inputs.inputs().get("x1e6"));
    Operand z = Operand.of(inputs.inputs().get("z1e6"));
    Runnable work = ()
        -> Operand.OPS.execTransformStrict(
            null, number, x.data(), x.shape(), null, z.data(), z.shape(), null, null);
    return Workloads.intoExisting(name, work, z.array(), numpy, torch);
  }

  private Workloads.Row convolution() {
    NDArrayVector arguments = new NDArrayVector(
        inputs.input("images", 4, 64, 28, 28), inputs.input("filters", 64, 64, 3, 3));
    // 3 by 3, in "same" mode, with NCHW images and OIHW filters.
    long[] window = {3, 3, 1, 1, 0, 0, 1, 1, 1, 0, 1};
    DeclarableOp conv2d = op("conv2d");
    return Workloads.intoNew("conv2d, [4, 64, 28, 28], 3 by 3",
        ()
            -> scoped(() -> conv2d.evaluate(arguments, new double[0], window).at(0)),
        "conv2d(images, filters)", "F.conv2d(images, filters, padding=1)");
  }

  private Workloads.Row depthwise(boolean channelsLast) {
    String layout = channelsLast ? "NHWC" : "NCHW";
    long[] shape = channelsLast ? new long[] {4, 56, 56, 64} : new long[] {4, 64, 56, 56};
    NDArrayVector arguments =
        new NDArrayVector(inputs.input(layout, shape), inputs.input("w" + layout, 1, 64, 3, 3));
    long[] window = {3, 3, 1, 1, 0, 0, 1, 1, 1, channelsLast ? 1 : 0, 1};
    DeclarableOp depthwise = op("depthwise_conv2d");
    String images = channelsLast ? "NHWC.%1$s(0, 3, 1, 2)" : "NCHW";
    String back = channelsLast ? ".%1$s(0, 2, 3, 1)" : "";
    return Workloads.intoNew("depthwise conv2d, 64 by 56², 3 by 3, " + layout,
        ()
            -> scoped(() -> depthwise.evaluate(arguments, new double[0], window).at(0)),
        ("depthwise(" + images + ", w" + layout + "[0])" + back).formatted("transpose"),
        ("F.conv2d(" + images + ", w" + layout + ".view(64, 1, 3, 3), padding=1, groups=64)" + back)
            .formatted("permute"));
  }

  private static Workloads.Row noise() {
    long[] shape = {1_000_000};
    Workloads.Row row = Workloads.intoNew("Gaussian fill, 1e6",
        ()
            -> NDArrayFactory.gaussian(shape, 0, 1, 1),
        "generator.standard_normal(1_000_000, 'float32')", "torch.randn(1_000_000)");
    return new Workloads.Row(row.name(), row.work(), row.result(), row.expressions(), true);
  }

  private static DeclarableOp op(String name) {
    return OpRegistrator.getInstance().getOperation(name);
  }

  /** Frees all that the work makes but its result. */
  @SuppressWarnings("try")
  private static NDArray scoped(Supplier<NDArray> work) {
    try (PointerScope steps = new PointerScope()) {
      return work.get().retainReference();
    }
  }
}
