#include "generator/import/import.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "generator/import/java_half.h"
#include "generator/import/preset_text.h"
#include "infomap/info_reader.h"
#include "infomap/preset.h"
#include "infomap/text.h"

namespace infobind {

namespace {

using Json = nlohmann::ordered_json;

// See org.infobind.importer.Main.
Json run_importer(const ImportRequest& request) {
  const ScratchFolder scratch;
  const std::string result =
      run_java_half("Main", scratch,
                    Command{request.output, INFOBIND_PLATFORM, request.extension,
                            join(request.include_folders, "\n")} +
                        request.java_files);
  if (result.empty())
    throw Failure("Java ended before the import was done; does the preset call System.exit?");
  return Json::parse(result);
}

// Why the preset reader would refuse a rule; empty if it takes it.
std::string objection_to(const Json& rule) {
  Diagnostics problems;
  if (const auto rules = parse_json(Json::array({rule}).dump(), "rule", problems)) {
    read_rules(*rules, problems);
  }
  return problems.has_errors() ? problems.all().front().message : "";
}

PresetText text_of(const Json& preset, Diagnostics& diagnostics) {
  PresetText text;
  text.comments.push_back("Imported from " + preset.at("origin").get<std::string>() + ".");
  const auto tell = [&](const Diagnostic& diagnostic) {
    diagnostics.add(diagnostic);
    const std::string comment = fmt::format(
        "{}:{}: {}", std::filesystem::path(diagnostic.location.file).filename().string(),
        diagnostic.location.line, diagnostic.message);
    if (!contains(text.comments, comment)) text.comments.push_back(comment);
  };
  for (const Json& message : preset.at("messages")) tell(diagnostic_of(message));
  text.keys = {{"version", kPresetVersion}};
  text.keys.update(preset.at("keys"));
  for (const Json& rule : preset.at("rules")) {
    const std::string objection = objection_to(rule.at("fields"));
    if (!objection.empty()) {
      tell({Severity::Warning, place_of(rule), "the rule is commented out: " + objection});
    }
    text.rules.push_back({rule.at("fields"), objection.empty()});
  }
  return text;
}

}  // namespace

Imported import_presets(const ImportRequest& request, Diagnostics& diagnostics) {
  const Json result = run_importer(request);
  for (const Json& error : result.at("errors")) diagnostics.add(diagnostic_of(error));
  Imported imported;
  for (const Json& preset : result.at("presets")) {
    const PresetText text = text_of(preset, diagnostics);
    imported.files[preset.at("file")] = to_string(text);
    imported.files.merge(preset.at("sources").get<Files>());
    imported.rule_count = std::ranges::count(text.rules, true, &PresetText::Rule::is_active);
  }
  return imported;
}

}  // namespace infobind
