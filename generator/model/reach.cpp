#include "generator/model/reach.h"

#include <algorithm>

namespace infobind {

void Spot::add(const Spot& other) {
  const bool is_first = !is_inline && !is_on_heap;
  count = is_first ? other.count : std::max({count, other.count, Count::Several});
  is_inline |= other.is_inline;
  is_on_heap |= other.is_on_heap;
  has_const |= other.has_const;
  has_growing_const |= other.has_growing_const;
}

std::string number_key(bool is_floating, int64_t size) {
  return (is_floating ? "real" : "integer") + std::to_string(size);
}

}  // namespace infobind
