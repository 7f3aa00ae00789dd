#include "common/backend.h"
#include "common/ops/reductions.h"
#include "common/ops/registry.h"

namespace sd::internal {
namespace {

int axis_of(const OpCall& call) {
  const Index axis =
      call.inputs.size() == 3 ? call.value(2, 0, "the axis") : call.arguments.integer_or(0, 0);
  return resolve_axis(axis, call.inputs[0].rank());
}

/// From the second input, or else from the integer arguments after the axis.
Array indices_of(const OpCall& call) {
  if (call.inputs.size() > 1) {
    require_integer(call.inputs[1].type, "the indices");
    return {call.inputs[1], nullptr};
  }
  call.arguments.integer(1, "an index");
  const std::vector<Index> listed = call.list(1, "the indices", 1);
  std::vector<std::int64_t> values(listed.begin(), listed.end());
  return copy_of(
      dense_view(values.data(), INT64, values.size() == 1 ? Dims() : Dims{std::ssize(values)}),
      INT64);
}

OutputSpecs infer(const OpCall& call) {
  const View& x = call.inputs[0];
  const int axis = axis_of(call);
  Dims shape = x.shape.first(axis);
  shape.append(indices_of(call).shape);
  shape.append(x.shape.from(axis + 1));
  return {{x.type, shape}};
}

void run(const OpCall& call, Outputs outputs) {
  const View& x = call.inputs[0];
  const View& z = outputs[0];
  const int axis = axis_of(call);
  const Array indices = copy_of(indices_of(call), INT64);
  if (indices.empty()) return;
  // In one array, so that a device is waited for once.
  const Array extremes = allocate(INT64, {2});
  reduce(ReduceOp::kMin, indices, all_axes(indices.rank()), indexed(extremes, 0, 0));
  reduce(ReduceOp::kMax, indices, all_axes(indices.rank()), indexed(extremes, 0, 1));
  for (const Index index : read_integers(extremes, "the indices"))
    require_index(index, x.shape[axis]);
  if (z.empty()) return;
  const Dims index_axes = all_axes(axis + indices.rank()).from(axis);
  backend::gather(with_axes_last(x, other_axes({axis}, x.rank())), indices,
                  with_axes_last(z, other_axes(index_axes, z.rank())));
}

const Registration kGather({.name = "gather", .max_inputs = 3, .infer = infer, .run = run});

}  // namespace
}  // namespace sd::internal
