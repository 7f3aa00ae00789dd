// What a test may ask of the harness. A function is named as in CUDA or cuBLAS, and a copy by its
// direction too: "upload" or "download". An upload that CUDA might make wait for its stream also
// counts as a "pageable upload", and each matrix of a batch as a "matrix product".
#pragma once

#include "system/dll.h"

namespace sd::harness {

ND4J_EXPORT int count_calls(const char* function);

/// Lets `successes` more calls of any function through, and fails the next. Negative cancels.
ND4J_EXPORT void fail_after(int successes);

/// The function that `fail_after` made fail, or null if it has not come to that.
ND4J_EXPORT const char* failed_function();

ND4J_EXPORT int count_device_blocks();

/// How often a thread has taken a device's context, which makes it if there is none.
ND4J_EXPORT int count_bindings(int device);

}  // namespace sd::harness
