#pragma once

#include <string>
#include <vector>

#include "generator/toolchain/target_tools.h"
#include "infomap/preset.h"

namespace infobind {

// A preset's platform as compiler and linker flags, with what pkg-config adds.
struct BuildSettings : TargetTools {
  // The parser and the glue's compiler get the same ones.
  std::vector<std::string> compile_flags;
  // For the glue's compiler alone.
  std::vector<std::string> glue_flags;
  // Empty where the preset names only a C standard.
  std::string cpp_standard = "gnu++17";
  std::string c_standard = "gnu17";
  bool names_cpp_standard = false;

  std::vector<Setting> links;
  // Libraries and objects by their whole paths, and the linker's options that surround them.
  std::vector<std::string> link_inputs;
  std::vector<std::string> linker_flags;
  // Libraries in these folders travel in the jar.
  std::vector<std::string> bundled_folders;
  // Libraries in these stay where they are installed.
  std::vector<std::string> installed_folders;

  // Takes the value of a -std option. Of two C++ standards that were asked for, the newer counts.
  void use_standard(const std::string& standard);
  std::vector<std::string> search_flags() const;
};

// `quote_folders` serve only #include "name".
BuildSettings settings_for(const Platform& platform, const TargetTools& tools,
                           const std::vector<std::string>& quote_folders, Diagnostics& diagnostics);

}  // namespace infobind
