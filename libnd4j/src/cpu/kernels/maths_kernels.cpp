// Maths functions in explicit vector code, which a compiler cannot derive from calls to libm.
#include <algorithm>
#include <limits>
#include <numbers>

#include "common/math/normal_tail.h"
#include "cpu/kernels/kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "cpu/kernels/maths_kernels.cpp"
#include <hwy/foreach_target.h>
// These two must follow foreach_target.h.
#include <hwy/contrib/math/math-inl.h>
#include <hwy/highway.h>

#include "cpu/kernels/polynomial-inl.h"

HWY_BEFORE_NAMESPACE();
namespace sd::internal::cpu::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

template <class T>
using Tag = hn::ScalableTag<T>;
template <class T>
using Vector = hn::Vec<Tag<T>>;

template <class T>
HWY_INLINE Vector<T> splat(double value) {
  return hn::Set(Tag<T>(), static_cast<T>(value));
}

#if HWY_TARGET == HWY_SCALAR

// With one lane libm is the faster, and it has no limits on its arguments.
MapKernel choose_maths_kernel(ElementOp, DataType) { return nullptr; }

template <class T>
HWY_INLINE Vector<T> exponential(Vector<T> x) {
  return splat<T>(std::exp(hn::GetLane(x)));
}

#else

/// Returns f, where exp(x) = 2^n * (1 + f), and leaves n in the exponent's bits of `exponent`.
HWY_INLINE Vector<float> split_exp(Vector<float> x, Vector<std::int32_t>& exponent) {
  // Adding 1.5 * 2^23 rounds x / ln 2 to an integer n, and leaves n in the low bits.
  const auto rounder = splat<float>(0x1.8p23);
  const auto shifted = hn::MulAdd(x, splat<float>(std::numbers::log2e), rounder);
  const auto n = hn::Sub(shifted, rounder);
  // ln 2 in two parts, the first so short that n times it is exact.
  constexpr double kLn2High = 0x1.63p-1;
  const auto r = hn::NegMulAdd(n, splat<float>(std::numbers::ln2 - kLn2High),
                               hn::NegMulAdd(n, splat<float>(kLn2High), x));
  // A minimax fit of (exp(r) - 1 - r) / r^2 for |r| up to ln 2 / 2.
  const auto square = hn::Mul(r, r);
  const auto low = hn::MulAdd(splat<float>(0.1666652113), r, splat<float>(0.4999999403));
  const auto high =
      hn::MulAdd(splat<float>(0.0013814559), square,
                 hn::MulAdd(splat<float>(0.0083687352), r, splat<float>(0.0416683889)));
  exponent = hn::ShiftLeft<23>(hn::BitCast(Tag<std::int32_t>(), shifted));
  return hn::MulAdd(hn::MulAdd(high, square, low), square, r);
}

/// Multiplies by a power of two from `split_exp`. The result must be a normal float.
HWY_INLINE Vector<float> scaled(Vector<float> x, Vector<std::int32_t> exponent) {
  return hn::BitCast(Tag<float>(), hn::Add(hn::BitCast(Tag<std::int32_t>(), x), exponent));
}

/// For |x| up to 87.
HWY_INLINE Vector<float> moderate_exp(Vector<float> x) {
  Vector<std::int32_t> exponent;
  const auto fraction = split_exp(x, exponent);
  return scaled(hn::Add(fraction, splat<float>(1)), exponent);
}

/// e / (e + 2), where e = exp(2|x|) - 1. From 10 on, that rounds to 1.
HWY_INLINE Vector<float> hyperbolic_tangent(Vector<float> x) {
  const auto one = splat<float>(1);
  const auto magnitude = hn::Min(hn::Abs(x), splat<float>(10));
  Vector<std::int32_t> exponent;
  const auto fraction = split_exp(hn::Add(magnitude, magnitude), exponent);
  const auto power = scaled(one, exponent);
  const auto e = hn::MulAdd(power, fraction, hn::Sub(power, one));
  return hn::CopySignToAbs(hn::Div(e, hn::MulAdd(power, fraction, hn::Add(power, one))), x);
}

HWY_INLINE Vector<double> hyperbolic_tangent(Vector<double> x) {
  return hn::Tanh(Tag<double>(), x);
}

/// exp(x) for x up to the limit in `domain`, or NaN.
template <class T>
HWY_INLINE Vector<T> exponential(Vector<T> x) {
  const Tag<T> d;
  if constexpr (std::is_same_v<T, float>) {
    const auto moderate = hn::Le(hn::Abs(x), splat<T>(87));
    if (HWY_LIKELY(hn::AllTrue(d, moderate))) return moderate_exp(x);
    return hn::IfThenElse(moderate, moderate_exp(x),
                          hn::IfThenElse(hn::Eq(x, x), hn::Exp(d, x), x));
  } else {
    return hn::IfThenElse(hn::Eq(x, x), hn::Exp(d, x), x);
  }
}

