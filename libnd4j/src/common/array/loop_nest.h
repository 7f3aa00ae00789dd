#pragma once

#include <array>
#include <initializer_list>

#include "common/array/view.h"

namespace sd::internal {

/// One byte offset, or step, for each operand of a loop.
using Offsets = std::array<Index, 3>;

constexpr Offsets advanced(Offsets offsets, const Offsets& steps, Index count = 1) {
  for (std::size_t i = 0; i < offsets.size(); ++i) offsets[i] += steps[i] * count;
  return offsets;
}

/// The loops that walk up to three views of one shape together, innermost first. Axes of length 1
/// are dropped and neighbours that continue each other are merged.
class LoopNest {
 public:
  struct Loop {
    Index extent;
    Offsets steps;
  };

  enum class Order {
    kLogical,  ///< Positions come in C order.
    kMemory,   ///< Whatever order walks the first operand's memory best.
  };

  /// Loops over axes `first` up to `last`. No extent may be zero. A null operand has steps of zero.
  LoopNest(std::initializer_list<const View*> operands, int first, int last, Order order);
  LoopNest(const LoopNest&) = delete;
  LoopNest& operator=(const LoopNest&) = delete;

  int depth() const { return depth_; }
  Index length() const { return length_; }
  /// The first two loops always exist, with an extent of 1 if need be.
  const Loop& operator[](int level) const { return loops_[level]; }

  /// Makes another loop the second innermost.
  void move_to_second(int level) { std::rotate(loops_ + 1, loops_ + level, loops_ + level + 1); }

  /// Where the operands are after `position` rounds of the loops from `level` outwards.
  Offsets offsets(Index position, int level = 0) const {
    Offsets result{};
    for (; position != 0; ++level) {
      const Loop& loop = loops_[level];
      if (position < loop.extent) return advanced(result, loop.steps, position);
      result = advanced(result, loop.steps, position % loop.extent);
      position /= loop.extent;
    }
    return result;
  }

 private:
  void merge_neighbours();

  int depth_ = 0;
  Index length_ = 1;
  Loop loops_[Dims::kCapacity];
};

}  // namespace sd::internal
