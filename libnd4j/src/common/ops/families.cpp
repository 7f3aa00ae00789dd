#include "common/ops/families.h"

#include <array>

#include "common/backend.h"
#include "common/ops/elementwise.h"
#include "common/ops/failure_context.h"

namespace sd::internal {
namespace {

void check_types(TransformFamily family, DataType x, DataType z) {
  using enum TransformFamily;
  if (family == kStrict) require_floating(x, "X");
  if (family == kStrict || family == kSame) require_result_type(z, x);
  if (family == kFloat) require_floating(z, "Z");
  if (family == kBool) require_result_type(z, BOOL);
}

void check_types(ReduceFamily family, DataType x, DataType z) {
  using enum ReduceFamily;
  if (family == kSame) require_result_type(z, x);
  if (family == kFloat) require_floating(z, "Z");
  if (family == kBool) require_result_type(z, BOOL);
  if (family == kLong) require_result_type(z, INT64);
  if (family == kIndex) require_index_type(z, "Z");
}

void clip(const View& x, const void* given_bounds, const View& z) {
  if (given_bounds == nullptr) fail(ND4J_STATUS_BAD_PARAMS, "extraParams must hold the two bounds");
  std::array<std::uint64_t, 2> values{};
  backend::read_parameters(given_bounds, values.data(), 2 * size_of(x.type));
  const View bounds = dense_view(values.data(), x.type, {2});
  apply_scalar(ElementOp::kMax, x, indexed(bounds, 0, 0), z);
  apply_scalar(ElementOp::kMin, z, indexed(bounds, 0, 1), z);
}

}  // namespace

void transform(TransformFamily family, int number, const View& x, View z, const void* bounds) {
  const auto& entry = find_numbered(kTransformFamilies[static_cast<int>(family)], number);
  const auto body = [&] {
    check_types(family, x.type, z.type);
    conform(z, x.shape, "Z");
    if (entry.op == ElementOp::kCopy) return assign(x, z);
    if (entry.op == ElementOp::kMax) return clip(x, bounds, z);
    apply_unary(entry.op, x, z);
  };
  as_op(entry.name, body, x);
}

void reduce(ReduceFamily family, int number, const View& x, std::span<const Index> axes,
            const View& z) {
  const auto checked_axes = [&] {
    check_types(family, x.type, z.type);
    return resolve_reduction_axes(axes, x.rank());
  };
  if (family == ReduceFamily::kIndex) {
    const auto& entry = find_numbered<Fold>(kIndexReduceOps, number);
    return as_op(entry.name, [&] { index_reduce(entry.op, x, checked_axes(), z); }, x);
  }
  const auto& entry = find_numbered(kReduceFamilies[static_cast<int>(family)], number);
  as_op(entry.name, [&] { reduce(entry.op, x, checked_axes(), z); }, x);
}

}  // namespace sd::internal
