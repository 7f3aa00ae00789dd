#include "cuda/loops.h"

#include <cstdlib>

#include "cuda/launch_context.h"

namespace sd::internal::cuda {

Loops loops_of(std::initializer_list<const View*> views, int first, int last,
               LoopNest::Order order) {
  const LoopNest nest(views, first, last, order);
  Loops loops;
  for (int level = 0; level < std::max(nest.depth(), 1); ++level) loops.push_back(nest[level]);
  return loops;
}

Index length_of(const Loops& loops) {
  Index length = 1;
  for (const LoopNest::Loop& loop : loops) length *= loop.extent;
  return length;
}

bool steps_align(const Loops& loops, int slot, Index bytes, std::size_t level) {
  return std::ranges::all_of(std::span(loops).subspan(level), [&](const LoopNest::Loop& loop) {
    return loop.steps[slot] % bytes == 0;
  });
}

bool is_aligned(const std::byte* address, Index bytes) {
  return reinterpret_cast<std::uintptr_t>(address) % bytes == 0;
}

bool suits_packs(const Loops& loops, int slot, const Operand& operand, DataType type, Index width) {
  const Index step = loops[0].steps[slot];
  const Index bytes = width * operand.size;
  return step == 0 || (operand.type == type && step == operand.size &&
                       is_aligned(operand.data, bytes) && steps_align(loops, slot, bytes, 1));
}

Loops in_packs(Loops loops, Index width) {
  loops[0] = {loops[0].extent / width, advanced({}, loops[0].steps, width)};
  return loops;
}

std::size_t crossing_level(const Loops& loops, int slot) {
  constexpr Index kLeastSide = 16;
  const auto distance = [&](std::size_t level) { return std::abs(loops[level].steps[slot]); };
  std::size_t nearest = 0;
  for (std::size_t level = 1; level < loops.size(); ++level) {
    if (distance(level) != 0 && distance(level) < distance(nearest)) nearest = level;
  }
  return std::min(loops[0].extent, loops[nearest].extent) >= kLeastSide ? nearest : 0;
}

OwnedWalk::OwnedWalk(const Loops& loops) : Walk{} {
  length = length_of(loops);
  outermost_steps = loops.back().steps;
  std::vector<Loop> deeper;
  for (const LoopNest::Loop& given : std::span(loops).first(loops.size() - 1)) {
    (near_count < kNearLoops ? near[near_count++] : deeper.emplace_back()) = {Divisor(given.extent),
                                                                              given.steps};
  }
  if (deeper.empty()) return;
  const Index bytes = std::ssize(deeper) * Index{sizeof(Loop)};
  far_loops_ = backend::allocate_storage(bytes, Storage::Contents::kAnything);
  LaunchContext::current().upload(far_loops_->data(), deeper.data(), bytes);
  far = reinterpret_cast<const Loop*>(far_loops_->data());
  far_count = static_cast<int>(deeper.size());
}

}  // namespace sd::internal::cuda
