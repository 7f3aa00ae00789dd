#pragma once

#include <variant>

namespace infobind {

template <typename... Cases>
struct CaseList : Cases... {
  using Cases::operator()...;
};

// Calls the one of `cases` that takes what the variant holds. A missing case does not compile.
template <typename Variant, typename... Cases>
decltype(auto) match(const Variant& variant, Cases... cases) {
  return std::visit(CaseList<Cases...>{cases...}, variant);
}

}  // namespace infobind
