#pragma once

#include <concepts>

#include "deep/limits.h"

namespace deep {

struct Dive {
  double metres;
  bool is_salty;
};

/// The pressure at the bottom of a dive, in unit().
double pressure(const Dive& dive);

template <std::floating_point Real>
constexpr Real kLimit = DEEP_MAX_METRES;

inline bool is_allowed(const Dive& dive) { return dive.metres <= kLimit<double>; }

inline const char* unit() { return DEEP_UNIT; }

}  // namespace deep
