#include "common/ops/registry.h"
#include "common/ops/viewing_op.h"

namespace sd::internal {
namespace {

/// The begins and then the sizes, with each size of -1 worked out.
std::vector<Index> checked_bounds(const OpCall& call) {
  const View& x = call.inputs[0];
  std::vector<Index> bounds = call.list(1, "the begins");
  if (call.inputs.size() == 3) {
    for (const Index size : call.list(2, "the sizes")) bounds.push_back(size);
  }
  if (std::ssize(bounds) != Index{2} * x.rank()) {
    fail(ND4J_STATUS_BAD_ARGUMENTS, "it needs ", x.rank(), " begins and as many sizes, not ",
         bounds.size(), " values");
  }
  for (int axis = 0; axis < x.rank(); ++axis) {
    const Index begin = bounds[axis];
    Index& size = bounds[x.rank() + axis];
    if (begin < 0 || begin > x.shape[axis] || size < -1 || size > x.shape[axis] - begin) {
      fail(ND4J_STATUS_BAD_ARGUMENTS, "begin ", begin, " and size ", size, " do not fit axis ",
           axis);
    }
    if (size == -1) size = x.shape[axis] - begin;
  }
  return bounds;
}

View part_of(const OpCall& call) {
  const std::vector<Index> bounds = checked_bounds(call);
  View part = call.inputs[0];
  for (int axis = 0; axis < part.rank(); ++axis)
    part = sliced(part, axis, bounds[axis], bounds[part.rank() + axis]);
  return part;
}

const Registration kSlice(viewing_op<part_of>("slice", 3));

}  // namespace
}  // namespace sd::internal
