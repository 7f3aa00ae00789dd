#include "cuda/kernels/reduce.cuh"

namespace sd::internal::cuda {
namespace {

template <class T>
struct Totals {
  using State = Total<T>;
  static constexpr Fold kFirstFold = Fold::kSum;
  static constexpr Fold kLastFold = std::is_integral_v<T> ? Fold::kDot : Fold::kAllClose;

  static SD_DEVICE State start(Fold fold) { return math::identity<State>(fold); }

  static SD_DEVICE void take(Fold fold, State& total, T term, Index) {
    total = math::combine<State>(fold, total, term);
  }

  static SD_DEVICE State merge(Fold fold, State a, State b) { return math::combine(fold, a, b); }

  static SD_DEVICE void finish(const ReduceArguments& a, Index offset, State total) {
    store(a.z, offset, math::finished(total, a.reduction.divisor, a.reduction.square_root));
  }
};

}  // namespace

void launch_reduce(const ReduceArguments& arguments, Packing packing) {
  launch_folds<Totals>(arguments, packing);
}

}  // namespace sd::internal::cuda
