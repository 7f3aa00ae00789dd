#pragma once

#include <span>
#include <string>

#include "common/array/dims.h"

namespace sd::internal {

/// Leaves room to multiply a length by any element size.
inline constexpr Index kMaxLength = Index{1} << 59;

std::string to_text(const Dims& dims);

inline Index checked_add(Index a, Index b) {
  Index sum = 0;
  if (__builtin_add_overflow(a, b, &sum)) {
    fail(ND4J_STATUS_BAD_LENGTH, "the size ", a, " + ", b, " overflows 64 bits");
  }
  return sum;
}

inline Index checked_multiply(Index a, Index b) {
  Index product = 0;
  if (__builtin_mul_overflow(a, b, &product)) {
    fail(ND4J_STATUS_BAD_LENGTH, "the size ", a, " * ", b, " overflows 64 bits");
  }
  return product;
}

inline void require_index(Index index, Index length) {
  if (index < 0 || index >= length)
    fail(ND4J_STATUS_BAD_INPUT, "index ", index, " is out of range for length ", length);
}

inline void require_size(Index bytes) {
  if (bytes < 0) fail(ND4J_STATUS_BAD_LENGTH, "the size is negative: ", bytes);
}

inline Index divide_rounding_up(Index a, Index b) { return a / b + (a % b != 0 ? 1 : 0); }

/// The number of elements of a shape that has passed `check_shape`.
inline Index length_of(const Dims& shape) {
  Index length = 1;
  for (const Index extent : shape) length *= extent;
  return length;
}

/// Refuses too many axes, a negative extent, and a size in bytes that could overflow.
void check_shape(const Dims& shape);

inline void check_rank(Index rank) {
  if (rank < 0 || rank > kMaxRank)
    fail(ND4J_STATUS_BAD_RANK, "rank ", rank, " is outside 0 to ", kMaxRank);
}

void check_order(Index order);

Dims dense_strides(const Dims& shape, char order = 'c');

/// The shape that both broadcast to, by NumPy's rule.
Dims broadcast_shapes(const Dims& a, const Dims& b);

/// Works out an extent of -1, and refuses a shape that does not hold `length` elements.
Dims resolve_shape(std::span<const Index> extents, Index length);

/// Resolves a rearrangement of all the axes. An empty one reverses them.
Dims resolve_permutation(std::span<const Index> axes, int rank);

/// Whether the shapes are equal once their axes of length 1 are dropped.
bool same_apart_from_unit_axes(const Dims& a, const Dims& b);

/// Resolves a negative axis, and refuses one that is out of range.
int resolve_axis(Index axis, int rank);

/// Resolves each axis, in the order given, and refuses a repeated one.
Dims resolve_axes(std::span<const Index> axes, int rank);

/// As `resolve_axes`, but sorted, and no axes or ND4J's marker 2147483647 means all of them.
Dims resolve_reduction_axes(std::span<const Index> axes, int rank);

Dims all_axes(int rank);
Dims other_axes(const Dims& axes, int rank);
Dims select(const Dims& values, const Dims& axes);
Dims reduced_shape(const Dims& shape, const Dims& axes, bool keep_axes);

}  // namespace sd::internal
