#include "infomap/preset.h"

#include <fmt/core.h>
#include <re2/re2.h>

#include <array>
#include <map>
#include <ranges>
#include <utility>

#include "infomap/files.h"
#include "infomap/info_reader.h"
#include "infomap/json_object.h"
#include "infomap/text.h"

namespace infobind {

std::string_view infomap_file(std::string_view name);

namespace {

namespace fs = std::filesystem;
using Kind = JsonNode::Kind;

constexpr size_t kMaxInheritDepth = 32;
constexpr uintmax_t kMaxPresetBytes = 64U << 20U;

struct ListField {
  const char* key;
  std::vector<Setting> Platform::* member;
  bool is_path;
};

constexpr std::array kListFields{ListField{"include", &Platform::include, false},
                                 ListField{"preinclude", &Platform::preinclude, false},
                                 ListField{"includepath", &Platform::includepath, true},
                                 ListField{"define", &Platform::define, false},
                                 ListField{"link", &Platform::link, false},
                                 ListField{"linkpath", &Platform::linkpath, true},
                                 ListField{"preload", &Platform::preload, false},
                                 ListField{"pkgconfig", &Platform::pkgconfig, false},
                                 ListField{"compiler", &Platform::compiler, false}};

// Paths that start at the preset's folder. Symbolic links make ".." unsafe to fold away.
Setting from_folder(const fs::path& folder, Setting path) {
  const fs::path joined = path.value == "." ? folder : folder / path.value;
  path.value = joined.empty() ? "." : joined.string();
  return path;
}

// Puts `earlier` in front of `list`, without repeats.
void prepend(std::vector<Setting>& list, const std::vector<Setting>& earlier) {
  std::vector<Setting> merged = earlier;
  for (const Setting& setting : list) {
    if (std::ranges::find(merged, setting.value, &Setting::value) == merged.end()) {
      merged.push_back(setting);
    }
  }
  list = std::move(merged);
}

JsonNode built_in_preset(const std::string& name) {
  Diagnostics diagnostics;
  auto root = parse_json(infomap_file(name + ".json"), "<" + name + ">", diagnostics);
  if (!root) throw std::logic_error(to_string(diagnostics.all().front()));
  return std::move(*root);
}

void put_built_in(const std::string& name, InfoMap& map) {
  Diagnostics diagnostics;
  for (Info& rule : read_rules(*built_in_preset(name).find("rules"), diagnostics)) {
    map.put(std::move(rule), InfoMap::Origin::Elsewhere);
  }
  if (diagnostics.has_errors()) throw std::logic_error(to_string(diagnostics.all().front()));
}

class Loader {
 public:
  Loader(std::string_view platform_name, Diagnostics& diagnostics)
      : platform_name_(platform_name), diagnostics_(diagnostics) {}

  std::shared_ptr<const Preset> load(const Setting& file) {
    const std::string identity = identity_of(file.value);
    if (!can_enter(file, identity)) return nullptr;
    if (const auto found = loaded_.find(identity); found != loaded_.end()) return found->second;
    const std::optional<JsonNode> root = parse(file);
    chain_.push_back({identity, {file.value}});
    loaded_[identity] = root ? std::make_shared<Preset>(read(*root, file.value)) : nullptr;
    chain_.pop_back();
    return loaded_[identity];
  }

  // Its rules are not merged in, since they must come after those of every other parent.
  void inherit_built_in(Preset& preset, const Setting& name) {
    if (name.value != "<javacpp>") {
      diagnostics_.error(
          name.location,
          fmt::format("'{}' is no built-in preset; there is only '<javacpp>'", name.value));
      return;
    }
    Platform platform;
    read_platform(*built_in_preset("javacpp").find("platform"), {}, platform);
    inherit_lists(preset.platform, platform);
    preset.inherits_javacpp = true;
  }

 private:
  bool can_enter(const Setting& file, const std::string& identity) {
    auto link = std::ranges::find(chain_, identity, &Setting::value);
    if (link != chain_.end()) {
      std::string cycle;
      for (; link != chain_.end(); ++link) cycle += link->location.file + " -> ";
      diagnostics_.error(file.location, "presets inherit in a cycle: " + cycle + file.value);
      return false;
    }
    if (chain_.size() < kMaxInheritDepth) return true;
    diagnostics_.error(file.location,
                       fmt::format("presets inherit more than {} levels deep", kMaxInheritDepth));
    return false;
  }

