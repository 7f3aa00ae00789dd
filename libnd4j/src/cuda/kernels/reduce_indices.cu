#include "cuda/kernels/reduce.cuh"

namespace sd::internal::cuda {
namespace {

template <class T>
struct FirstExtreme {
  struct State {
    T term;
    Index position;
  };
  static constexpr Fold kFirstFold = Fold::kMax;
  static constexpr Fold kLastFold = Fold::kAbsMin;

  /// Only if every term is the identity does none displace this, and then the first is the answer.
  static SD_DEVICE State start(Fold fold) { return {math::identity<T>(fold), 0}; }

  /// A thread meets its terms in order. This is `math::displaces` in a form that needs no branch.
  static SD_DEVICE void take(Fold fold, State& best, T term, Index position) {
    const bool is_no_better = keeps_largest(fold) ? term <= best.term : term >= best.term;
    const bool stays = math::is_nan(best.term) || is_no_better;
    best.term = stays ? best.term : term;
    best.position = stays ? best.position : position;
  }

  static SD_DEVICE State merge(Fold fold, State a, State b) {
    const State earlier = a.position <= b.position ? a : b;
    const State later = a.position <= b.position ? b : a;
    return math::displaces(fold, later.term, earlier.term) ? later : earlier;
  }

  static SD_DEVICE void finish(const ReduceArguments& a, Index offset, State best) {
    store_bits(a.z, offset, best.position);
  }
};

}  // namespace

void launch_index_reduce(const ReduceArguments& arguments, Packing packing) {
  launch_folds<FirstExtreme>(arguments, packing);
}

}  // namespace sd::internal::cuda
