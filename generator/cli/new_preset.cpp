#include "generator/cli/new_preset.h"

#include <fmt/core.h>
#include <re2/re2.h>

#include <nlohmann/json.hpp>

#include "generator/cli/command.h"
#include "generator/emit/source_text.h"
#include "generator/import/import.h"
#include "generator/toolchain/compiler.h"
#include "generator/toolchain/output_folder.h"
#include "infomap/files.h"
#include "infomap/text.h"
#include "infomap/validation.h"

namespace infobind {
namespace {

namespace fs = std::filesystem;

const std::string kSchemaFile = "preset.schema.json";

std::string json_of(const std::vector<Setting>& settings) {
  std::vector<std::string> values;
  for (const Setting& setting : settings) {
    values.push_back(nlohmann::json(setting.value)
                         .dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
  }
  return join(values, ", ");
}

// "geo_math.h" gives "org.example.GeoMath".
std::string target_for(const fs::path& header) {
  std::string words = header.stem().string();
  RE2::GlobalReplace(&words, "[^A-Za-z0-9]+", " ");
  std::string name;
  for (const std::string& word : split(words, ' ')) name += capitalized(word);
  return "org.example." + (RE2::PartialMatch(name, "^[A-Z]") ? name : "Lib" + name);
}

// The folder that a header's own #include lines start from.
fs::path include_root_of(const fs::path& header) {
  const fs::path folder = header.parent_path();
  return folder.parent_path().filename() == "include" ? folder.parent_path() : folder;
}

// The folders are as the command line has them.
Preset starter_for(const Inputs& inputs) {
  Preset preset;
  preset.target = {inputs.target.empty() ? target_for(inputs.files.front()) : inputs.target, {}};
  Inputs flags = inputs;
  for (const std::string& input : inputs.files) {
    fs::path name = input;
    if (fs::is_regular_file(input)) {
      const fs::path header = fs::absolute(input).lexically_normal();
      const fs::path root = include_root_of(header);
      name = header.lexically_relative(root);
      flags.include_folders.push_back(fs::path(input).is_absolute() ? root : fs::proximate(root));
    }
    preset.platform.include.push_back({name, {}});
  }
  for (const std::string& link : inputs.links) preset.platform.link.push_back({link, {}});
  return with_flags(std::move(preset), flags);
}

std::vector<Setting> seen_from(const fs::path& folder, const std::vector<Setting>& paths) {
  std::vector<Setting> moved;
  for (const Setting& path : paths) {
    const std::string text =
        path.value.starts_with('/')
            ? path.value
            : fs::path(identity_of(path.value)).lexically_relative(identity_of(folder)).string();
    if (std::ranges::find(moved, text, &Setting::value) == moved.end()) moved.push_back({text, {}});
  }
  return moved;
}

}  // namespace

std::optional<std::string> run_init(const Options& options, Diagnostics& diagnostics) {
  const Preset preset = starter_for(options.inputs);
  const Platform& platform = preset.platform;
  const bool has_valid_names = validate_names(preset, diagnostics);
  if (!validate_platform(platform, diagnostics) || !has_valid_names) return {};
  const BuildSettings settings = settings_for(platform, tools_for({}).front(), {}, diagnostics);
  for (const Setting& header : platform.include) {
    if (can_include(settings, header.value)) continue;
    diagnostics.error({}, "cannot find the header '" + header.value + "'; add its folder with -I");
  }
  if (diagnostics.has_errors()) return {};

  const fs::path folder = fs::path(options.preset_file).parent_path();
  Files files;
  files[fs::path(options.preset_file).filename()] =
      render("starter_preset", {{"schema", kSchemaFile},
                                {"target", json_of({*preset.target})},
                                {"include", json_of(platform.include)},
                                {"includepath", json_of(seen_from(folder, platform.includepath))},
                                {"define", json_of(platform.define)},
                                {"link", json_of(platform.link)},
                                {"linkpath", json_of(seen_from(folder, platform.linkpath))}}) +
      "\n";
  // One that is there already may serve other presets.
  if (options.overwrites || !fs::exists(folder / kSchemaFile)) {
    files.emplace(kSchemaFile, embedded_file(kSchemaFile));
  }
  write_users_files(folder, files, options.overwrites);
  return fmt::format("Wrote {}; 'infobind check' shows what it binds", options.preset_file);
}

std::optional<std::string> run_import(const Options& options, Diagnostics& diagnostics) {
  const Imported imported = import_presets({options.inputs.files, options.preset_file,
                                            options.extension, options.inputs.include_folders},
                                           diagnostics);
  if (has_failed(diagnostics, options.is_strict)) return {};
  write_users_files(fs::path(options.preset_file).parent_path(), imported.files,
                    options.overwrites);
  const size_t others = imported.files.size() - 1;
  return fmt::format("Wrote {} with {}{}", options.preset_file,
                     counted(imported.rule_count, "rule"),
                     others == 0 ? "" : ", and " + counted(others, "file") + " that it goes with");
}

}  // namespace infobind
