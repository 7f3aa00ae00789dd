// Planning a kernel's loops on the host.
#pragma once

#include <vector>

#include "common/array/array.h"
#include "cuda/kernels/kernels.h"

namespace sd::internal::cuda {

/// Innermost first. There is always one.
using Loops = std::vector<LoopNest::Loop>;

Loops loops_of(std::initializer_list<const View*> views, int first, int last,
               LoopNest::Order order);

Index length_of(const Loops& loops);

/// Whether the steps of operand `slot`, from loop `level` outwards, are multiples of `bytes`.
bool steps_align(const Loops& loops, int slot, Index bytes, std::size_t level = 0);
bool is_aligned(const std::byte* address, Index bytes);

/// Whether the innermost loop can read operand `slot` as packs of `width` elements of `type`.
bool suits_packs(const Loops& loops, int slot, const Operand& operand, DataType type, Index width);

/// The loops with an innermost one that takes `width` elements at a time, leaving out any rest.
Loops in_packs(Loops loops, Index width);

/// The loop along which operand `slot` has its nearest neighbours, if that is not the innermost and
/// both are long enough for tiles. Otherwise 0.
std::size_t crossing_level(const Loops& loops, int slot);

/// Keeps a Walk's deeper loops alive until its kernel is queued.
class OwnedWalk : public Walk {
 public:
  explicit OwnedWalk(const Loops& loops);

 private:
  std::shared_ptr<Storage> far_loops_;
};

}  // namespace sd::internal::cuda
