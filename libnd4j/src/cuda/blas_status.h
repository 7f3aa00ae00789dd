#pragma once

#include <cublas_v2.h>

#include "common/error.h"

namespace sd::internal::cuda {

inline void check(cublasStatus_t status, const char* action) {
  if (status == CUBLAS_STATUS_SUCCESS) return;
  fail(ND4J_STATUS_KERNEL_FAILURE, "cannot ", action, ": ", cublasGetStatusString(status), " (",
       cublasGetStatusName(status), ")");
}

}  // namespace sd::internal::cuda
