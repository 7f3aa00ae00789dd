// What each elementwise op does to one element. Back ends supply only the loops.
#pragma once

#include <cmath>
#include <concepts>

#include "common/math/arithmetic.h"

namespace sd::internal {

/// Grouped, since the predicates below go by position.
enum class ElementOp {
  // Two operands.
  kAdd,
  kSubtract,
  kMultiply,
  kDivide,
  kReverseSubtract,
  kReverseDivide,
  kCopy,
  kPow,
  kMax,
  kMin,
  kMod,
  kFloorDiv,
  kFloorMod,
  kSquaredSubtract,
  kLeakyRelu,
  kReplaceNans,
  kRelu6,
  kStep,
  kKeepIf,
  // Two operands, computed in floating point.
  kAtan2,
  kElu,
  // Two operands, boolean result.
  kEqual,
  kNotEqual,
  kGreater,
  kGreaterOrEqual,
  kLess,
  kLessOrEqual,
  kClose,
  kAnd,
  kOr,
  kXor,
  // One operand, boolean result.
  kIsInf,
  kIsNan,
  kIsFinite,
  kNot,
  // One operand.
  kAbs,
  kSign,
  kNeg,
  kSquare,
  kCube,
  kReciprocal,
  kRound,
  kCeiling,
  kFloor,
  // One operand, computed in floating point.
  kSqrt,
  kRsqrt,
  kExp,
  kExpm1,
  kLog,
  kLog1p,
  kSin,
  kCos,
  kTan,
  kAsin,
  kAcos,
  kAtan,
  kSinh,
  kCosh,
  kTanh,
  kErf,
  kSigmoid,
  kSoftPlus,
  kSelu,
  kSwish,
  kExactGelu,
  kGelu,
};

inline constexpr int kElementOpCount = static_cast<int>(ElementOp::kGelu) + 1;

constexpr bool is_binary(ElementOp op) { return op <= ElementOp::kXor; }
constexpr bool yields_bool(ElementOp op) {
  return op >= ElementOp::kEqual && op <= ElementOp::kNot;
}
constexpr bool needs_floating(ElementOp op) {
  return op == ElementOp::kAtan2 || op == ElementOp::kElu || op >= ElementOp::kSqrt;
}

namespace math {

inline constexpr double kSeluScale = 1.0507009873554804934;
inline constexpr double kSeluAlpha = 1.6732632423543772848;
inline constexpr double kGeluSlope = 1.702;
inline constexpr double kRootOfHalf = 0.70710678118654752440;

template <class T>
SD_ELEMENT_FUNCTION T sigmoid(T x) {
  const T decay = std::exp(-abs(x));
  return (x < 0 ? decay : 1) / (1 + decay);
}

template <class T>
SD_ELEMENT_FUNCTION T elu(T x, T alpha) {
  return x >= 0 ? x : alpha * std::expm1(x);
}

template <ElementOp kOp, class T>
SD_ELEMENT_FUNCTION T binary(T x, T y) {
  using enum ElementOp;
  if constexpr (kOp == kAdd) return add(x, y);
  if constexpr (kOp == kSubtract) return subtract(x, y);
  if constexpr (kOp == kMultiply) return multiply(x, y);
  if constexpr (kOp == kDivide) return divide(x, y);
  if constexpr (kOp == kReverseSubtract) return subtract(y, x);
  if constexpr (kOp == kReverseDivide) return divide(y, x);
  if constexpr (kOp == kCopy) return y;
  if constexpr (kOp == kPow) return power(x, y);
  if constexpr (kOp == kMax) return max(x, y);
  if constexpr (kOp == kMin) return min(x, y);
  if constexpr (kOp == kMod) return truncated_remainder(x, y);
  if constexpr (kOp == kFloorDiv) return floored_divide(x, y);
  if constexpr (kOp == kFloorMod) return floored_remainder(x, y);
  if constexpr (kOp == kSquaredSubtract) return square(subtract(x, y));
  if constexpr (kOp == kLeakyRelu) return x < 0 ? multiply(x, y) : x;
  if constexpr (kOp == kReplaceNans) return is_nan(x) ? y : x;
  if constexpr (kOp == kRelu6) return min(max(x, y), T{6});
  if constexpr (kOp == kStep) return x > y ? T{1} : T{0};
  // Adding a negative zero changes no value, not even a zero's sign.
  if constexpr (kOp == kKeepIf) return y != 0 ? x : -T{0};
  // ND4J's order, which is the reverse of C's.
  if constexpr (kOp == kAtan2) return std::atan2(y, x);
  if constexpr (kOp == kElu) return elu(x, y);
}

template <ElementOp kOp, class T>
SD_ELEMENT_FUNCTION bool test(T x, T y, double tolerance) {
  using enum ElementOp;
  if constexpr (kOp == kEqual) return x == y;
  if constexpr (kOp == kNotEqual) return x != y;
  if constexpr (kOp == kGreater) return x > y;
  if constexpr (kOp == kGreaterOrEqual) return x >= y;
  if constexpr (kOp == kLess) return x < y;
  if constexpr (kOp == kLessOrEqual) return x <= y;
  if constexpr (kOp == kClose) return is_close(x, y, tolerance);
  if constexpr (kOp == kAnd) return x != 0 && y != 0;
  if constexpr (kOp == kOr) return x != 0 || y != 0;
  if constexpr (kOp == kXor) return (x != 0) != (y != 0);
  if constexpr (kOp == kIsInf) return std::isinf(x);
  if constexpr (kOp == kIsNan) return is_nan(x);
  if constexpr (kOp == kIsFinite) return std::isfinite(x);
  if constexpr (kOp == kNot) return x == 0;
}

template <ElementOp kOp, class T>
SD_ELEMENT_FUNCTION T unary(T x) {
  using enum ElementOp;
  if constexpr (kOp == kAbs) return abs(x);
  if constexpr (kOp == kSign) return sign(x);
  if constexpr (kOp == kNeg) return negate(x);
  if constexpr (kOp == kSquare) return square(x);
  if constexpr (kOp == kCube) return multiply(square(x), x);
  if constexpr (kOp == kReciprocal) return divide(T{1}, x);
  if constexpr (std::integral<T>) {
    if constexpr (kOp == kRound || kOp == kCeiling || kOp == kFloor) return x;
  } else {
    if constexpr (kOp == kRound) return std::rint(x);
    if constexpr (kOp == kCeiling) return std::ceil(x);
    if constexpr (kOp == kFloor) return std::floor(x);
    if constexpr (kOp == kSqrt) return std::sqrt(x);
    if constexpr (kOp == kRsqrt) return 1 / std::sqrt(x);
    if constexpr (kOp == kExp) return std::exp(x);
    if constexpr (kOp == kExpm1) return std::expm1(x);
    if constexpr (kOp == kLog) return std::log(x);
    if constexpr (kOp == kLog1p) return std::log1p(x);
    if constexpr (kOp == kSin) return std::sin(x);
    if constexpr (kOp == kCos) return std::cos(x);
    if constexpr (kOp == kTan) return std::tan(x);
    if constexpr (kOp == kAsin) return std::asin(x);
    if constexpr (kOp == kAcos) return std::acos(x);
    if constexpr (kOp == kAtan) return std::atan(x);
    if constexpr (kOp == kSinh) return std::sinh(x);
    if constexpr (kOp == kCosh) return std::cosh(x);
    if constexpr (kOp == kTanh) return std::tanh(x);
    if constexpr (kOp == kErf) return std::erf(x);
    if constexpr (kOp == kSigmoid) return sigmoid(x);
    if constexpr (kOp == kSoftPlus) return max(x, T{0}) + std::log1p(std::exp(-abs(x)));
    if constexpr (kOp == kSelu)
      return static_cast<T>(kSeluScale) * elu(x, static_cast<T>(kSeluAlpha));
    if constexpr (kOp == kSwish) return x * sigmoid(x);
    if constexpr (kOp == kExactGelu) return x / 2 * std::erfc(x * static_cast<T>(-kRootOfHalf));
    if constexpr (kOp == kGelu) return x * sigmoid(static_cast<T>(kGeluSlope) * x);
  }
}

/// One element of any op. An op with one operand ignores `y`, and only kClose reads `tolerance`.
template <ElementOp kOp, class T>
SD_ELEMENT_FUNCTION auto apply(T x, T y, double tolerance) {
  if constexpr (yields_bool(kOp)) {
    return static_cast<Bool>(test<kOp>(x, y, tolerance));
  } else if constexpr (is_binary(kOp)) {
    return binary<kOp>(x, y);
  } else {
    return unary<kOp>(x);
  }
}

}  // namespace math
}  // namespace sd::internal
