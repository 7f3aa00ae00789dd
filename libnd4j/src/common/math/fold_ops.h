// What each reduction does: it makes a term of each element, or pair, and combines the terms.
#pragma once

#include <concepts>
#include <cstdint>
#include <limits>
#include <type_traits>

#include "common/math/arithmetic.h"

namespace sd::internal {

enum class Fold {
  // One operand.
  kSum,
  kProduct,
  kMax,
  kMin,
  kAbsSum,
  kAbsMax,
  kAbsMin,
  kSquareSum,
  kCountNonZero,
  kCountZero,
  kAll,
  // Two operands, computed in floating point apart from kDot.
  kDot,
  kAbsDifferenceSum,
  kSquareDifferenceSum,
  kAllClose,
};

inline constexpr int kFoldCount = static_cast<int>(Fold::kAllClose) + 1;

constexpr bool is_binary(Fold fold) { return fold >= Fold::kDot; }
constexpr bool keeps_largest(Fold fold) { return fold == Fold::kMax || fold == Fold::kAbsMax; }
constexpr bool keeps_smallest(Fold fold) { return fold == Fold::kMin || fold == Fold::kAbsMin; }
constexpr bool multiplies(Fold fold) {
  return fold == Fold::kProduct || fold == Fold::kAll || fold == Fold::kAllClose;
}

/// The fold that combines totals of `fold`.
constexpr Fold of_totals(Fold fold) {
  if (keeps_largest(fold)) return Fold::kMax;
  if (keeps_smallest(fold)) return Fold::kMin;
  return multiplies(fold) ? Fold::kProduct : Fold::kSum;
}

/// Running totals are this wide, so that a long float32 sum stays accurate.
template <class T>
using Total = std::conditional_t<std::integral<T>, std::int64_t, double>;

namespace math {

template <Fold kFold, class T>
SD_ELEMENT_FUNCTION T term(T x, T y, double tolerance) {
  using enum Fold;
  if constexpr (kFold == kSum || kFold == kProduct || kFold == kMax || kFold == kMin) return x;
  if constexpr (kFold == kAbsSum || kFold == kAbsMax || kFold == kAbsMin) return abs(x);
  if constexpr (kFold == kSquareSum) return square(x);
  if constexpr (kFold == kCountNonZero || kFold == kAll) return x != 0 ? T{1} : T{0};
  if constexpr (kFold == kCountZero) return x == 0 ? T{1} : T{0};
  if constexpr (kFold == kDot) return multiply(x, y);
  if constexpr (kFold == kAbsDifferenceSum) return abs(subtract(x, y));
  if constexpr (kFold == kSquareDifferenceSum) return square(subtract(x, y));
  if constexpr (kFold == kAllClose) return is_close(x, y, tolerance) ? T{1} : T{0};
}

template <class T>
SD_ELEMENT_FUNCTION T combine(Fold fold, T a, T b) {
  if (keeps_largest(fold)) return max(a, b);
  if (keeps_smallest(fold)) return min(a, b);
  return multiplies(fold) ? multiply(a, b) : add(a, b);
}

template <class T>
SD_ELEMENT_FUNCTION T identity(Fold fold) {
  using Limits = std::numeric_limits<T>;
  if (keeps_largest(fold)) return Limits::has_infinity ? -Limits::infinity() : Limits::min();
  if (keeps_smallest(fold)) return Limits::has_infinity ? Limits::infinity() : Limits::max();
  return multiplies(fold) ? T{1} : T{0};
}

/// A floating total is divided, and then rooted if asked.
template <class T>
SD_ELEMENT_FUNCTION T finished(T total, double divisor, bool square_root) {
  if constexpr (std::floating_point<T>) {
    if (divisor != 1) total /= divisor;
    if (square_root) total = std::sqrt(total);
  }
  return total;
}

/// Whether a later term takes an index reduction's place from the best so far. The first NaN wins.
template <class T>
SD_ELEMENT_FUNCTION bool displaces(Fold fold, T later, T best) {
  return !is_nan(best) && (is_nan(later) || (keeps_largest(fold) ? later > best : later < best));
}

/// What a layer norm multiplies deviations by. A constant row has none, and gives zeros.
SD_ELEMENT_FUNCTION double standard_scale(double variance, double epsilon) {
  const double deviation = std::sqrt(variance + epsilon);
  return deviation == 0 ? 0 : 1 / deviation;
}

template <class T>
SD_ELEMENT_FUNCTION T standardized(T x, double mean, double scale, T gain, T bias) {
  return static_cast<T>((x - mean) * scale) * gain + bias;
}

}  // namespace math
}  // namespace sd::internal
