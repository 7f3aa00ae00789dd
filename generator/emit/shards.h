#pragma once

#include <string>

namespace infobind {

// Spreads things over files by their names, so that a change to one leaves the other files as they
// are, and the cache has their objects.
class Shards {
 public:
  // There are as many files as keep each under about `most_per_file`.
  Shards(size_t things, size_t most_per_file);

  size_t count() const { return count_; }
  size_t place_of(const std::string& name) const;

 private:
  size_t count_;
};

}  // namespace infobind
