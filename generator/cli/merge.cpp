#include "generator/cli/merge.h"

#include <fmt/core.h>
#include <re2/re2.h>

#include "generator/cli/command.h"
#include "generator/toolchain/jar_merger.h"
#include "generator/toolchain/output_folder.h"

namespace infobind {

std::optional<std::string> run_merge(const Options& options, Diagnostics& /*diagnostics*/) {
  if (!options.module.empty() &&
      !RE2::FullMatch(options.module, R"([\pL_$][\pL\d_$]*(\.[\pL_$][\pL\d_$]*)*)")) {
    throw Failure(fmt::format("'{}' is not a module's name, such as org.example", options.module));
  }
  const std::vector<std::string>& jars = options.inputs.files;
  const MergedJar merged = merge_jars(jars, options.module);
  write_users_files({}, {{options.merged_jar, merged.bytes}}, true);
  return fmt::format("{}: {} merged", merged.module, counted(jars.size(), "jar"));
}

}  // namespace infobind
