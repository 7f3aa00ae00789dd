// Float32 products so small that OpenBLAS's packing of both operands takes a fifth of their time.
#pragma once

#include "common/array/view.h"

namespace sd::internal::cpu {

bool is_small_product(const View& a, const View& c);

/// As `backend::gemm`, with an alpha of 1 and a beta of 0.
void small_gemm(const View& a, const View& b, const View& c);

}  // namespace sd::internal::cpu
