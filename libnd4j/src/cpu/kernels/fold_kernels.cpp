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

template <Fold kFold, class D>
HWY_INLINE auto fold_of_lanes(D d, hn::Vec<D> lanes) {
  if constexpr (keeps_largest(kFold)) return hn::GetLane(hn::MaxOfLanes(d, lanes));
  if constexpr (keeps_smallest(kFold)) return hn::GetLane(hn::MinOfLanes(d, lanes));
  return hn::GetLane(hn::SumOfLanes(d, lanes));
}

/// Folds the whole vectors of four runs together, since one core reads memory faster from four
/// distant places than from one. Gaps count elements, and the totals may all be the same one.
/// Returns how many elements of each run it folded.
template <Fold kFold, class T>
HWY_NOINLINE Index fold_four_runs(const T* x, Index x_gap, const T* y, Index y_gap, Index count,
                                  double* totals, Index totals_gap) {
  constexpr bool kSelects = keeps_largest(kFold) || keeps_smallest(kFold);
  const hn::ScalableTag<T> d;
  const auto lanes = static_cast<Index>(hn::Lanes(d));
  const Index whole = count / lanes * lanes;
  // A lane is emptied into its double after 64 terms.
  for (Index i = 0; i < whole;) {
    auto a = hn::Set(d, math::identity<T>(kFold));
    auto b = a;
    auto c = a;
    auto e = a;
    auto suspect = hn::Zero(d);
    const Index end = std::min(i + 64 * lanes, whole);
    // Fewer branches keep more loads in flight.
#pragma GCC unroll 4
    for (; i < end; i += lanes) {
      const auto first = vector_term<kFold>(hn::LoadU(d, x + i), hn::LoadU(d, y + i));
      const auto second =
          vector_term<kFold>(hn::LoadU(d, x + i + x_gap), hn::LoadU(d, y + i + y_gap));
      const auto third =
          vector_term<kFold>(hn::LoadU(d, x + i + 2 * x_gap), hn::LoadU(d, y + i + 2 * y_gap));
      const auto fourth =
          vector_term<kFold>(hn::LoadU(d, x + i + 3 * x_gap), hn::LoadU(d, y + i + 3 * y_gap));
      a = vector_combine<kFold>(a, first);
      b = vector_combine<kFold>(b, second);
      c = vector_combine<kFold>(c, third);
      e = vector_combine<kFold>(e, fourth);
      // A sum keeps a NaN, and adding is cheaper than testing.
      if constexpr (kSelects)
        suspect = hn::Add(suspect, hn::Add(hn::Add(first, second), hn::Add(third, fourth)));
    }
    // Opposite infinities give NaN too, so the caller's exact loop decides.
    if (kSelects && !hn::AllTrue(d, hn::Eq(suspect, suspect))) return 0;
    if (totals_gap == 0) {
      accumulate<kFold>(
          totals[0], fold_of_lanes<kFold>(d, vector_combine<kFold>(vector_combine<kFold>(a, b),
                                                                   vector_combine<kFold>(c, e))));
      continue;
    }
    accumulate<kFold>(totals[0], fold_of_lanes<kFold>(d, a));
    accumulate<kFold>(totals[totals_gap], fold_of_lanes<kFold>(d, b));
    accumulate<kFold>(totals[2 * totals_gap], fold_of_lanes<kFold>(d, c));
    accumulate<kFold>(totals[3 * totals_gap], fold_of_lanes<kFold>(d, e));
  }
  return whole;
}

/// A form that the compiler vectorises for any fold and type. Returns how many elements it folded.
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
HWY_INLINE void fold_one_by_one(const T* x, const T* y, Index first, Index last, double tolerance,
                                Total<T>& total) {
  Total<T> result = total;
  for (Index i = first; i < last; ++i)
    accumulate<kFold>(result, math::term<kFold>(x[i], y[i], tolerance));
  total = result;
}

