#pragma once

#include <string_view>

#include "generator/model/model.h"

// The parser may see more than the glue's compiler: rules can change its macros, and it is clang.
// These functions clear Declaration::glue_sees on the difference.
namespace infobind {

// `glue_view` is the same headers, parsed without the rules' changes.
void mark_unseen(Model& model, const Model& glue_view);

// `preprocessed` is the output of the glue's compiler, with macro definitions.
void mark_unseen(Model& model, std::string_view preprocessed);

}  // namespace infobind
