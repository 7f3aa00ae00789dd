// ND4J's op numbers. One op has a different number in each family.
#pragma once

#include <span>
#include <string_view>

#include "common/math/element_ops.h"
#include "common/math/random_ops.h"
#include "common/ops/reductions.h"

namespace sd::internal {

template <class Op>
struct NumberedOp {
  int number;
  Op op;
  std::string_view name;
};

template <class Op>
using Family = std::span<const NumberedOp<Op>>;

template <class Op>
const NumberedOp<Op>& find_numbered(Family<Op> family, int number) {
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

inline constexpr NumberedOp<ElementOp> kBroadcastOps[] = {
    {0, ElementOp::kAdd, "Add"},
    {1, ElementOp::kSubtract, "Subtract"},
    {2, ElementOp::kMultiply, "Multiply"},
    {3, ElementOp::kDivide, "Divide"},
    {4, ElementOp::kReverseDivide, "ReverseDivide"},
    {5, ElementOp::kReverseSubtract, "ReverseSubtract"},
    {6, ElementOp::kCopy, "Copy"},
    {7, ElementOp::kPow, "Pow"},
    {13, ElementOp::kMin, "Min"},
    {14, ElementOp::kMax, "Max"},
    {17, ElementOp::kSquaredSubtract, "SquaredSubtract"},
    {18, ElementOp::kFloorMod, "FloorMod"},
    {19, ElementOp::kFloorDiv, "FloorDiv"},
    {22, ElementOp::kMod, "Mod"},
    {26, ElementOp::kAtan2, "Atan2"},
};

inline constexpr NumberedOp<ElementOp> kScalarOps[] = {
    {0, ElementOp::kAdd, "Add"},
    {1, ElementOp::kSubtract, "Subtract"},
    {2, ElementOp::kMultiply, "Multiply"},
    {3, ElementOp::kDivide, "Divide"},
    {4, ElementOp::kReverseDivide, "ReverseDivide"},
    {5, ElementOp::kReverseSubtract, "ReverseSubtract"},
    {6, ElementOp::kMax, "Max"},
    {7, ElementOp::kElu, "ELU"},
    {13, ElementOp::kMin, "Min"},
    {14, ElementOp::kCopy, "Copy"},
    {15, ElementOp::kMod, "Mod"},
    {20, ElementOp::kFloorDiv, "FloorDiv"},
    {21, ElementOp::kFloorMod, "FloorMod"},
    {22, ElementOp::kSquaredSubtract, "SquaredSubtract"},
    {26, ElementOp::kAtan2, "Atan2"},
    {31, ElementOp::kPow, "Pow"},
    {35, ElementOp::kLeakyRelu, "LeakyRELU"},
    {37, ElementOp::kReplaceNans, "ReplaceNans"},
    {39, ElementOp::kMax, "RELU"},
    {40, ElementOp::kRelu6, "RELU6"},
    {41, ElementOp::kStep, "Step"},
};

inline constexpr NumberedOp<ElementOp> kComparisonOps[] = {
    {0, ElementOp::kEqual, "EqualTo"},
    {1, ElementOp::kGreater, "GreaterThan"},
    {2, ElementOp::kLess, "LessThan"},
    {3, ElementOp::kClose, "Epsilon"},
    {4, ElementOp::kGreaterOrEqual, "GreaterThanOrEqual"},
    {6, ElementOp::kNotEqual, "NotEqualTo"},
    {7, ElementOp::kAnd, "And"},
    {8, ElementOp::kOr, "Or"},
    {9, ElementOp::kXor, "Xor"},
    {11, ElementOp::kLessOrEqual, "LessThanOrEqual"},
};

// Here kCopy stands for a plain copy, and kMax for the first of the two steps of clipping.
inline constexpr NumberedOp<ElementOp> kTransformSameOps[] = {
    {0, ElementOp::kAbs, "Abs"},          {1, ElementOp::kSign, "Sign"},
    {3, ElementOp::kNeg, "Neg"},          {4, ElementOp::kRound, "Round"},
    {6, ElementOp::kCube, "Cube"},        {11, ElementOp::kReciprocal, "Reciprocal"},
    {12, ElementOp::kSquare, "Square"},   {15, ElementOp::kCopy, "Identity"},
    {17, ElementOp::kCeiling, "Ceiling"}, {18, ElementOp::kFloor, "Floor"},
    {19, ElementOp::kMax, "ClipByValue"},
};

inline constexpr NumberedOp<ElementOp> kTransformStrictOps[] = {
    {22, ElementOp::kCos, "Cosine"},  {23, ElementOp::kExp, "Exp"},
    {24, ElementOp::kLog, "Log"},     {26, ElementOp::kSigmoid, "Sigmoid"},
    {27, ElementOp::kSin, "Sin"},     {28, ElementOp::kSoftPlus, "SoftPlus"},
    {29, ElementOp::kTanh, "Tanh"},   {30, ElementOp::kAcos, "ACos"},
    {31, ElementOp::kAsin, "ASin"},   {32, ElementOp::kAtan, "ATan"},
    {39, ElementOp::kSinh, "Sinh"},   {40, ElementOp::kCosh, "Cosh"},
    {41, ElementOp::kTan, "Tan"},     {42, ElementOp::kSelu, "SELU"},
    {43, ElementOp::kSwish, "Swish"}, {44, ElementOp::kLog1p, "Log1p"},
    {45, ElementOp::kErf, "Erf"},     {51, ElementOp::kExpm1, "Expm1"},
    {53, ElementOp::kGelu, "GELU"},   {55, ElementOp::kExactGelu, "PreciseGELU"},
};

inline constexpr NumberedOp<ElementOp> kTransformFloatOps[] = {
    {1, ElementOp::kSqrt, "Sqrt"},
    {3, ElementOp::kRsqrt, "RSqrt"},
};

inline constexpr NumberedOp<ElementOp> kTransformBoolOps[] = {
    {1, ElementOp::kIsInf, "IsInf"},
    {2, ElementOp::kIsNan, "IsNan"},
    {3, ElementOp::kIsFinite, "IsFinite"},
    {7, ElementOp::kNot, "Not"},
};

inline constexpr NumberedOp<ElementOp> kTransformAnyOps[] = {
    {0, ElementOp::kCopy, "Assign"},
};

inline constexpr NumberedOp<ReduceOp> kReduceSameOps[] = {
    {0, ReduceOp::kSum, "Sum"},      {1, ReduceOp::kMax, "Max"},     {2, ReduceOp::kMin, "Min"},
    {3, ReduceOp::kProduct, "Prod"}, {4, ReduceOp::kAbsSum, "ASum"}, {5, ReduceOp::kAbsMax, "AMax"},
    {6, ReduceOp::kAbsMin, "AMin"},
};

inline constexpr NumberedOp<ReduceOp> kReduceFloatOps[] = {
    {0, ReduceOp::kMean, "Mean"},
    {2, ReduceOp::kNorm1, "Norm1"},
    {3, ReduceOp::kNorm2, "Norm2"},
    {4, ReduceOp::kNormMax, "NormMax"},
    {7, ReduceOp::kSquaredNorm, "SquaredNorm"},
};

inline constexpr NumberedOp<ReduceOp> kReduceBoolOps[] = {
    {0, ReduceOp::kAny, "Any"},
    {1, ReduceOp::kAll, "All"},
};

inline constexpr NumberedOp<ReduceOp> kReduceLongOps[] = {
    {0, ReduceOp::kCountNonZero, "CountNonZero"},
    {1, ReduceOp::kCountZero, "CountZero"},
};

inline constexpr NumberedOp<Fold> kIndexReduceOps[] = {
    {0, Fold::kMax, "IndexMax"},
    {1, Fold::kMin, "IndexMin"},
    {2, Fold::kAbsMax, "IndexAbsoluteMax"},
    {3, Fold::kAbsMin, "IndexAbsoluteMin"},
};

inline constexpr NumberedOp<PairMeasure> kReduce3Ops[] = {
    {0, PairMeasure::kManhattan, "ManhattanDistance"},
    {1, PairMeasure::kEuclidean, "EuclideanDistance"},
    {2, PairMeasure::kCosineSimilarity, "CosineSimilarity"},
    {3, PairMeasure::kDot, "Dot"},
    {4, PairMeasure::kAllClose, "EqualsWithEps"},
    {5, PairMeasure::kCosineDistance, "CosineDistance"},
};

inline constexpr NumberedOp<Spread> kSummaryStatsOps[] = {
    {0, Spread::kVariance, "Variance"},
    {1, Spread::kStandardDeviation, "StandardDeviation"},
};

inline constexpr NumberedOp<RandomOp> kRandomOps[] = {
    {0, RandomOp::kUniform, "Uniform"},
    {1, RandomOp::kDropOut, "DropOut"},
    {2, RandomOp::kDropOutInverted, "DropOutInverted"},
    {4, RandomOp::kLinspace, "Linspace"},
    {6, RandomOp::kGaussian, "Gaussian"},
    {7, RandomOp::kBernoulli, "Bernoulli"},
    {11, RandomOp::kTruncatedNormal, "TruncatedNormal"},
};

}  // namespace sd::internal
