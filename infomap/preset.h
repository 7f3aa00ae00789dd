#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "infomap/info_map.h"

namespace infobind {

inline constexpr int kPresetVersion = 1;

// How to read and link a library on one platform. Paths already start from the preset's folder.
struct Platform {
  std::vector<Setting> include, preinclude, includepath, define, link, linkpath, preload, pkgconfig,
      compiler;
  std::optional<Setting> library;
  std::optional<bool> follow;
  // How many template instances are bound without a rule.
  std::optional<size_t> instances;
};

// A preset with all that it inherits.
struct Preset {
  Location location;
  std::optional<Setting> target, global, helper;
  std::vector<Setting> sources;
  Platform platform;
  // Own rules, then those of inherited presets that have no target.
  std::vector<Info> rules;
  // Inherited presets with a target of their own. They are bindings that this one builds on.
  std::vector<std::shared_ptr<const Preset>> parents;
  // It or a preset that it inherits names <javacpp>.
  bool inherits_javacpp = false;
  // Otherwise only its sources get glue.
  bool binds_headers = true;
  // Every preset file that was read.
  std::vector<std::filesystem::path> files;
};

// Reads as much as it can, so that later stages can report their errors in the same run.
// `platform_name` is such as "linux-x86_64".
std::optional<Preset> load_preset(const std::filesystem::path& file, std::string_view platform_name,
                                  Diagnostics& diagnostics);

// As "inherit": "<javacpp>" does.
void inherit_javacpp(Preset& preset);

// Adds each list of `more` after that of `platform`, without repeats.
void add_lists(Platform& platform, const Platform& more);

// The preset's rules, then its parents', then those of <javacpp>, then the defaults.
InfoMap make_info_map(const Preset& preset, bool is_for_windows = false);

}  // namespace infobind
