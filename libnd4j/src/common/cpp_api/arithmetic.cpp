// What an NDArray computes.
#include "common/array/shape_info.h"
#include "common/cpp_api/access.h"
#include "common/ops/elementwise.h"
#include "common/ops/failure_context.h"
#include "common/ops/matrix_product.h"
#include "common/ops/reductions.h"
#include "common/ops/registry.h"

namespace sd {

using namespace internal;
using enum ElementOp;

namespace {

/// In the operand's own order where that is Fortran's, so that the loop stays a single run.
Array allocate_like(const View& operand, DataType type, const Dims& shape) {
  return allocate(type, shape, order_of(operand));
}

DataType type_with_scalar(DataType type, double scalar) {
  if (!std::isfinite(scalar) || std::trunc(scalar) != scalar) return floating_type(type);
  return type == BOOL ? INT32 : type;
}

DataType type_with_scalar(DataType type, Integer scalar) {
  return type_with_scalar(type, scalar.rounded);
}

void apply_scalar(ElementOp op, const View& x, Integer scalar, const View& z) {
  if (is_floating(x.type) || !scalar.is_exact) return apply_scalar(op, x, scalar.rounded, z);
  std::int64_t value = scalar.exact;
  apply_scalar(op, x, scalar_view(value), z);
}

struct Operator {
  const char* name;
  ElementOp op;
  /// For a scalar on the left.
  ElementOp reversed;
};

Operator operator_with(char sign) {
  if (sign == '+') return {"add", kAdd, kAdd};
  if (sign == '-') return {"subtract", kSubtract, kReverseSubtract};
  if (sign == '*') return {"multiply", kMultiply, kMultiply};
  return {"divide", kDivide, kReverseDivide};
}

void require_room(DataType operand, DataType target) {
  if (!is_floating(target) && is_floating(operand)) require_result_type(target, operand);
}

NDArray combined(const char* name, ElementOp op, const NDArray& left, const NDArray& right) {
  const View& x = Access::array(left);
  const View& y = Access::array(right);
  const auto body = [&] {
    const Array z = allocate_like(x, yields_bool(op) ? BOOL : promote(x.type, y.type),
                                  broadcast_shapes(x.shape, y.shape));
    apply_binary(op, x, y, z);
    return Access::wrap(z);
  };
  return as_op(name, body, x, y);
}

template <class Scalar>
NDArray combined(const char* name, ElementOp op, const NDArray& left, Scalar scalar) {
  const View& x = Access::array(left);
  const Array z = allocate_like(x, type_with_scalar(x.type, scalar), x.shape);
  as_op(name, [&] { apply_scalar(op, x, scalar, z); }, x);
  return Access::wrap(z);
}

NDArray& updated(const char* name, ElementOp op, NDArray& target, const NDArray& operand) {
  const View& x = Access::array(target);
  const View& y = Access::array(operand);
  const auto body = [&] {
    require_room(y.type, x.type);
    apply_binary(op, x, y, x);
  };
  as_op(name, body, x, y);
  return target;
}

template <class Scalar>
NDArray& updated(const char* name, ElementOp op, NDArray& target, Scalar scalar) {
  const View& x = Access::array(target);
  const auto body = [&] {
    require_room(type_with_scalar(x.type, scalar), x.type);
    apply_scalar(op, x, scalar, x);
  };
  as_op(name, body, x);
  return target;
}

NDArray transformed(ElementOp op, const View& x) {
  const Array z = allocate_like(x, needs_floating(op) ? floating_type(x.type) : x.type, x.shape);
  apply_unary(op, x, z);
  return Access::wrap(z);
}

NDArray reduced(const char* name, ReduceOp op, const View& x, std::span<const Index> given_axes,
                bool keep_axes) {
  const auto body = [&] {
    const Dims axes = resolve_reduction_axes(given_axes, x.rank());
    const Array z = allocate(op == ReduceOp::kMean ? floating_type(x.type) : x.type,
                             reduced_shape(x.shape, axes, keep_axes));
    reduce(op, x, axes, z);
    return Access::wrap(z);
  };
  return as_op(name, body, x);
}

}  // namespace

NDArray NDArray::operator+(const NDArray& other) const {
  return combined("add", kAdd, *this, other);
}
NDArray NDArray::operator-(const NDArray& other) const {
  return combined("subtract", kSubtract, *this, other);
}
NDArray NDArray::operator*(const NDArray& other) const {
  return combined("multiply", kMultiply, *this, other);
}
NDArray NDArray::operator/(const NDArray& other) const {
  return combined("divide", kDivide, *this, other);
}
NDArray& NDArray::operator+=(const NDArray& other) { return updated("add", kAdd, *this, other); }
NDArray& NDArray::operator-=(const NDArray& other) {
  return updated("subtract", kSubtract, *this, other);
}
NDArray& NDArray::operator*=(const NDArray& other) {
  return updated("multiply", kMultiply, *this, other);
}
NDArray& NDArray::operator/=(const NDArray& other) {
  return updated("divide", kDivide, *this, other);
}

NDArray NDArray::operator+(double scalar) const { return combined("add", kAdd, *this, scalar); }
NDArray NDArray::operator-(double scalar) const {
  return combined("subtract", kSubtract, *this, scalar);
}
NDArray NDArray::operator*(double scalar) const {
  return combined("multiply", kMultiply, *this, scalar);
}
NDArray NDArray::operator/(double scalar) const {
  return combined("divide", kDivide, *this, scalar);
}
NDArray& NDArray::operator+=(double scalar) { return updated("add", kAdd, *this, scalar); }
NDArray& NDArray::operator-=(double scalar) {
  return updated("subtract", kSubtract, *this, scalar);
}
NDArray& NDArray::operator*=(double scalar) {
  return updated("multiply", kMultiply, *this, scalar);
}
NDArray& NDArray::operator/=(double scalar) { return updated("divide", kDivide, *this, scalar); }

NDArray operator+(double scalar, const NDArray& array) {
  return combined("add", kAdd, array, scalar);
}
NDArray operator-(double scalar, const NDArray& array) {
  return combined("subtract", kReverseSubtract, array, scalar);
}
NDArray operator*(double scalar, const NDArray& array) {
  return combined("multiply", kMultiply, array, scalar);
}
NDArray operator/(double scalar, const NDArray& array) {
  return combined("divide", kReverseDivide, array, scalar);
}

NDArray internal::combine(const NDArray& array, char sign, Integer scalar) {
  const Operator given = operator_with(sign);
  return combined(given.name, given.op, array, scalar);
}

NDArray internal::combine(Integer scalar, char sign, const NDArray& array) {
  const Operator given = operator_with(sign);
  return combined(given.name, given.reversed, array, scalar);
}

NDArray& internal::update(NDArray& array, char sign, Integer scalar) {
  const Operator given = operator_with(sign);
  return updated(given.name, given.op, array, scalar);
}

NDArray NDArray::eq(const NDArray& other) const { return combined("eq", kEqual, *this, other); }
NDArray NDArray::gt(const NDArray& other) const { return combined("gt", kGreater, *this, other); }
NDArray NDArray::lt(const NDArray& other) const { return combined("lt", kLess, *this, other); }

bool NDArray::equalsTo(const NDArray& other, double tolerance) const {
  if (array_->shape != other.array_->shape) return false;
  const Array close = allocate(BOOL, array_->shape);
  apply_binary(kClose, *array_, *other.array_, close, tolerance);
  return reduced("equalsTo", ReduceOp::kAll, close, {}, false).getLong(0) != 0;
}

NDArray NDArray::operator-() const { return transformed(kNeg, *array_); }
NDArray NDArray::abs() const { return transformed(kAbs, *array_); }
NDArray NDArray::sqrt() const { return transformed(kSqrt, *array_); }
NDArray NDArray::exp() const { return transformed(kExp, *array_); }
NDArray NDArray::log() const { return transformed(kLog, *array_); }
NDArray NDArray::tanh() const { return transformed(kTanh, *array_); }
NDArray NDArray::sigmoid() const { return transformed(kSigmoid, *array_); }

NDArray NDArray::sum(const std::vector<Nd4jLong>& axes, bool keepDims) const {
  return reduced("sum", ReduceOp::kSum, *array_, axes, keepDims);
}
NDArray NDArray::mean(const std::vector<Nd4jLong>& axes, bool keepDims) const {
  return reduced("mean", ReduceOp::kMean, *array_, axes, keepDims);
}
NDArray NDArray::max(const std::vector<Nd4jLong>& axes, bool keepDims) const {
  return reduced("max", ReduceOp::kMax, *array_, axes, keepDims);
}
NDArray NDArray::min(const std::vector<Nd4jLong>& axes, bool keepDims) const {
  return reduced("min", ReduceOp::kMin, *array_, axes, keepDims);
}
NDArray NDArray::argMax(const std::vector<Nd4jLong>& axes, bool keepDims) const {
  return evaluate(find_op("argmax"), {*this}, {axes, {}, {keepDims}, {}})[0];
}

NDArray NDArray::mmul(const NDArray& other) const {
  const View& a = *array_;
  const View& b = *other.array_;
  const auto body = [&] {
    const Array c = allocate(promote(a.type, b.type), matrix_product_shape(a.shape, b.shape));
    matrix_product(a, b, c);
    return Access::wrap(c);
  };
  return as_op("matmul", body, a, b);
}

}  // namespace sd
