#include "generator/cli/merge.h"

#include <fmt/core.h>
#include <re2/re2.h>

#include "generator/cli/command.h"
#include "generator/toolchain/modules.h"
#include "generator/toolchain/output_folder.h"

namespace infobind {

std::optional<std::string> run_merge(const Options& options, Diagnostics& /*diagnostics*/) {
  if (!RE2::FullMatch(options.module, R"([\pL_$][\pL\d_$]*(\.[\pL_$][\pL\d_$]*)*)")) {
    throw Failure(fmt::format("'{}' is not a module's name, such as org.example", options.module));
  }
  const std::vector<std::string>& jars = options.inputs.files;
  write_users_files({}, {{options.merged_jar, merge_modules(jars, options.module)}}, true);
  return fmt::format("{}: {} merged", options.module, counted(jars.size(), "jar"));
}

}  // namespace infobind