template <class T>
HWY_INLINE Vector<T> sigmoid(Vector<T> x) {
  const auto one = splat<T>(1);
  const auto small = exponential<T>(hn::Neg(hn::Abs(x)));
  return hn::Div(hn::IfThenElse(hn::Lt(x, splat<T>(0)), small, one), hn::Add(one, small));
}

/// x times the normal distribution function, which is max(x, 0) less |x| times the tail beyond |x|.
HWY_INLINE Vector<float> exact_gelu(Vector<float> x) {
  const auto a = hn::Min(hn::Abs(x), splat<float>(math::kTailLimit));
  const auto u = hn::Div(a, hn::Add(a, splat<float>(math::kTailPivot)));
  const auto half = hn::Mul(a, splat<float>(-0.5));
  const auto power = hn::Mul(half, a);
  // The exponential would magnify that rounding, which a fused multiply-add recovers.
  const auto factor = hn::MulAdd(u, hn::MulSub(half, a, power), u);
  return hn::NegMulAdd(hn::Mul(factor, moderate_exp(power)), polynomial(u, math::tail_fit()),
                       hn::Max(splat<float>(0), x));
}

/// The arguments for which `evaluate` is accurate. The rest, and NaN, go to the scalar form.
template <ElementOp kOp, class T>
constexpr std::pair<double, double> domain() {
  using enum ElementOp;
  using Limits = std::numeric_limits<T>;
  constexpr double kExpLimit = sizeof(T) == 4 ? 88 : 706;
  if (kOp == kExp || kOp == kExpm1) return {-Limits::infinity(), kExpLimit};
  if (kOp == kLog) return {Limits::min(), Limits::max()};
  if (kOp == kLog1p) return {-0.999, Limits::max() / 4};
  if (kOp == kExactGelu) return {-math::kTailLimit, Limits::max()};
  return {Limits::lowest(), Limits::max()};
}

template <ElementOp kOp, class T>
HWY_INLINE Vector<T> evaluate(Vector<T> x) {
  using enum ElementOp;
  const Tag<T> d;
  if constexpr (kOp == kExp) return exponential<T>(x);
  if constexpr (kOp == kExpm1) return hn::Expm1(d, x);
  if constexpr (kOp == kLog) return hn::Log(d, x);
  if constexpr (kOp == kLog1p) return hn::Log1p(d, x);
  if constexpr (kOp == kTanh) return hyperbolic_tangent(x);
  if constexpr (kOp == kSigmoid) return sigmoid<T>(x);
  if constexpr (kOp == kSwish) return hn::Mul(x, sigmoid<T>(x));
  if constexpr (kOp == kGelu) return hn::Mul(x, sigmoid<T>(hn::Mul(x, splat<T>(math::kGeluSlope))));
  if constexpr (kOp == kExactGelu) return exact_gelu(x);
  if constexpr (kOp == kSoftPlus) {
    return hn::Add(hn::Max(x, splat<T>(0)), hn::Log1p(d, exponential<T>(hn::Neg(hn::Abs(x)))));
  }
}

/// Handles a short or awkward vector. A lane's result never depends on its neighbours.
template <ElementOp kOp, class T>
HWY_NOINLINE void map_lane_by_lane(const T* x, T* z, Index count) {
  constexpr auto kDomain = domain<kOp, T>();
  const Tag<T> d;
  HWY_ALIGN T lanes[hn::MaxLanes(d)] = {};
  for (Index i = 0; i < count; ++i) lanes[i] = x[i];
  hn::Store(evaluate<kOp, T>(hn::Load(d, lanes)), d, lanes);
  for (Index i = 0; i < count; ++i) {
    const bool inside =
        x[i] >= static_cast<T>(kDomain.first) && x[i] <= static_cast<T>(kDomain.second);
    z[i] = inside ? lanes[i] : math::unary<kOp>(x[i]);
  }
}

template <ElementOp kOp, class T>
HWY_FLATTEN void map_vectors(const void* from, const void*, void* to, Index count, double) {
  constexpr auto kDomain = domain<kOp, T>();
  const Tag<T> d;
  const auto lanes = static_cast<Index>(hn::Lanes(d));
  const auto* x = static_cast<const T*>(from);
  auto* z = static_cast<T*>(to);
  for (Index i = 0; i < count; i += lanes) {
    // The inner loop makes no call, so its constants stay in registers.
    for (; i + lanes <= count; i += lanes) {
      const auto v = hn::LoadU(d, x + i);
      if (!hn::AllTrue(
              d, hn::And(hn::Ge(v, splat<T>(kDomain.first)), hn::Le(v, splat<T>(kDomain.second)))))
        break;
      hn::StoreU(evaluate<kOp, T>(v), d, z + i);
    }
    if (i < count) map_lane_by_lane<kOp>(x + i, z + i, std::min(lanes, count - i));
  }
}

