#pragma once

#include "generator/bind/binder.h"
#include "generator/parse/parse_request.h"

namespace infobind {

// Binds, has the compiler try the wrappers that it has not seen, and binds again with its verdicts,
// until none is new. A member that fails so gives way to the next overload.
Binding bind_with_trials(const Preset& preset, InfoMap& map, const ParseRequest& request,
                         const Model& model, const LinkedSymbols& symbols,
                         const Surroundings& surroundings, Diagnostics& diagnostics);

}  // namespace infobind
