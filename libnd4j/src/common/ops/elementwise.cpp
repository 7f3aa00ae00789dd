#include "common/ops/elementwise.h"

#include <cstdlib>

#include "common/backend.h"

namespace sd::internal {
namespace {

bool is_endangered(const View& operand, const View& result) {
  return !same_elements(operand, result) && may_overlap(operand, result);
}

/// An operand under the result's shape, copied first if writing the result could change what is
/// still to be read.
class Operand {
 public:
  Operand(const View& view, const View& result) : view_(&view) {
    if (is_endangered(view, result)) {
      view_ = &adapted_.emplace(copy_of(view, view.type));
    }
    if (view.shape != result.shape) {
      const View stretched = broadcast_to(*view_, result.shape);
      if (!adapted_) adapted_.emplace();
      static_cast<View&>(*adapted_) = stretched;
      view_ = &*adapted_;
    }
  }
  Operand(const Operand&) = delete;
  Operand& operator=(const Operand&) = delete;

  const View& view() const { return *view_; }

 private:
  const View* view_;
  std::optional<Array> adapted_;
};

/// A quick test for the usual call, whose views have one layout and are the same or far apart.
bool usable_as_they_are(const View& x, const View& y, const View& z) {
  if (x.type != z.type || y.type != z.type || x.rank() != z.rank() || y.rank() != z.rank())
    return false;
  Index span = 1;
  for (int axis = 0; axis < z.rank(); ++axis) {
    const Index extent = z.shape[axis];
    const Index stride = z.strides[axis];
    if (extent == 0 || x.shape[axis] != extent || y.shape[axis] != extent ||
        x.strides[axis] != stride || y.strides[axis] != stride)
      return false;
    span += (extent - 1) * std::abs(stride);
  }
  const auto is_safe = [&](const View& operand) {
    const Index distance = std::abs(bytes_between(operand, z));
    return distance == 0 || distance >= span * size_of(z.type);
  };
  return is_safe(x) && is_safe(y);
}

const View* divisor_of(ElementOp op, const View& x, const View& y) {
  using enum ElementOp;
  if (op == kDivide || op == kMod || op == kFloorDiv || op == kFloorMod) return &y;
  return op == kReverseDivide || op == kReciprocal ? &x : nullptr;
}

void refuse_zeros(const View& divisor) {
  std::int64_t zeros = 0;
  backend::reduce({.fold = Fold::kCountZero, .compute = compute_type(divisor.type)}, divisor,
                  divisor, scalar_view(zeros));
  if (zeros != 0) fail(ND4J_STATUS_BAD_INPUT, "integer division by zero");
}

DataType working_type(ElementOp op, DataType x, DataType y, DataType z) {
  // Integers that meet floating values go through float64: float32 would merge neighbours.
  if (yields_bool(op) && is_floating(x) != is_floating(y)) return DOUBLE;
  const DataType type = compute_type(promote(promote(x, y), z));
  if (is_floating(type)) return is_integer(z) ? DOUBLE : type;
  return needs_floating(op) ? DOUBLE : type;
}

void apply(ElementOp op, DataType compute, const View& x, const View& y, const View& z,
           double tolerance) {
  require_writable(z);
  if (is_floating(compute) && usable_as_they_are(x, y, z))
    return backend::map(op, compute, x, y, z, tolerance);
  const Operand first(x, z);
  const Operand second(is_binary(op) ? y : first.view(), z);
  if (z.empty()) return;
  if (!is_floating(compute)) {
    if (const View* divisor = divisor_of(op, x, y)) refuse_zeros(*divisor);
  }
  backend::map(op, compute, first.view(), second.view(), z, tolerance);
}

}  // namespace

void assign(const View& from, const View& to) {
  require_writable(to);
  if (!same_elements(from, to)) backend::copy(Operand(from, to).view(), to);
}

void fill(const View& to, double value) { assign(scalar_view(value), to); }

Array safe_from(const View& operand, const View& result) {
  if (is_endangered(operand, result)) return copy_of(operand, operand.type);
  return {operand, nullptr};
}

void apply_unary(ElementOp op, const View& x, const View& z) {
  apply(op, working_type(op, x.type, x.type, z.type), x, x, z, 0);
}

void apply_binary(ElementOp op, const View& x, const View& y, const View& z, double tolerance) {
  apply(op, working_type(op, x.type, y.type, z.type), x, y, z, tolerance);
}

void apply_scalar(ElementOp op, const View& x, const View& scalars, const View& z,
                  double tolerance) {
  const DataType scalar_type = is_floating(x.type) ? x.type : scalars.type;
  apply(op, working_type(op, x.type, scalar_type, z.type), x, scalars, z, tolerance);
}

void apply_scalar(ElementOp op, const View& x, double scalar, const View& z) {
  // Going through floating point would round a large int64.
  auto whole = convert<std::int64_t>(scalar);
  const bool stays_integer = !is_floating(x.type) && static_cast<double>(whole) == scalar;
  apply_scalar(op, x, stays_integer ? scalar_view(whole) : scalar_view(scalar), z);
}

}  // namespace sd::internal
