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

namespace hn = hwy::HWY_NAMESPACE;

template <Fold kFold, class T>
HWY_INLINE void accumulate(Total<T>& total, T value) {
  total = math::combine<Total<T>>(kFold, total, value);
}

/// Whether `vector_term` covers a fold. These are the ones whose speed matters most.
template <Fold kFold, class T>
constexpr bool kHasVectorForm = std::floating_point<T> && !multiplies(kFold) &&
                                kFold != Fold::kCountZero && kFold != Fold::kCountNonZero;

template <Fold kFold, class V>
HWY_INLINE V vector_term(V x, V y) {
  using enum Fold;
  if constexpr (kFold == kSum || kFold == kMax || kFold == kMin) return x;
  if constexpr (kFold == kAbsSum || kFold == kAbsMax || kFold == kAbsMin) return hn::Abs(x);
  if constexpr (kFold == kSquareSum) return hn::Mul(x, x);
  if constexpr (kFold == kDot) return hn::Mul(x, y);
  if constexpr (kFold == kAbsDifferenceSum) return hn::Abs(hn::Sub(x, y));
  if constexpr (kFold == kSquareDifferenceSum) return hn::Mul(hn::Sub(x, y), hn::Sub(x, y));
}

/// Unlike math::combine, this may lose a NaN.
template <Fold kFold, class V>
HWY_INLINE V vector_combine(V a, V b) {
  if constexpr (keeps_largest(kFold)) return hn::Max(a, b);
  if constexpr (keeps_smallest(kFold)) return hn::Min(a, b);
  return hn::Add(a, b);
}

/// Folds all the whole groups of four vectors, and returns how many elements that was.
template <Fold kFold, class T>
HWY_INLINE Index fold_vectors(const T* x, const T* y, Index count, double& total) {
  constexpr bool kSelects = keeps_largest(kFold) || keeps_smallest(kFold);
  // A lane is emptied into the double after this many terms.
  constexpr Index kRounds = 64;
  constexpr Index kPageElements = 4096 / sizeof(T);
  const hn::ScalableTag<T> d;
  const auto lanes = static_cast<Index>(hn::Lanes(d));
  const Index rounds = count / (4 * lanes);
  // One core reads memory faster from four distant places than from one.
  const bool distant = rounds * lanes >= 2 * kPageElements;
  const Index gap = distant ? rounds * lanes : lanes;
  const Index step = distant ? lanes : 4 * lanes;
  for (Index done = 0; done < rounds; done += kRounds) {
    auto a = hn::Set(d, math::identity<T>(kFold));
    auto b = a;
    auto c = a;
    auto e = a;
    auto suspect = hn::Zero(d);
    for (Index i = done * step; i < std::min(done + kRounds, rounds) * step; i += step) {
      const auto first = vector_term<kFold>(hn::LoadU(d, x + i), hn::LoadU(d, y + i));
      const auto second = vector_term<kFold>(hn::LoadU(d, x + i + gap), hn::LoadU(d, y + i + gap));
      const auto third =
          vector_term<kFold>(hn::LoadU(d, x + i + 2 * gap), hn::LoadU(d, y + i + 2 * gap));
      const auto fourth =
          vector_term<kFold>(hn::LoadU(d, x + i + 3 * gap), hn::LoadU(d, y + i + 3 * gap));
      a = vector_combine<kFold>(a, first);
      b = vector_combine<kFold>(b, second);
      c = vector_combine<kFold>(c, third);
      e = vector_combine<kFold>(e, fourth);
      // A sum keeps a NaN, and adding is cheaper than testing.
      if constexpr (kSelects)
        suspect = hn::Add(suspect, hn::Add(hn::Add(first, second), hn::Add(third, fourth)));
    }
    // Opposite infinities give NaN too, so the exact loop decides.
    if (kSelects && !hn::AllTrue(d, hn::Eq(suspect, suspect))) return 0;
    auto all = vector_combine<kFold>(vector_combine<kFold>(a, b), vector_combine<kFold>(c, e));
    all = keeps_largest(kFold)    ? hn::MaxOfLanes(d, all)
          : keeps_smallest(kFold) ? hn::MinOfLanes(d, all)
                                  : hn::SumOfLanes(d, all);
    accumulate<kFold>(total, hn::GetLane(all));
  }
  return rounds * 4 * lanes;
}

/// As `fold_vectors`, in a form that the compiler vectorises for any fold and type.
template <Fold kFold, class T>
HWY_INLINE Index fold_lanes(const T* x, const T* y, Index count, double tolerance,
                            Total<T>& total) {
  constexpr int kLanes = 32;
  if (count < Index{2} * kLanes) return 0;
  T lanes[kLanes];
  for (T& lane : lanes) lane = math::identity<T>(kFold);
  Index i = 0;
  for (; i + kLanes <= count; i += kLanes) {
#pragma omp simd
    for (int j = 0; j < kLanes; ++j)
      lanes[j] = math::combine(kFold, lanes[j], math::term<kFold>(x[i + j], y[i + j], tolerance));
  }
  for (const T lane : lanes) accumulate<kFold>(total, lane);
  return i;
}

template <Fold kFold, class T>
void fold_along(const void* x, const void* y, Index count, double tolerance, void* total) {
  const auto* first = static_cast<const T*>(x);
  const auto* second = static_cast<const T*>(y);
  Total<T> result = *static_cast<Total<T>*>(total);
  Index i = 0;
  if constexpr (kHasVectorForm<kFold, T>) {
    i = fold_vectors<kFold>(first, second, count, result);
  } else {
    i = fold_lanes<kFold>(first, second, count, tolerance, result);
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
