#pragma once

#include "generator/bind/routines/lifetimes.h"
#include "infomap/info.h"

namespace infobind {

// Applies what the function's rule and its lifetimebound attributes state, in place of guesses.
void apply_stated_lifetimes(const DeclaredCall& declared, const Info& rule, const Model& model,
                            Diagnostics& diagnostics, Draft& draft);

}  // namespace infobind
