// The library's only uses of CUB. Each is slow to compile, so there are few. All the memory is on
// this thread's device.
#pragma once

#include <cstdint>

#include "common/array/array.h"

namespace sd::internal::cuda {

// A sort is stable and rising. It takes dense arrays, and may replace them with new ones.

/// For int32 arrays, read as unsigned.
void sort_keys(Array& keys);

/// For int64 arrays, read as unsigned. Only bits `first_bit` up to `end_bit` of the keys count.
void sort_pairs(Array& keys, Array& values, int first_bit, int end_bit);

/// Inclusive sums along the last axis, in `Total` precision. Both are dense, of one type among
/// float32, float64 and int64, and either the same or apart.
void scan_rows(const View& x, const View& z);

}  // namespace sd::internal::cuda
