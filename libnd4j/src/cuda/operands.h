// Brings an op's views to the device: stale buffers are refreshed, and bare host memory is copied.
#pragma once

#include "common/array/array.h"
#include "cuda/kernels/walk.h"

namespace sd::internal::cuda {

/// Whether the view is a single element of bare host memory, however often it repeats.
bool is_host_value(const View& view);

/// A view that a kernel may read.
class Input : public Array {
 public:
  enum class Needs { kAddress, kAddressOrValue };

  explicit Input(const View& view, Needs needs = Needs::kAddressOrValue);

  Operand operand() const;

 private:
  std::uint64_t value_bits_ = 0;
};

/// A view that a kernel may write. Call `commit` once it is queued.
class Output : public Array {
 public:
  enum class Writes { kEveryElement, kOverEarlierValues };

  explicit Output(const View& view, Writes writes = Writes::kEveryElement);

  Operand operand() const;
  void commit() const;

 private:
  const View& given_;
};

/// A dense array whose axes lie in memory in the order of those of `model`.
Array allocate_like(const View& model, DataType type);

}  // namespace sd::internal::cuda
