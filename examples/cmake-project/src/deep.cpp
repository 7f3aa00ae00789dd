#include "deep/deep.h"

#include "water.h"

double deep::pressure(const Dive& dive) {
  constexpr double kAtmosphere = 1.01325;
  constexpr double kGravity = 9.80665;
  constexpr double kPascalsPerBar = 1e5;
  return kAtmosphere + water_density(dive.is_salty) * kGravity * dive.metres / kPascalsPerBar;
}
