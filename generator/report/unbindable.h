#pragma once

#include <exception>
#include <string>
#include <utility>

#include "generator/report/skip_code.h"
#include "infomap/diagnostics.h"

namespace infobind {

// What a skip's Fix needs to know.
struct FixDetails {
  // For AllowCast: the rule that lacks the cast.
  Location rule{};
  // For GiveSignature and NameInstance: how many parameters there are.
  size_t arity = 0;
};

// Thrown with the reason why something cannot be bound. Whoever catches it reports it.
struct Unbindable : std::exception {
  Unbindable(SkipCode skip_code, std::string text, FixDetails fix_details = {})
      : code(skip_code),
        reason(std::move(text)),
        cause(skip_kind(skip_code).cause),
        details(std::move(fix_details)) {}
  // For a code whose summary says it all.
  explicit Unbindable(SkipCode skip_code)
      : Unbindable(skip_code, std::string(skip_kind(skip_code).summary)) {}

  const char* what() const noexcept override { return reason.c_str(); }

  SkipCode code;
  std::string reason;
  Cause cause;
  FixDetails details;
};

}  // namespace infobind
