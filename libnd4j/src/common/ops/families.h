// ND4J's families of one-operand ops, each with its own op numbers and its own rule for types.
#pragma once

#include <span>

#include "common/array/view.h"
#include "common/ops/op_numbers.h"

namespace sd::internal {

enum class TransformFamily { kSame, kStrict, kFloat, kBool, kAny };

/// `bounds` is for ClipByValue: two values of X's type.
void transform(TransformFamily family, int number, const View& x, View z,
               const void* bounds = nullptr);

enum class ReduceFamily { kSame, kFloat, kBool, kLong, kIndex };

// Both in the order of their enum.
inline constexpr Family<ElementOp> kTransformFamilies[] = {kTransformSameOps, kTransformStrictOps,
                                                           kTransformFloatOps, kTransformBoolOps,
                                                           kTransformAnyOps};
inline constexpr Family<ReduceOp> kReduceFamilies[] = {kReduceSameOps, kReduceFloatOps,
                                                       kReduceBoolOps, kReduceLongOps};

void reduce(ReduceFamily family, int number, const View& x, std::span<const Index> axes,
            const View& z);

}  // namespace sd::internal