template <ElementOp... kOps>
MapKernel choose_among(ElementOp op, DataType compute) {
  MapKernel chosen = nullptr;
  ((chosen = op != kOps          ? chosen
             : compute == DOUBLE ? map_vectors<kOps, double>
                                 : map_vectors<kOps, float>),
   ...);
  return chosen;
}

MapKernel choose_maths_kernel(ElementOp op, DataType compute) {
  using enum ElementOp;
  if (op == kExactGelu && compute == FLOAT32) return map_vectors<kExactGelu, float>;
  return choose_among<kExp, kExpm1, kLog, kLog1p, kTanh, kSigmoid, kSwish, kGelu, kSoftPlus>(
      op, compute);
}

#endif

/// With a NaN it may give any element, which does no harm: the NaN reaches softmax's total.
template <class T>
HWY_INLINE T largest_of(const T* x, Index count) {
  const Tag<T> d;
  const auto lanes = static_cast<Index>(hn::Lanes(d));
  if (count < 2 * lanes) return *std::max_element(x, x + count);
  // The last two vectors may overlap the others.
  auto even = hn::LoadU(d, x + count - 2 * lanes);
  auto odd = hn::LoadU(d, x + count - lanes);
  for (Index i = 0; i + 2 * lanes < count; i += 2 * lanes) {
    even = hn::Max(even, hn::LoadU(d, x + i));
    odd = hn::Max(odd, hn::LoadU(d, x + i + lanes));
  }
  return hn::GetLane(hn::MaxOfLanes(d, hn::Max(even, odd)));
}

/// The sum of exp(x - largest), with each term also stored if `kStore`.
template <bool kStore, class T>
HWY_INLINE double sum_exponentials(const T* x, T* z, Index count, T largest) {
  // The vector sum is emptied into a double this often, to keep a long row accurate.
  constexpr Index kBlock = 1024;
  const Tag<T> d;
  const auto lanes = static_cast<Index>(hn::Lanes(d));
  const auto shift = hn::Set(d, largest);
  double total = 0;
  Index i = 0;
  while (i + lanes <= count) {
    auto sum = hn::Zero(d);
    for (const Index end = std::min(count, i + kBlock); i + lanes <= end; i += lanes) {
      const auto term = exponential<T>(hn::Sub(hn::LoadU(d, x + i), shift));
      if constexpr (kStore) hn::StoreU(term, d, z + i);
      sum = hn::Add(sum, term);
    }
    total += hn::GetLane(hn::SumOfLanes(d, sum));
  }
  if (i == count) return total;
  HWY_ALIGN T rest[hn::MaxLanes(d)] = {};
  for (Index j = i; j < count; ++j) rest[j - i] = x[j] - largest;
  hn::Store(exponential<T>(hn::Load(d, rest)), d, rest);
  for (Index j = i; j < count; ++j) {
    if constexpr (kStore) z[j] = rest[j - i];
    total += rest[j - i];
  }
  return total;
}

template <bool kLogarithm, class T>
HWY_FLATTEN void softmax_row(const void* from, void* to, Index count) {
  const auto* x = static_cast<const T*>(from);
  auto* z = static_cast<T*>(to);
  const T largest = largest_of(x, count);
  const double total = sum_exponentials<!kLogarithm>(x, z, count, largest);
  const auto factor = static_cast<T>(kLogarithm ? std::log(total) : 1 / total);
#pragma omp simd
  for (Index i = 0; i < count; ++i) z[i] = kLogarithm ? x[i] - largest - factor : z[i] * factor;
}

RowKernel choose_softmax_kernel(DataType compute, bool logarithm) {
  if (compute == DOUBLE) return logarithm ? softmax_row<true, double> : softmax_row<false, double>;
  return logarithm ? softmax_row<true, float> : softmax_row<false, float>;
}

}  // namespace
}  // namespace sd::internal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sd::internal::cpu {

HWY_EXPORT(choose_maths_kernel);
HWY_EXPORT(choose_softmax_kernel);

MapKernel maths_kernel(ElementOp op, DataType compute) {
  return HWY_DYNAMIC_DISPATCH(choose_maths_kernel)(op, compute);
}

RowKernel softmax_kernel(DataType compute, bool logarithm) {
  return HWY_DYNAMIC_DISPATCH(choose_softmax_kernel)(compute, logarithm);
}

}  // namespace sd::internal::cpu
#endif