  std::optional<JsonNode> parse(const Setting& file) {
    try {
      if (fs::is_regular_file(file.value) && fs::file_size(file.value) > kMaxPresetBytes) {
        throw Failure(fmt::format("'{}' is larger than {} MB", file.value, kMaxPresetBytes >> 20U));
      }
      return parse_json(read_file(file.value), file.value, diagnostics_);
    } catch (const Failure& failure) {
      diagnostics_.error(file.location, failure.what());
      return {};
    }
  }

  Preset read(const JsonNode& root, const fs::path& file) {
    const fs::path folder = file.parent_path();
    JsonObject object(root, "the preset", diagnostics_);
    Preset preset;
    preset.location = root.location;
    preset.files = {file};
    object.string("$schema");
    check_version(object.get("version", Kind::Number));
    preset.target = object.string("target");
    preset.global = object.string("global");
    preset.helper = object.string("helper");
    for (const Setting& source : object.strings("sources").value_or(std::vector<Setting>{})) {
      preset.sources.push_back(from_folder(folder, source));
    }
    read_platforms(object, folder, preset.platform);
    if (const JsonNode* rules = object.get("rules", Kind::Array)) {
      preset.rules = read_rules(*rules, diagnostics_);
    }
    const auto parents = object.strings("inherit").value_or(std::vector<Setting>{});
    object.reject_other_keys();
    // Backwards, so that lists keep the order of the parents and the last parent's rules win.
    for (const Setting& parent : std::views::reverse(parents)) {
      if (parent.value.starts_with('<')) {
        inherit_built_in(preset, parent);
      } else if (const auto loaded = load(from_folder(folder, parent))) {
        inherit(preset, loaded);
      }
    }
    return preset;
  }

  static void inherit_lists(Platform& platform, const Platform& parent) {
    for (const ListField& field : kListFields)
      prepend(platform.*field.member, parent.*field.member);
  }

  void check_version(const JsonNode* version) {
    if (version == nullptr || version->text == std::to_string(kPresetVersion)) return;
    diagnostics_.error(version->location,
                       fmt::format("this Infobind reads presets of version {}, not {}",
                                   kPresetVersion, version->text));
  }

  void read_platforms(JsonObject& object, const fs::path& folder, Platform& platform) {
    if (const JsonNode* node = object.get("platform", Kind::Object)) {
      read_platform(*node, folder, platform);
    }
    if (const JsonNode* variants = object.get("platforms", Kind::Object)) {
      for (const JsonNode& variant : variants->children) {
        check_platform_name(variant);
        Platform elsewhere;
        read_platform(variant, folder,
                      platform_name_.starts_with(variant.key) ? platform : elsewhere);
      }
    }
    platform.includepath.insert(platform.includepath.begin(), from_folder(folder, {".", {}}));
  }

  void check_platform_name(const JsonNode& variant) {
    const std::vector<std::string> systems{"android", "ios", "linux", "macosx", "windows"};
    const std::string system = split(variant.key, '-').front();
    if (contains(systems, system)) return;
    diagnostics_.error(variant.key_location, fmt::format("unknown platform '{}'{}", variant.key,
                                                         suggestion(system, systems)));
  }

  // A field that is present replaces the one in `platform`.
  void read_platform(const JsonNode& node, const fs::path& folder, Platform& platform) {
    JsonObject object(node, "'" + node.key + "'", diagnostics_);
    for (const ListField& field : kListFields) {
      auto list = object.strings(field.key);
      if (!list) continue;
      for (Setting& setting : *list) {
        if (field.is_path) setting = from_folder(folder, setting);
      }
      platform.*field.member = std::move(*list);
    }
    // JavaCPP writes a definition as #define does.
    static const RE2 kSpaced(R"(^(\w+(?:\([^)]*\))?) +)");
    for (Setting& define : platform.define) RE2::Replace(&define.value, kSpaced, R"(\1=)");
    if (auto library = object.string("library")) platform.library = std::move(library);
    if (const auto follow = object.boolean("follow")) platform.follow = follow;
    if (const auto instances = object.count("instances")) platform.instances = instances;
    object.reject_other_keys();
  }

