#include <cmath>

#include "common/ops/matrix_product.h"
#include "common/ops/registry.h"
#include "common/ops/rows.h"

namespace sd::internal {
namespace {

/// Finite, so that a query whose steps are all masked does not give NaN.
constexpr double kMaskedScore = -1e9;

bool gives_weights(const Arguments& arguments) {
  return arguments.integer(1, "whether to give the weights") != 0;
}

View transposed(const View& view) {
  return with_axes_swapped(view, view.rank() - 2, view.rank() - 1);
}

Dims with_last_two(Dims shape, Index rows, Index columns) {
  shape[shape.size() - 2] = rows;
  shape[shape.size() - 1] = columns;
  return shape;
}

OutputSpecs infer(const OpCall& call) {
  const View& queries = call.inputs[0];
  const View& keys = call.inputs[1];
  const View& values = call.inputs[2];
  const int rank = queries.rank();
  if ((rank != 3 && rank != 4) || keys.rank() != rank || values.rank() != rank)
    fail(ND4J_STATUS_BAD_RANK, "the queries, keys and values must all have rank 3, or all rank 4");
  const Index steps = keys.shape.back();
  const Index features = values.shape[rank - 2];
  if (keys.shape != with_last_two(queries.shape, queries.shape[rank - 2], steps) ||
      values.shape != with_last_two(queries.shape, features, steps)) {
    fail(ND4J_STATUS_BAD_SHAPE,
         "the keys must have the queries' batch and features, and the "
         "values the keys' batch and steps");
  }
  if (call.inputs.size() == 4 && call.inputs[3].shape != Dims{keys.shape[0], steps})
    fail(ND4J_STATUS_BAD_SHAPE, "the mask must have shape ", Dims{keys.shape[0], steps});
  require_floating(queries.type, "the queries");
  OutputSpecs specs{{queries.type, with_last_two(queries.shape, features, queries.shape.back())}};
  if (gives_weights(call.arguments))
    specs.push_back({queries.type, with_last_two(queries.shape, steps, queries.shape.back())});
  return specs;
}

void add_mask(const View& mask, const View& scores) {
  const Array is_masked = allocate(BOOL, mask.shape);
  const Array penalty = allocate(scores.type, mask.shape);
  apply_unary(ElementOp::kNot, mask, is_masked);
  apply_scalar(ElementOp::kMultiply, is_masked, kMaskedScore, penalty);
  apply_binary(ElementOp::kAdd, scores,
               spread_along(penalty, {0, scores.rank() - 1}, scores.shape, "the mask"), scores);
}

void run(const OpCall& call, Outputs outputs) {
  const View& queries = call.inputs[0];
  const View& keys = call.inputs[1];
  const int last = queries.rank() - 1;
  const auto features = static_cast<double>(queries.shape[last - 1]);
  const bool scales = call.arguments.integers[0] != 0 && features != 0;
  // A row for each query, so that softmax reads adjacent elements.
  const Array scores =
      allocate(compute_type(queries.type),
               with_last_two(queries.shape, queries.shape[last], keys.shape[last]));
  matrix_product(transposed(queries), keys, scores, scales ? 1 / std::sqrt(features) : 1);
  if (call.inputs.size() == 4) add_mask(call.inputs[3], scores);
  as_rows(scores, {last}, scores,
          [](const View& x, const View& z) { backend::softmax(x, z, false); });
  matrix_product(call.inputs[2], transposed(scores), outputs[0]);
  if (outputs.size() == 2) assign(transposed(scores), outputs[1]);
}

Index count_outputs(Index, const Arguments& arguments) { return gives_weights(arguments) ? 2 : 1; }

const Registration kAttention({.name = "dot_product_attention",
                               .min_inputs = 3,
                               .max_inputs = 4,
                               .outputs = CustomOp::kVaries,
                               .required_integers = 2,
                               .infer = infer,
                               .run = run,
                               .count_outputs = count_outputs});

}  // namespace
}  // namespace sd::internal
