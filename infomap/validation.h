#pragma once

#include "infomap/preset.h"

// Checks of the values that a preset and the command line can both supply. Each returns whether all
// were valid.
namespace infobind {

// The Java names and the hand-written sources.
bool validate_names(const Preset& preset, Diagnostics& diagnostics);

bool validate_platform(const Platform& platform, Diagnostics& diagnostics);

}  // namespace infobind
