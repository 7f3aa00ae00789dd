#pragma once

#include <span>
#include <string_view>

#include "common/array/view.h"

namespace sd::internal {

/// Throws `error` again, now naming the op and the types and shapes of its operands.
[[noreturn]] inline void fail_in_op(const Error& error, std::string_view op,
                                    std::span<const View> operands) {
  constexpr std::size_t kMostListed = 8;
  std::string list;
  for (const View& operand : operands.first(std::min(operands.size(), kMostListed))) {
    list += concat(list.empty() ? "" : ", ", operand);
  }
  fail(error.status(), op, "(", list, operands.size() > kMostListed ? ", ..." : "",
       "): ", error.what());
}

/// Runs `body`, so that a failure in it names the op and its operands.
template <class Body, class... Views>
decltype(auto) as_op(std::string_view op, const Body& body, const Views&... operands) {
  try {
    return body();
  } catch (const Error& error) {
    fail_in_op(error, op,
               std::array<View, sizeof...(Views)>{static_cast<const View&>(operands)...});
  }
}

}  // namespace sd::internal
