#include "generator/emit/shards.h"

#include <xxhash.h>

#include <bit>

namespace infobind {

// A power of two seldom changes.
Shards::Shards(size_t things, size_t most_per_file)
    : count_(std::bit_ceil((things + most_per_file - 1) / most_per_file)) {}

size_t Shards::place_of(const std::string& name) const {
  return XXH3_64bits(name.data(), name.size()) % count_;
}

}  // namespace infobind
