#pragma once

#include <string>

#include "generator/model/model.h"

namespace infobind {

// What the bound headers declare, a line for each declaration. The format is for people, and may
// change in any release.
std::string dump_model(const Model& model);

}  // namespace infobind
