#include <array>
#include <utility>

#include "cpu/kernels/kernels.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "cpu/kernels/fold_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace sd::internal::cpu::HWY_NAMESPACE {
namespace {

template <Fold kFold, class T>
HWY_INLINE void accumulate(Total<T>& total, T value) {
  total = math::combine<Total<T>>(kFold, total, value);
}

template <Fold kFold, class T>
void fold_along(const void* x, const void* y, Index count, double tolerance, void* total) {
  // Enough independent lanes to hide the latency of an addition. Their number is the same on every
  // target, and so is the rounding.
  constexpr int kLanes = 128 / sizeof(T);
  const auto* first = static_cast<const T*>(x);
  const auto* second = static_cast<const T*>(y);
  Total<T> result = *static_cast<Total<T>*>(total);
  Index i = 0;
  if (count >= kLanes) {
    T lanes[kLanes];
    for (T& lane : lanes) lane = math::identity<T>(kFold);
    for (; i + kLanes <= count; i += kLanes) {
#pragma omp simd
      for (int j = 0; j < kLanes; ++j) {
        lanes[j] = math::combine(kFold, lanes[j],
                                 math::term<kFold>(first[i + j], second[i + j], tolerance));
      }
    }
    constexpr int kQuarter = kLanes / 4;
#pragma omp simd
    for (int j = 0; j < kQuarter; ++j) {
      lanes[j] =
          math::combine(kFold, math::combine(kFold, lanes[j], lanes[j + kQuarter]),
                        math::combine(kFold, lanes[j + 2 * kQuarter], lanes[j + 3 * kQuarter]));
    }
    for (int j = 0; j < kQuarter; ++j) accumulate<kFold>(result, lanes[j]);
  }
  for (; i < count; ++i)
    accumulate<kFold>(result, math::term<kFold>(first[i], second[i], tolerance));
  *static_cast<Total<T>*>(total) = result;
}

template <Fold kFold, class T>
HWY_INLINE T term_at(Plane x, Plane y, Index row, Index column, double tolerance) {
  return math::term<kFold>(reinterpret_cast<const T*>(x.data + row * x.pitch)[column],
                           reinterpret_cast<const T*>(y.data + row * y.pitch)[column], tolerance);
}

template <Fold kFold, class T>
void fold_down(Plane x, Plane y, Index width, Index height, double tolerance, void* totals) {
  auto* results = static_cast<Total<T>*>(totals);
  Index row = 0;
  // Four rows at a time, since widening and storing the totals costs more than reading a row.
  for (; row + 4 <= height; row += 4) {
#pragma omp simd
    for (Index i = 0; i < width; ++i) {
      const T upper = math::combine(kFold, term_at<kFold, T>(x, y, row, i, tolerance),
                                    term_at<kFold, T>(x, y, row + 1, i, tolerance));
      const T lower = math::combine(kFold, term_at<kFold, T>(x, y, row + 2, i, tolerance),
                                    term_at<kFold, T>(x, y, row + 3, i, tolerance));
      accumulate<kFold>(results[i], math::combine(kFold, upper, lower));
    }
  }
  for (; row < height; ++row) {
#pragma omp simd
    for (Index i = 0; i < width; ++i)
      accumulate<kFold>(results[i], term_at<kFold, T>(x, y, row, i, tolerance));
  }
}

template <Fold kFold, class T>
constexpr FoldKernels kernels_of() {
  if constexpr (kFold > Fold::kDot && std::integral<T>) {
    return {};
  } else {
    return {fold_along<kFold, T>, fold_down<kFold, T>};
  }
}

template <class T, int... kFolds>
constexpr std::array<FoldKernels, kFoldCount> kernels_for(std::integer_sequence<int, kFolds...>) {
  return {kernels_of<static_cast<Fold>(kFolds), T>()...};
}

FoldKernels choose_fold_kernels(Fold fold, DataType compute) {
  return with_compute_type(compute, [fold]<class T>(T) {
    static constexpr auto kKernels = kernels_for<T>(std::make_integer_sequence<int, kFoldCount>());
    return kKernels[static_cast<int>(fold)];
  });
}

}  // namespace
}  // namespace sd::internal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sd::internal::cpu {

HWY_EXPORT(choose_fold_kernels);

FoldKernels fold_kernels(Fold fold, DataType compute) {
  return HWY_DYNAMIC_DISPATCH(choose_fold_kernels)(fold, compute);
}

}  // namespace sd::internal::cpu
#endif
