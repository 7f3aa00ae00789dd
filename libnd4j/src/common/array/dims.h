#pragma once

#include <algorithm>
#include <cstring>
#include <initializer_list>
#include <span>
#include <string>

#include "common/error.h"

namespace sd::internal {

using Index = Nd4jLong;

inline constexpr int kMaxRank = 32;

/// Extents, strides or axes, held inline so that a small op allocates nothing.
class Dims {
 public:
  /// Twice the public limit, since tile and reduce3 work on views with two axes for each of theirs.
  static constexpr int kCapacity = 2 * kMaxRank;

  // Not defaulted, so that `Dims{}` does not zero the whole capacity.
  Dims() {}
  Dims(std::initializer_list<Index> values) { append(values); }
  explicit Dims(std::span<const Index> values) { append(values); }
  Dims(const Dims& other) noexcept { assign(other); }
  Dims& operator=(const Dims& other) noexcept {
    if (this != &other) assign(other);
    return *this;
  }

  static Dims filled(int count, Index value) {
    Dims dims;
    while (dims.size() < count) dims.push_back(value);
    return dims;
  }

  int size() const { return size_; }
  bool empty() const { return size_ == 0; }
  Index& operator[](Index i) { return values_[i]; }
  Index operator[](Index i) const { return values_[i]; }
  Index back() const { return values_[size_ - 1]; }
  Index* begin() { return values_; }
  Index* end() { return values_ + size_; }
  const Index* begin() const { return values_; }
  const Index* end() const { return values_ + size_; }
  bool contains(Index value) const { return std::find(begin(), end(), value) != end(); }
  Dims first(int count) const { return Dims(std::span(begin(), begin() + count)); }
  Dims from(int start) const { return Dims(std::span(begin() + start, end())); }

  /// New values are left unset. `count` must be within the capacity.
  void resize(int count) { size_ = count; }
  void push_back(Index value) {
    if (size_ == kCapacity) fail(ND4J_STATUS_BAD_RANK, "too many axes; the limit is ", kMaxRank);
    values_[size_++] = value;
  }
  void append(std::span<const Index> values) {
    for (const Index value : values) push_back(value);
  }
  void insert(int position, Index value) {
    push_back(value);
    std::rotate(begin() + position, end() - 1, end());
  }
  void erase(int position) {
    std::copy(begin() + position + 1, end(), begin() + position);
    --size_;
  }

  friend bool operator==(const Dims& a, const Dims& b) {
    // The predicate keeps this a loop: calling memcmp costs more than these few values do.
    return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                      [](Index x, Index y) { return x == y; });
  }

 private:
  void assign(const Dims& other) {
    size_ = other.size_;
    // A fixed size becomes two moves, where a variable one is a call.
    constexpr int kUsualRank = 4;
    std::memcpy(values_, other.values_, kUsualRank * sizeof(Index));
    if (size_ > kUsualRank) std::copy_n(other.values_, size_, values_);
  }

  int size_ = 0;
  Index values_[kCapacity];
};

}  // namespace sd::internal
