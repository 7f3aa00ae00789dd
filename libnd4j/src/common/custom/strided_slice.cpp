#include <bit>
#include <limits>

#include "common/ops/registry.h"
#include "common/ops/viewing_op.h"

namespace sd::internal {
namespace {

/// The integer arguments. Bit i of each belongs to entry i of the begins, ends and strides.
enum Mask { kOpenBegin, kEllipsis, kOpenEnd, kNewAxis, kPoint, kMasks };

/// The begins, then the ends, then the strides.
std::vector<Index> entries_of(const OpCall& call) {
  std::vector<Index> entries = call.list(1, "the begins", kMasks);
  const std::size_t begins = entries.size();
  for (std::size_t input = 2; input < call.inputs.size(); ++input) {
    const std::vector<Index> more = call.list(input, input == 2 ? "the ends" : "the strides");
    if (more.size() != begins)
      fail(ND4J_STATUS_BAD_SHAPE, "the begins, ends and strides differ in length");
    entries.insert(entries.end(), more.begin(), more.end());
  }
  if (call.inputs.size() == 2 || call.inputs.size() == 3 || entries.size() % 3 != 0)
    fail(ND4J_STATUS_BAD_ARGUMENTS, "it needs begins, ends and strides, and as many of each");
  check_rank(std::ssize(entries) / 3);
  return entries;
}

View part_of(const OpCall& call) {
  const std::vector<Index> entries = entries_of(call);
  const auto count = static_cast<int>(entries.size() / 3);
  const auto bits = [&](Mask mask) {
    return static_cast<Nd4jULong>(call.arguments.integer(mask, "a mask")) &
           ((Nd4jULong{1} << count) - 1);
  };
  if (std::popcount(bits(kEllipsis)) > 1) fail(ND4J_STATUS_BAD_ARGUMENTS, "there are two ellipses");
  View part = call.inputs[0];
  const int untouched = part.rank() - count + std::popcount(bits(kEllipsis) | bits(kNewAxis));
  if (untouched < 0) fail(ND4J_STATUS_BAD_RANK, "there are more indices than axes");

  int axis = 0;
  for (int i = 0; i < count; ++i) {
    const auto has = [&](Mask mask) { return (bits(mask) >> i & 1) != 0; };
    const Index stride = entries[2 * count + i];
    if (has(kEllipsis)) {
      axis += untouched;
    } else if (has(kNewAxis)) {
      part = with_new_axis(part, axis++);
    } else if (has(kPoint)) {
      part = take_point(part, axis, entries[i]);
    } else {
      if (stride == 0) fail(ND4J_STATUS_BAD_ARGUMENTS, "stride ", i, " is 0");
      using Limits = std::numeric_limits<Index>;
      const Index first = stride > 0 ? Limits::min() : Limits::max();
      const Index last = stride > 0 ? Limits::max() : Limits::min();
      part = take_interval(part, axis++, has(kOpenBegin) ? first : entries[i],
                           has(kOpenEnd) ? last : entries[count + i], stride);
    }
  }
  return part;
}

const Registration kStridedSlice(viewing_op<part_of>("strided_slice", 4, kMasks));

}  // namespace
}  // namespace sd::internal