  static void inherit(Preset& preset, const std::shared_ptr<const Preset>& parent) {
    inherit_lists(preset.platform, parent->platform);
    preset.inherits_javacpp |= parent->inherits_javacpp;
    // A preset's own folder is searched before its parents'.
    std::ranges::stable_partition(preset.platform.includepath, [&](const Setting& path) {
      return path.value == from_folder(preset.files.front().parent_path(), {".", {}}).value;
    });
    if (!preset.platform.follow) preset.platform.follow = parent->platform.follow;
    if (!preset.platform.instances) preset.platform.instances = parent->platform.instances;
    const bool seen = contains(preset.files, parent->files.front());
    for (const fs::path& file : parent->files) {
      if (!contains(preset.files, file)) preset.files.push_back(file);
    }
    if (seen) return;
    if (parent->target && preset.target && !same_output(preset, *parent)) {
      preset.parents.push_back(parent);
      return;
    }
    for (const auto field : {&Preset::target, &Preset::global, &Preset::helper}) {
      if (!(preset.*field)) preset.*field = (*parent).*field;
    }
    if (!preset.platform.library) preset.platform.library = parent->platform.library;
    prepend(preset.sources, parent->sources);
    append(preset.parents, parent->parents);
    std::vector<std::string> known;
    for (const Info& rule : preset.rules) {
      if (!contains(known, rule.location.file)) known.push_back(rule.location.file);
    }
    for (const Info& rule : parent->rules) {
      if (!contains(known, rule.location.file)) preset.rules.push_back(rule);
    }
  }

  static bool same_output(const Preset& child, const Preset& parent) {
    const auto value = [](const std::optional<Setting>& s) { return s ? s->value : ""; };
    return value(child.target) == value(parent.target) &&
           (!child.global || value(child.global) == value(parent.global));
  }

  std::string_view platform_name_;
  Diagnostics& diagnostics_;
  // The presets being read: each one's identity, with its name as the location.
  std::vector<Setting> chain_;
  std::map<std::string, std::shared_ptr<const Preset>> loaded_;
};

void put_parents(const Preset& preset, InfoMap& map, std::vector<const Preset*>& done) {
  for (const auto& parent : preset.parents) {
    if (contains(done, parent.get())) continue;
    done.push_back(parent.get());
    for (const Info& rule : parent->rules) map.put(rule, InfoMap::Origin::Elsewhere);
    put_parents(*parent, map, done);
  }
}

}  // namespace

std::optional<Preset> load_preset(const fs::path& file, std::string_view platform_name,
                                  Diagnostics& diagnostics) {
  const auto loaded = Loader(platform_name, diagnostics).load({file.string(), {}});
  if (!loaded) return {};
  Preset preset = *loaded;
  if (!preset.target) preset.target = std::exchange(preset.global, {});
  // After another error, these are most likely just misspelt or in a parent that failed to load.
  const bool explained = diagnostics.has_errors();
  if (!preset.target && !explained) {
    diagnostics.error(preset.location, "the preset needs a 'target', such as \"org.example.Lib\"");
  }
  if (preset.platform.include.empty() && !explained) {
    diagnostics.error(preset.location, "the preset needs 'platform.include', its list of headers");
  }
  return preset;
}

void inherit_javacpp(Preset& preset) {
  Diagnostics diagnostics;
  Loader("", diagnostics).inherit_built_in(preset, {"<javacpp>", {}});
}

void add_lists(Platform& platform, const Platform& more) {
  for (const ListField& field : kListFields) {
    std::vector<Setting>& list = platform.*field.member;
    for (const Setting& setting : more.*field.member) {
      if (std::ranges::count(list, setting.value, &Setting::value) == 0) list.push_back(setting);
    }
  }
}

InfoMap make_info_map(const Preset& preset, bool is_for_windows) {
  InfoMap map;
  for (const Info& rule : preset.rules) map.put(rule);
  std::vector<const Preset*> done;
  put_parents(preset, map, done);
  if (preset.inherits_javacpp) put_built_in("javacpp", map);
  if (is_for_windows) put_built_in("windows", map);
  put_built_in("defaults", map);
  return map;
}

}  // namespace infobind
