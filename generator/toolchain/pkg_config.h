#pragma once

#include "generator/toolchain/arguments.h"
#include "infomap/diagnostics.h"

namespace infobind {

struct PackageFlags {
  Command compile;
  // For an archive, these include the libraries that it needs.
  std::vector<Argument> link;
};

PackageFlags ask_pkg_config(const Command& program, const Setting& package,
                            Diagnostics& diagnostics);

}  // namespace infobind
