#include "generator/import/java_half.h"

#include <fmt/core.h>

#include "generator/toolchain/jdk.h"
#include "infomap/files.h"

namespace infobind {

std::string_view import_file(std::string_view name);

std::string run_java_half(const std::string& main_class, const ScratchFolder& scratch,
                          const Command& arguments) {
  write_file(scratch / "importer.jar", import_file("importer.jar"));
  const Outcome outcome = run(jdk_tool("java") +
                              Command{"-cp", scratch / "importer.jar",
                                      "org.infobind.importer." + main_class, scratch.path()} +
                              arguments);
  fmt::print(stderr, "{}{}", outcome.output, outcome.errors);
  return std::filesystem::exists(scratch / "result.json") ? read_file(scratch / "result.json") : "";
}

Location place_of(const nlohmann::ordered_json& record) {
  return {record.at("file"), record.at("line"), 1};
}

Diagnostic diagnostic_of(const nlohmann::ordered_json& message) {
  const std::map<std::string, Severity> severities{
      {"note", Severity::Note}, {"warning", Severity::Warning}, {"error", Severity::Error}};
  return {severities.at(message.at("severity")), place_of(message), message.at("text")};
}

}  // namespace infobind
