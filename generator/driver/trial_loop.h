#pragma once

#include "generator/driver/generated.h"
#include "generator/parse/parse_request.h"

namespace infobind {

struct BindInputs {
  const Preset& preset;
  InfoMap& map;
  const WrittenJava& written;
  const ParseRequest& request;
  const Model& model;
  const LinkedSymbols& symbols;
  const Surroundings& surroundings;
  const BuildCache& cache;
  // It changes with the text of the headers.
  const std::string& headers_key;
};

// Binds, has the compiler try the wrappers that it has not seen, and binds again with its verdicts,
// until none is new. A member that fails so gives way to the next overload.
Binding bind_with_trials(const BindInputs& inputs, Diagnostics& diagnostics);

}  // namespace infobind