template <Fold kFold, class T>
HWY_NOINLINE void fold_along(const void* x, const void* y, Index count, double tolerance,
                             void* total) {
  const auto* first = static_cast<const T*>(x);
  const auto* second = static_cast<const T*>(y);
  auto& result = *static_cast<Total<T>*>(total);
  Index done = 0;
  if constexpr (kHasVectorForm<kFold, T>) {
    const auto lanes = static_cast<Index>(hn::Lanes(hn::ScalableTag<T>()));
    const Index quarter = count / (4 * lanes) * lanes;
    done = 4 * fold_four_runs<kFold>(first, quarter, second, quarter, quarter, &result, 0);
  } else {
    done = fold_lanes<kFold>(first, second, count, tolerance, result);
  }
  fold_one_by_one<kFold>(first, second, done, count, tolerance, result);
}

template <Fold kFold, class T>
void fold_each_row(Plane x, Plane y, Index width, Index height, double tolerance, void* totals) {
  const auto start = [](Plane plane, Index row) {
    return reinterpret_cast<const T*>(plane.at(row, 0).data);
  };
  auto* results = static_cast<Total<T>*>(totals);
  const Index quarter = kHasVectorForm<kFold, T> ? height / 4 : 0;
  if constexpr (kHasVectorForm<kFold, T>) {
    for (Index row = 0; row < quarter; ++row) {
      const Index done =
          fold_four_runs<kFold>(start(x, row), start(x, quarter) - start(x, 0), start(y, row),
                                start(y, quarter) - start(y, 0), width, results + row, quarter);
      for (Index each = row; each < 4 * quarter; each += quarter) {
        fold_one_by_one<kFold>(start(x, each), start(y, each), done, width, tolerance,
                               results[each]);
      }
    }
  }
  for (Index row = 4 * quarter; row < height; ++row) {
    fold_along<kFold, T>(start(x, row), start(y, row), width, tolerance, results + row);
  }
}

template <Fold kFold, class T, Index kRows>
HWY_INLINE T term_of_rows(Plane x, Plane y, Index row, Index column, double tolerance) {
  if constexpr (kRows == 1) {
    return math::term<kFold>(reinterpret_cast<const T*>(x.data + row * x.pitch)[column],
                             reinterpret_cast<const T*>(y.data + row * y.pitch)[column], tolerance);
  } else {
    constexpr Index kHalf = kRows / 2;
    return math::combine(kFold, term_of_rows<kFold, T, kHalf>(x, y, row, column, tolerance),
                         term_of_rows<kFold, T, kHalf>(x, y, row + kHalf, column, tolerance));
  }
}

template <Fold kFold, class T>
void fold_down(Plane x, Plane y, Index width, Index height, double tolerance, void* totals) {
  auto* results = static_cast<Total<T>*>(totals);
  // Several rows at a time, since widening and storing the totals costs more than reading a row.
  // Each is from a band of its own, so that it goes on where the last one of that band ended.
  constexpr Index kRows = kHasVectorForm<kFold, T> ? 8 : 2;
  const Index band = height / kRows;
  for (Index row = 0; row < band; ++row) {
    const Plane xs{x.at(row, 0).data, x.step, band * x.pitch};
    const Plane ys{y.at(row, 0).data, y.step, band * y.pitch};
#pragma omp simd
    for (Index i = 0; i < width; ++i)
      accumulate<kFold>(results[i], term_of_rows<kFold, T, kRows>(xs, ys, 0, i, tolerance));
  }
  for (Index row = kRows * band; row < height; ++row) {
#pragma omp simd
    for (Index i = 0; i < width; ++i)
      accumulate<kFold>(results[i], term_of_rows<kFold, T, 1>(x, y, row, i, tolerance));
  }
}

template <Fold kFold, class T>
constexpr FoldKernels kernels_of() {
  if constexpr (kFold > Fold::kDot && std::integral<T>) {
    return {};
  } else {
    return {fold_along<kFold, T>, fold_each_row<kFold, T>, fold_down<kFold, T>};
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
