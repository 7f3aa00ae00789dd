// ND4J's op numbers. One op has a different number in each family.
#pragma once

#include <array>
#include <string_view>

#include "common/math/element_ops.h"
#include "common/ops/reductions.h"

namespace sd::internal {

template <class Op>
struct NumberedOp {
  int number;
  Op op;
  std::string_view name;
};

template <class Op, std::size_t kCount>
const NumberedOp<Op>& find_numbered(const NumberedOp<Op> (&family)[kCount], int number) {
  for (const NumberedOp<Op>& entry : family) {
    if (entry.number == number) return entry;
  }
  std::string known;
  for (const NumberedOp<Op>& entry : family) {
    known += concat(known.empty() ? "" : ", ", entry.name, " ", entry.number);
  }
  fail(ND4J_STATUS_BAD_PARAMS, "no op has the number ", number, "; the ops are ", known);
}

inline constexpr NumberedOp<ElementOp> kPairwiseOps[] = {
    {0, ElementOp::kAdd, "Add"},
    {1, ElementOp::kCopy, "Copy"},
    {2, ElementOp::kDivide, "Divide"},
    {3, ElementOp::kMultiply, "Multiply"},
    {4, ElementOp::kPow, "Pow"},
    {5, ElementOp::kReverseSubtract, "ReverseSubtract"},
    {6, ElementOp::kSubtract, "Subtract"},
    {7, ElementOp::kMax, "Max"},
    {8, ElementOp::kMin, "Min"},
    {11, ElementOp::kReverseDivide, "ReverseDivide"},
    {16, ElementOp::kAtan2, "Atan2"},
    {18, ElementOp::kFloorDiv, "FloorDiv"},
    {19, ElementOp::kFloorMod, "FloorMod"},
    {20, ElementOp::kSquaredSubtract, "SquaredSubtract"},
    {23, ElementOp::kMod, "Mod"},
};

inline constexpr NumberedOp<ReduceOp> kReduceSameOps[] = {
    {0, ReduceOp::kSum, "Sum"},      {1, ReduceOp::kMax, "Max"},     {2, ReduceOp::kMin, "Min"},
    {3, ReduceOp::kProduct, "Prod"}, {4, ReduceOp::kAbsSum, "ASum"}, {5, ReduceOp::kAbsMax, "AMax"},
    {6, ReduceOp::kAbsMin, "AMin"},
};

}  // namespace sd::internal
