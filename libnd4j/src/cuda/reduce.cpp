#include <cstdlib>

#include "cuda/launch_context.h"
#include "cuda/loops.h"
#include "cuda/operands.h"

namespace sd::internal::backend {
namespace {

using namespace cuda;

constexpr int kX = 0;
constexpr int kY = 1;

/// What a thread should fold for its share of the merging to be small.
constexpr Index kUnitsPerThread = 8;

/// Chooses which way threads read, whether in packs, and how many share a result.
struct Plan {
  Loops kept;
  Loops folded;
  ReduceArguments arguments;
  Packing packing = std::nullopt;
  Index results = length_of(kept);

  bool suits_folding_down() const {
    constexpr Index kShort = 16;
    if (kept[0].extent < 4) return false;
    if (length_of(folded) < kShort) return true;
    const Index across = std::abs(kept[0].steps[kX]);
    return across != 0 && across < std::abs(folded[0].steps[kX]);
  }

  /// Makes the innermost of `packed` take packs, if the layout allows.
  void try_packs(Loops& packed, const Loops& others, bool allows_tail) {
    Operand& x = arguments.x;
    Operand& y = arguments.y;
    const Index width = kPackBytes / x.size;
    const Index tail = packed[0].extent % width;
    const auto suits = [&](int slot, const Operand& operand) {
      return suits_packs(packed, slot, operand, x.type, width) &&
             (packed[0].steps[slot] == 0 || steps_align(others, slot, kPackBytes));
    };
    if (!has_packs(x.type) || compute_type(x.type) != arguments.reduction.compute ||
        packed[0].extent < width || (tail != 0 && !allows_tail) || !suits(kX, x) || !suits(kY, y)) {
      return;
    }
    x.repeats = packed[0].steps[kX] == 0;
    y.repeats = packed[0].steps[kY] == 0;
    arguments.tail = static_cast<int>(tail);
    packing = x.type;
    packed = in_packs(packed, width);
  }

  /// Splits each result into parts where the results alone would leave the GPU idle.
  void split(Index threads_per_multiprocessor) {
    const Index wanted = LaunchContext::current().multiprocessors() * threads_per_multiprocessor;
    const Index lanes = std::max(arguments.lanes, 1);
    arguments.parts = std::max<Index>(
        std::min(wanted / lanes / length_of(kept), length_of(folded) / (lanes * kUnitsPerThread)),
        1);
  }

  /// Where there are results enough to fill the GPU, fewer threads share each. A thread's start and
  /// merge take hundreds of instructions, which a longer run spreads thinner.
  int lanes_along() const {
    constexpr Index kBytesPerThread = 512;
    const Index bytes = length_of(folded) * (packing ? kPackBytes : arguments.x.size);
    const Index resident = Index{LaunchContext::current().multiprocessors()} * 8 * kBlock;
    int lanes = lanes_for(length_of(folded), kUnitsPerThread);
    while (lanes > kWarp && 2 * bytes / lanes <= kBytesPerThread &&
           results * (lanes / 2) >= resident)
      lanes /= 2;
    return lanes;
  }

  void choose() {
    if (suits_folding_down()) {
      try_packs(kept, folded, false);
      // Each thread writes partial results, so there are only as many as can run at once.
      return split(Index{kFoldDownBlocks} * kBlock);
    }
    try_packs(folded, kept, folded.size() == 1);
    arguments.lanes = lanes_along();
    split(Index{16} * kBlock);
  }

  /// Whether it is a max pooling that `choose` has left to single elements.
  bool is_max_of_windows() const {
    const ReduceArguments& a = arguments;
    return a.reduction.fold == Fold::kMax && is_float_storage(a.x.type) && a.z.type == a.x.type &&
           a.x.data != nullptr && !packing && kept.size() >= 2 && folded.size() >= 2 &&
           length_of(folded) <= kMostTaps;
  }
};

void run_windows(const Plan& plan) {
  Loops loops = plan.kept;
  for (LoopNest::Loop& loop : loops) loop.steps[kY] = 0;
  LoopNest::Loop planes = loops.back();
  planes.steps[kY] = 1;
  loops.back() = {divide_rounding_up(planes.extent, kWindowBatch),
                  advanced({}, planes.steps, kWindowBatch)};
  const OwnedWalk walk(loops);
  WindowArguments arguments{walk, planes, plan.arguments.x, plan.arguments.z, 1, {}};
  for (const LoopNest::Loop& loop : plan.folded) {
    const int inner = arguments.tap_count;
    for (Index& tap : std::span(arguments.taps).subspan(inner, inner * (loop.extent - 1)))
      tap = arguments.taps[arguments.tap_count++ - inner] + loop.steps[kX];
  }
  launch_window_max(arguments);
}

void run_folds(decltype(&launch_reduce) launch, const Plan& plan) {
  ReduceArguments arguments = plan.arguments;
  const OwnedWalk kept(plan.kept);
  const OwnedWalk folded(plan.folded);
  const Array partials =
      allocate(UINT8, {arguments.parts == 1 ? 0 : plan.results * arguments.parts * kPartialBytes});
  arguments.kept = static_cast<const Walk&>(kept);
  arguments.folded = static_cast<const Walk&>(folded);
  arguments.partials = partials.data;
  launch(arguments, plan.packing);
}

void run(decltype(&launch_reduce) launch, LoopNest::Order term_order, const Reduction& reduction,
         const View& x, const View& y, const View& z) {
  const Input first(x);
  const Input second = is_binary(reduction.fold) ? Input(y) : first;
  const Output result(z);
  Plan plan{
      loops_of({&first, &second, &z}, 0, z.rank(), LoopNest::Order::kMemory),
      loops_of({&first, &second}, z.rank(), x.rank(), term_order),
      {{}, {}, first.operand(), second.operand(), result.operand(), reduction, 0, 0, 1, nullptr}};
  plan.choose();
  if (plan.is_max_of_windows()) {
    run_windows(plan);
  } else {
    run_folds(launch, plan);
  }
  result.commit();
}

}  // namespace

void reduce(const Reduction& reduction, const View& x, const View& y, const View& z) {
  if (!x.empty()) return run(launch_reduce, LoopNest::Order::kMemory, reduction, x, y, z);
  double total = math::finished(math::identity<double>(reduction.fold), reduction.divisor,
                                reduction.square_root);
  copy(broadcast_to(scalar_view(total), z.shape), z);
}

void index_reduce(Fold fold, const View& x, const View& z) {
  run(launch_index_reduce, LoopNest::Order::kLogical, {fold, compute_type(x.type)}, x, x, z);
}

}  // namespace sd::internal::backend
