#pragma once

#include <functional>

namespace sd::internal::cpu {

/// Calls `body` once for each part, on up to as many threads. The caller takes any part that no
/// other thread has begun, so one that cannot get a core holds nothing up. In an OpenMP region, all
/// would wait for it.
void share_parts(int parts, const std::function<void(int)>& body);

}  // namespace sd::internal::cpu
