#include "common/ops/registry.h"
#include "common/ops/viewing_op.h"

namespace sd::internal {
namespace {

View with_axes_permuted(const OpCall& call) {
  const View& x = call.inputs[0];
  return permuted(x, resolve_permutation(call.list(1, "the permutation"), x.rank()));
}

View with_unit_axis(const OpCall& call) {
  const View& x = call.inputs[0];
  return with_new_axis(x, resolve_axis(call.value(1, 0, "the axis"), x.rank() + 1));
}

View without_unit_axes(const OpCall& call) {
  View x = call.inputs[0];
  const Dims listed = resolve_axes(call.list(1, "the axes"), x.rank());
  for (int axis = x.rank() - 1; axis >= 0; --axis) {
    if (listed.contains(axis) && x.shape[axis] != 1)
      fail(ND4J_STATUS_BAD_SHAPE, "axis ", axis, " has length ", x.shape[axis], ", not 1");
    if (listed.empty() ? x.shape[axis] == 1 : listed.contains(axis)) x = indexed(x, axis, 0);
  }
  return x;
}

const Registration kPermute(viewing_op<with_axes_permuted>("permute", 2));
const Registration kTranspose(viewing_op<with_axes_permuted>("transpose", 2));
const Registration kExpandDims(viewing_op<with_unit_axis>("expand_dims", 2));
const Registration kSqueeze(viewing_op<without_unit_axes>("squeeze", 2));

}  // namespace
}  // namespace sd::internal
