#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "generator/toolchain/module_descriptor.h"
#include "generator/toolchain/process.h"

namespace infobind {

inline const std::string kRuntimeModule = "org.infobind";
inline const std::string kDescriptorFile = "module-info.class";

// The command that packs a folder of classes as the module `name`. They were compiled against the
// jars of `class_path`, which hold the modules that are `required`. If they use anything else but
// the JDK, or one is in no package, the module is an automatic one.
Command modular_jar_command(const std::filesystem::path& classes, const std::string& jar,
                            const std::string& name, std::set<std::string> required,
                            const std::vector<std::string>& class_path);

// The same for a module that is described already, all but its packages.
Command module_jar_command(const std::filesystem::path& classes, const std::string& jar,
                           JavaModule module, bool is_automatic);

}  // namespace infobind
