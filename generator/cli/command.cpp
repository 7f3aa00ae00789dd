#include "generator/cli/command.h"

#include <fmt/core.h>

#include <filesystem>

#include "generator/toolchain/progress.h"

namespace infobind {

int run_command(const Work& work, bool writes) {
  Diagnostics diagnostics;
  std::optional<std::string> result;
  try {
    result = work(diagnostics);
  } catch (const Failure& failure) {
    diagnostics.error({}, failure.what());
  } catch (const std::filesystem::filesystem_error& failure) {
    diagnostics.error(
        {}, fmt::format("cannot use '{}': {}", failure.path1().string(), failure.code().message()));
  }
  show_progress("");
  for (const Diagnostic& diagnostic : diagnostics.all()) {
    fmt::print(stderr, "{}\n", to_string(diagnostic));
  }
  if (result) {
    fmt::print("{}\n", *result);
    return 0;
  }
  fmt::print(stderr, "infobind: {}{}\n",
             diagnostics.has_errors()
                 ? counted(diagnostics.count(Severity::Error), "error")
                 : counted(diagnostics.count(Severity::Warning), "warning") + " under --strict",
             writes ? "; nothing was written" : "");
  return 1;
}

bool has_failed(const Diagnostics& diagnostics, bool is_strict) {
  return diagnostics.has_errors() || (is_strict && diagnostics.count(Severity::Warning) > 0);
}

std::string counted(size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace infobind
