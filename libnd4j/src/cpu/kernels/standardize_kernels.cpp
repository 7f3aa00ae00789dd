#include "cpu/kernels/kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "cpu/kernels/standardize_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace sd::internal::cpu::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using Doubles = hn::ScalableTag<double>;

HWY_INLINE hn::Vec<Doubles> widened(const double* x) { return hn::LoadU(Doubles(), x); }

HWY_INLINE hn::Vec<Doubles> widened(const float* x) {
  return hn::PromoteTo(Doubles(), hn::LoadU(hn::Rebind<float, Doubles>(), x));
}

/// The sum of x - origin, or of its squares.
template <bool kSquares, class T>
HWY_INLINE double sum_deviations(const T* x, Index count, double origin) {
  const Doubles d;
  const auto lanes = static_cast<Index>(hn::Lanes(d));
  const auto added = [&](hn::Vec<Doubles> sum, Index at) HWY_ATTR {
    const auto deviation = hn::Sub(widened(x + at), hn::Set(d, origin));
    return kSquares ? hn::MulAdd(deviation, deviation, sum) : hn::Add(deviation, sum);
  };
  // Four sums, so that no addition waits for the one before.
  auto first = hn::Zero(d);
  auto second = first;
  auto third = first;
  auto fourth = first;
  Index i = 0;
  for (; i + 4 * lanes <= count; i += 4 * lanes) {
    first = added(first, i);
    second = added(second, i + lanes);
    third = added(third, i + 2 * lanes);
    fourth = added(fourth, i + 3 * lanes);
  }
  double total =
      hn::GetLane(hn::SumOfLanes(d, hn::Add(hn::Add(first, second), hn::Add(third, fourth))));
  for (; i < count; ++i) total += kSquares ? math::square(x[i] - origin) : x[i] - origin;
  return total;
}

template <class T>
HWY_FLATTEN void standardize_row(const void* from, const void* gains, const void* biases, void* to,
                                 Index count, double epsilon) {
  const auto* x = static_cast<const T*>(from);
  const auto* gain = static_cast<const T*>(gains);
  const auto* bias = static_cast<const T*>(biases);
  auto* z = static_cast<T*>(to);
  const auto length = static_cast<double>(count);
  // Measured from the first element, so that a constant row has no deviation from rounding.
  const double mean = x[0] + sum_deviations<false>(x, count, x[0]) / length;
  const double scale = math::standard_scale(sum_deviations<true>(x, count, mean) / length, epsilon);
#pragma omp simd
  for (Index i = 0; i < count; ++i) z[i] = math::standardized(x[i], mean, scale, gain[i], bias[i]);
}

StandardizeKernel choose_standardize_kernel(DataType compute) {
  return compute == DOUBLE ? standardize_row<double> : standardize_row<float>;
}

}  // namespace
}  // namespace sd::internal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sd::internal::cpu {

HWY_EXPORT(choose_standardize_kernel);

StandardizeKernel standardize_kernel(DataType compute) {
  return HWY_DYNAMIC_DISPATCH(choose_standardize_kernel)(compute);
}

}  // namespace sd::internal::cpu
#endif
