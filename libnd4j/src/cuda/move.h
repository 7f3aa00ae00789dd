#pragma once

#include "common/array/view.h"

namespace sd::internal::cuda {

/// Copies between views of one type and shape, which are not empty.
void move_elements(const View& from, const View& to);

}  // namespace sd::internal::cuda
