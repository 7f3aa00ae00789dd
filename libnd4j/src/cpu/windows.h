#pragma once

#include "common/backend.h"

namespace sd::internal::cpu {

/// Whether a reduction is a float32 max pooling, for which `max_of_windows` is faster.
bool is_max_of_windows(const backend::Reduction& reduction, const View& x, const View& z);

void max_of_windows(const View& x, const View& z);

}  // namespace sd::internal::cpu
