#pragma once

#include "generator/toolchain/jar_inputs.h"

namespace infobind {

// Links one platform's glue in `folder`, and lays the bundled libraries and their index beside it.
// Returns the linker's outcome.
Outcome link_glue(const GlueInputs& inputs, const std::vector<std::string>& objects,
                  const std::filesystem::path& folder, Diagnostics& diagnostics);

}  // namespace infobind
