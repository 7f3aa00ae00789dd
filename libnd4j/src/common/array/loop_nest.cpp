#include "common/array/loop_nest.h"

#include <cstdlib>

namespace sd::internal {

LoopNest::LoopNest(std::initializer_list<const View*> operands, int first, int last, Order order) {
  const Dims& shape = (*operands.begin())->shape;
  for (int axis = last - 1; axis >= first; --axis) {
    if (shape[axis] == 1) continue;
    Loop loop{shape[axis], {}};
    Index* step = loop.steps.data();
    for (const View* view : operands) {
      *step++ = view == nullptr ? 0 : view->strides[axis] * size_of(view->type);
    }
    int level = depth_++;
    // An axis that only repeats the first operand says nothing of its layout, and goes outermost.
    const auto distance = [](const Loop& l) {
      return static_cast<Nd4jULong>(std::abs(l.steps[0])) - 1;
    };
    for (; order == Order::kMemory && level > 0 && distance(loop) < distance(loops_[level - 1]);
         --level) {
      loops_[level] = loops_[level - 1];
    }
    loops_[level] = loop;
    length_ *= loop.extent;
  }
  if (depth_ > 1) merge_neighbours();
  for (int level = depth_; level < 2; ++level) loops_[level] = {1, {}};
}

void LoopNest::merge_neighbours() {
  int kept = 0;
  for (int level = 1; level < depth_; ++level) {
    Loop& inner = loops_[kept];
    if (loops_[level].steps == advanced({}, inner.steps, inner.extent)) {
      inner.extent *= loops_[level].extent;
    } else {
      loops_[++kept] = loops_[level];
    }
  }
  depth_ = kept + 1;
}

}  // namespace sd::internal
