#include "water.h"

double water_density(bool is_salty) { return is_salty ? 1025 : 1000; }
