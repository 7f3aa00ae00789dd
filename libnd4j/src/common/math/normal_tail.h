// For a >= 0, the standard normal distribution's tail beyond a is
//   exp(-a^2 / 2) * P(u) / (a + kTailPivot), where u = a / (a + kTailPivot).
#pragma once

#include <array>

namespace sd::internal::math {

inline constexpr double kTailPivot = 3;
/// Beyond this, the tail is no normal float.
inline constexpr double kTailLimit = 12.9;

/// P, from the lowest power up: a minimax fit up to `kTailLimit`, to a relative error of 3.7e-8.
constexpr std::array<double, 9> tail_fit() {
  return {1.50000006,   -2.09048748,   1.06918155, 0.206143778,  -0.258595229,
          -0.108034153, -0.0131020193, 0.1640403,  -0.0702928913};
}

}  // namespace sd::internal::math
