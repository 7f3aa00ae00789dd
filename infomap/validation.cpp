#include "infomap/validation.h"

#include <fmt/core.h>
#include <re2/re2.h>

#include "infomap/java_syntax.h"

namespace infobind {
namespace {

bool require(const Setting& setting, bool valid, std::string_view what, Diagnostics& diagnostics) {
  if (!valid)
    diagnostics.error(setting.location, fmt::format("'{}' is not {}", setting.value, what));
  return valid;
}

}  // namespace

bool validate_names(const Preset& preset, Diagnostics& diagnostics) {
  bool valid = true;
  for (const auto& name : {preset.target, preset.global, preset.helper}) {
    if (!name) continue;
    valid &= require(*name, is_java_qualified_name(name->value), "a Java class or package name",
                     diagnostics);
  }
  for (const Setting& source : preset.sources) {
    valid &= require(source, std::filesystem::exists(source.value), "an existing file or folder",
                     diagnostics);
  }
  return valid;
}

bool validate_platform(const Platform& platform, Diagnostics& diagnostics) {
  bool valid = true;
  const auto check = [&](const std::vector<Setting>& settings, const char* pattern,
                         std::string_view what) {
    const RE2 expression(pattern, RE2::Latin1);
    for (const Setting& setting : settings) {
      valid &= require(setting, RE2::FullMatch(setting.value, expression), what, diagnostics);
    }
  };
  if (platform.library) check({*platform.library}, R"(\w[\w.+-]*)", "a library name");
  for (const auto* names : {&platform.include, &platform.preinclude})
    check(*names, R"([^"\x00-\x1f]+)", "a header name");
  check(platform.define, R"([A-Za-z_]\w*(\([\w ,.]*\))?(=[^\x00-\x1f]*)?)",
        "a macro definition such as NAME or NAME=VALUE");
  for (const auto* names : {&platform.link, &platform.preload, &platform.pkgconfig}) {
    check(*names, R"([^-@#!/\x00-\x1f][^/\x00-\x1f]*)", "a library name such as 'z' for libz.so");
  }
  check(platform.compiler, "cpp(11|14|17|20|23)|c(99|11|17)",
        "a language standard (cpp11, cpp14, cpp17, cpp20, cpp23, c99, c11 or c17)");
  return valid;
}

}  // namespace infobind
