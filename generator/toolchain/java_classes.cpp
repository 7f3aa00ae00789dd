#include "generator/toolchain/java_classes.h"

#include <fmt/core.h>
#include <re2/re2.h>

#include <ranges>
#include <utility>

#include "generator/toolchain/jdk.h"
#include "infomap/files.h"
#include "infomap/text.h"

namespace infobind {
namespace {

namespace fs = std::filesystem;
using Names = std::set<std::string, std::less<>>;

// The entry of the last build has a hash for each source, and under this name the key of its
// classes.
const std::string kClassesKey = "key";
const std::string kClassesFolder = "classes";

std::string source_of(const fs::path& class_file, const std::string& bytes) {
  return ("java" / class_file.lexically_relative(kClassesFolder))
      .replace_filename(read_class_api(bytes).source_file);
}

// A nested class is named by its last part, and a generated one may end in "$".
void add_class_names(const fs::path& class_file, Names& names) {
  const std::string name = class_file.stem();
  names.insert(name);
  for (size_t at = name.find('$'); at != std::string::npos; at = name.find('$', at + 1))
    names.insert(name.substr(at + 1));
}

// False if Java may depend on the change without naming anything.
bool add_changed_names(const fs::path& class_file, const ClassApi& before, const ClassApi& after,
                       Names& names) {
  if (before.head != after.head) return false;
  std::vector<std::pair<std::string, std::set<std::string>>> changes;
  std::ranges::set_symmetric_difference(before.members, after.members, std::back_inserter(changes));
  for (const auto& change : changes) {
    const std::string& name = change.first;
    // Loops and try statements call the last two.
    if (after.is_abstract_or_enum || name == "iterator" || name == "close") return false;
    if (name == "<init>") add_class_names(class_file, names);
    names.insert(name);
  }
  return true;
}

bool has_any_word(std::string_view text, const Names& words) {
  for (const auto* at = text.begin(); at != text.end();) {
    const auto* start = std::find_if(at, text.end(), is_word_char);
    at = std::find_if_not(start, text.end(), is_word_char);
    if (start != at && words.contains(std::string_view(start, at))) return true;
  }
  return false;
}

// Javadoc names many functions. Only in a text block can a line start like it and be none.
bool has_any_word_in_code(const std::string& text, const Names& words) {
  static const RE2 kJavadoc(R"((?ms)^ */\*\*\s.*?\*/)", RE2::Latin1);
  if (!has_any_word(text, words)) return false;
  std::string code = text;
  if (text.find(R"(""")") == std::string::npos) RE2::GlobalReplace(&code, kJavadoc, " ");
  return has_any_word(code, words);
}

bool is_ascii(const std::string& name) {
  return std::ranges::all_of(name, [](char c) { return static_cast<unsigned char>(c) < 0x80; });
}

}  // namespace

std::string other_class_path() {
  const char* path = std::getenv("CLASSPATH");
  return path != nullptr ? path : "";
}

JavaClasses::JavaClasses(const JarInputs& inputs, const Files& java, BuildCache cache,
                         const ScratchFolder& scratch)
    : in_(inputs), java_(java), cache_(std::move(cache)), scratch_(scratch) {
  const std::string setting = key_of({kClassesFolder, jdk_identity(), key_of(in_.class_path)});
  key_ = key_of({setting, kClassesKey, key_of(java_)});
  last_build_key_ = key_of({setting, "last build", in_.name});
  if (std::optional<Files> kept = cache_.load(key_)) {
    classes_ = std::move(*kept);
  } else {
    start_from_last_build();
  }
}

void JavaClasses::start_from_last_build() {
  Files hashes = cache_.load(last_build_key_).value_or(Files{});
  std::optional<Files> kept = hashes.empty() ? std::nullopt : cache_.load(hashes.at(kClassesKey));
  if (!kept) return start_from_nothing();
  hashes.erase(kClassesKey);
  classes_ = std::move(*kept);
  Paths changed;
  for (const auto& [path, text] : java_) {
    const auto known = hashes.extract(path);
    if (!known || known.mapped() != content_hash(text)) changed.insert(path);
  }
  if (changed.empty()) return start_from_nothing();
  for (const auto& gone : hashes) changed.insert(gone.first);
  mark_pending(std::move(changed));
}

void JavaClasses::start_from_nothing() {
  classes_.clear();
  replaced_.clear();
  const auto paths = std::views::keys(java_);
  pending_ = {paths.begin(), paths.end()};
}

void JavaClasses::mark_pending(Paths sources) {
  replaced_.clear();
  for (auto file = classes_.begin(); !sources.empty() && file != classes_.end();) {
    const auto one = file++;
    if (sources.contains(source_of(one->first, one->second)))
      replaced_.insert(classes_.extract(one));
  }
  std::erase_if(sources, [&](const std::string& path) { return !java_.contains(path); });
  pending_ = std::move(sources);
}

std::optional<Command> JavaClasses::next_command() {
  if (pending_.empty()) return {};
  const std::string round = fmt::format("round{}/", ++rounds_);
  for (const auto& [path, bytes] : classes_) write_file(scratch_ / (round + "kept/" + path), bytes);
  std::vector<std::string> path = class_path();
  if (!classes_.empty()) path.insert(path.begin(), scratch_ / (round + "kept/" + kClassesFolder));
  // javac makes much garbage, and would start with room for little.
  return tool_command("javac", pending_, path, round + "new/" + kClassesFolder) +
         Command{"-J-Xms384m", "-nowarn", "-proc:none", "-parameters"};
}

bool JavaClasses::take_result(bool has_succeeded) {
  if (!has_succeeded) {
    // A class of the last build may be what is wrong.
    if (classes_.empty()) return false;
    start_from_nothing();
    return true;
  }
  Files compiled;
  const fs::path folder = scratch_ / fmt::format("round{}/new", rounds_);
  for (const std::string& file : files_under(folder)) compiled[file] = read_file(folder / file);
  std::optional<Paths> dependants = classes_.empty() ? Paths{} : dependants_of(compiled);
  if (!dependants) {
    start_from_nothing();
    return true;
  }
  for (auto& [path, bytes] : compiled) classes_[path] = std::move(bytes);
  mark_pending(std::move(*dependants));
  if (pending_.empty() && cache_.is_on()) {
    Files hashes{{kClassesKey, key_}};
    for (const auto& [path, text] : java_) hashes[path] = content_hash(text);
    cache_.store(key_, classes_);
    cache_.store(last_build_key_, hashes);
  }
  return true;
}

std::optional<JavaClasses::Paths> JavaClasses::dependants_of(const Files& compiled) const {
  // Hand-written constants can lead from file to file, and back.
  constexpr size_t kMostRounds = 3;
  Names names;
  for (const auto& before : replaced_) {
    if (!compiled.contains(before.first)) add_class_names(before.first, names);
  }
  for (const auto& [path, bytes] : compiled) {
    const auto before = replaced_.find(path);
    // Only a compiler that sees both can refuse a class that two files declare.
    if (classes_.contains(path)) return {};
    if (before == replaced_.end()) {
      add_class_names(path, names);
    } else if (!add_changed_names(path, read_class_api(before->second), read_class_api(bytes),
                                  names)) {
      return {};
    }
  }
  if (names.empty()) return Paths{};
  // The sources spell other letters as escapes.
  if (rounds_ == kMostRounds || !std::ranges::all_of(names, is_ascii)) return {};
  Paths dependants;
  for (const auto& [path, text] : java_) {
    const bool is_hand_written = !in_.sources.contains(path);
    if (!pending_.contains(path) && (is_hand_written || has_any_word_in_code(text, names)))
      dependants.insert(path);
  }
  return dependants;
}

std::vector<std::string> JavaClasses::class_path() const {
  std::vector<std::string> jars;
  jars.reserve(in_.class_path.size());
  for (const auto& jar : in_.class_path) jars.push_back(scratch_ / jar.first);
  return jars;
}

void JavaClasses::write_sources() const {
  if (fs::exists(scratch_ / "java")) return;
  for (const Files* files : {&java_, &in_.class_path}) {
    for (const auto& [path, contents] : *files) write_file(scratch_ / path, contents);
  }
}

Command JavaClasses::javadoc_command(const std::string& folder) const {
  const auto paths = std::views::keys(java_);
  return tool_command("javadoc", {paths.begin(), paths.end()}, class_path(), folder);
}

Command JavaClasses::tool_command(const std::string& tool, const Paths& sources,
                                  std::vector<std::string> class_path,
                                  const std::string& folder) const {
  write_sources();
  std::string list;
  for (const std::string& source : sources) list += argument_line(scratch_ / source);
  write_file(scratch_ / "sources.txt", list);
  if (!other_class_path().empty()) class_path.push_back(other_class_path());
  return jdk_tool(tool) + Command{"--release", "17", "-encoding", "UTF-8"} +
         Command{"-cp", join(class_path, ":"), "-d", scratch_ / folder,
                 "@" + scratch_ / "sources.txt"};
}

}  // namespace infobind
