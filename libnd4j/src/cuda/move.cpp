#include "cuda/move.h"

#include "cuda/launch_context.h"
#include "cuda/loops.h"
#include "cuda/operands.h"

namespace sd::internal {
namespace {

using namespace cuda;

constexpr int kTo = 0;
constexpr int kFrom = 1;

bool has_adjacent_runs(const Loops& loops, Index size) {
  return loops[0].steps == Offsets{size, size, 0};
}

/// Moves runs of adjacent elements in the widest words that their alignment allows.
void move_words(MoveArguments arguments, const Loops& loops, Index size) {
  const auto fits = [&](Index word) {
    return loops[0].extent * size % word == 0 && arguments.index_step % word == 0 &&
           is_aligned(arguments.to, word) && steps_align(loops, kTo, word, 1) &&
           is_aligned(arguments.from, word) && steps_align(loops, kFrom, word, 1);
  };
  Index word = has_adjacent_runs(loops, size) ? kPackBytes : size;
  while (word > size && !fits(word)) word /= 2;
  const OwnedWalk walk(in_packs(loops, word / size));
  arguments.walk = static_cast<const Walk&>(walk);
  launch_move(arguments, word);
}

void transpose(const View& from, const View& to, const Loops& loops, std::size_t crossing) {
  Loops planes;
  for (std::size_t level = 1; level < loops.size(); ++level) {
    if (level != crossing) planes.push_back(loops[level]);
  }
  if (planes.empty()) planes.push_back({1, {}});
  const OwnedWalk walk(planes);
  launch_transpose({walk, loops[0], loops[crossing], to.data, from.data}, size_of(to.type));
}

/// `view` under `shape`, with its own axes starting at `first`, and repeating along the others.
View placed(const View& view, int first, const Dims& shape) {
  View result = with_layout(view, shape, Dims::filled(shape.size(), 0));
  std::ranges::copy(view.strides, result.strides.begin() + first);
  return result;
}

}  // namespace

void cuda::move_elements(const View& from, const View& to) {
  const Input source(from, Input::Needs::kAddress);
  const Output target(to);
  const Loops loops = loops_of({&to, &from}, 0, to.rank(), LoopNest::Order::kMemory);
  const Index size = size_of(to.type);
  if (loops.size() == 1 && has_adjacent_runs(loops, size)) {
    check(cudaMemcpyAsync(target.data, source.data, to.length() * size, cudaMemcpyDeviceToDevice,
                          LaunchContext::current().stream()),
          "copy memory");
  } else if (const std::size_t crossing = crossing_level(loops, kFrom)) {
    transpose(source, target, loops, crossing);
  } else {
    move_words({{}, target.data, source.data, nullptr, 0}, loops, size);
  }
  target.commit();
}

void backend::gather(const View& x, const View& indices, const View& z) {
  const Input source(x, Input::Needs::kAddress);
  const Input picks(indices, Input::Needs::kAddress);
  const Output target(z);
  const View slices = placed(indexed(source, 0, 0), indices.rank(), z.shape);
  const View spread_picks = placed(picks, 0, z.shape);
  move_words({{}, target.data, source.data, picks.data, x.strides[0] * size_of(x.type)},
             loops_of({&z, &slices, &spread_picks}, 0, z.rank(), LoopNest::Order::kMemory),
             size_of(z.type));
  target.commit();
}

void backend::scatter_value(const View& indices, double value, const View& z) {
  const Input picks(indices, Input::Needs::kAddress);
  const Output target(z, Output::Writes::kOverEarlierValues);
  const OwnedWalk walk(loops_of({&z, &indices}, 0, indices.rank(), LoopNest::Order::kMemory));
  launch_scatter({walk, target.operand(), picks.data, z.shape.back(),
                  z.strides.back() * size_of(z.type), value});
  target.commit();
}

}  // namespace sd::internal
