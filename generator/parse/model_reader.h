#pragma once

#include "generator/parse/parse_request.h"
#include "generator/parse/translation_unit.h"

namespace infobind {

enum class Depth {
  // One parse, which leaves classes unexamined and templates uninstantiated.
  Declarations,
  Instances,
};

// Parses `input` again with probes, as often as their answers raise new questions. `plain` is a
// parse of it as it is, from which the macros to probe are taken.
Model read_model(const TranslationUnit& plain, const ParserInput& input,
                 const ParseRequest& request, Depth depth, Diagnostics& diagnostics);

// The same without a plain parse, which takes as long as one with probes. Returns nothing, and
// reports nothing, if the headers may have an error.
std::optional<Model> read_model_if_valid(const ParserInput& input, const ParseRequest& request,
                                         Diagnostics& diagnostics);

}  // namespace infobind
