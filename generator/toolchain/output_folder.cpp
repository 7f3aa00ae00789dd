#include "generator/toolchain/output_folder.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include <nlohmann/json.hpp>
#include <set>
#include <utility>

#include "generator/toolchain/interruption.h"
#include "generator/toolchain/maven.h"
#include "infomap/diagnostics.h"
#include "infomap/files.h"
#include "infomap/text.h"

namespace infobind {
namespace {

namespace fs = std::filesystem;

const std::string kListName = ".infobind-files.json";

// For each owner, the hash of each file that was written for it.
using Written = std::map<std::string, std::map<std::string, std::string>>;

// Parallel builds may share an output folder.
class FolderLock {
 public:
  explicit FolderLock(const fs::path& folder)
      : descriptor_(open(folder.c_str(), O_RDONLY | O_CLOEXEC)) {
    flock(descriptor_, LOCK_EX);
  }
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock() { close(descriptor_); }

 private:
  int descriptor_;
};

Written read_list(const fs::path& file) {
  if (!fs::exists(file)) return {};
  try {
    return nlohmann::json::parse(read_file(file)).get<Written>();
  } catch (const nlohmann::json::exception&) {
    throw Failure(
        fmt::format("'{}' is damaged; delete it and the generated files beside it", file.string()));
  }
}

bool is_listed(const Written& written, const std::string& path) {
  return std::ranges::any_of(written,
                             [&](const auto& owner) { return owner.second.contains(path); });
}

bool holds(const fs::path& file, const std::string& contents) {
  return fs::is_regular_file(file) && fs::file_size(file) == contents.size() &&
         read_file(file) == contents;
}

// Everything is written beside its place first, so that a full disk leaves the old output whole.
void replace_files(const fs::path& folder, const Files& changed) {
  const std::scoped_lock uninterrupted(leftovers().lock);
  const std::string suffix = fmt::format(".{}.partial", getpid());
  try {
    for (const auto& [path, contents] : changed) write_file(folder / (path + suffix), contents);
  } catch (const Failure&) {
    std::error_code ignored;
    for (const auto& file : changed) fs::remove(folder / (file.first + suffix), ignored);
    throw;
  }
  for (const auto& file : changed) fs::rename(folder / (file.first + suffix), folder / file.first);
}

// A file that was edited since is the user's now.
void remove_stale(const fs::path& folder, const fs::path& path, const std::string& hash) {
  if (path.is_absolute() || contains(path, "..") || !fs::is_regular_file(folder / path) ||
      content_hash(read_file(folder / path)) != hash) {
    return;
  }
  fs::remove(folder / path);
  std::error_code not_empty;
  for (fs::path parent = path.parent_path(); !parent.empty(); parent = parent.parent_path()) {
    if (fs::is_symlink(folder / parent) || !fs::remove(folder / parent, not_empty)) break;
  }
}

}  // namespace

void publish(const fs::path& folder, const std::string& owner, const Files& files) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error)
    throw Failure(
        fmt::format("cannot create the folder '{}': {}", folder.string(), error.message()));
  const FolderLock lock(folder);
  Written written = read_list(folder / kListName);

  Files changed;
  for (const auto& [path, contents] : files) {
    const fs::path file = folder / path;
    if (holds(file, contents)) continue;
    if (fs::is_directory(file) ||
        (fs::exists(fs::symlink_status(file)) && !is_listed(written, path))) {
      throw Failure(fmt::format(
          "'{}' is in the way, and Infobind did not write it; move it or choose another folder",
          file.string()));
    }
    changed[path] = contents;
  }

  const std::map<std::string, std::string> earlier = std::exchange(written[owner], {});
  const bool has_jars =
      std::ranges::any_of(files, [](const auto& file) { return file.first.ends_with(".jar"); });
  for (const auto& [path, contents] : files) written[owner][path] = content_hash(contents);
  for (const auto& [path, hash] : earlier) {
    // Generating sources leaves the jars of an earlier build.
    if (!has_jars && (path.ends_with(".jar") || path.starts_with(kMavenFolder)))
      written[owner][path] = hash;
  }
  const std::string list = nlohmann::json(written).dump(2) + "\n";
  if (!holds(folder / kListName, list)) changed[kListName] = list;
  replace_files(folder, changed);
  for (const auto& [path, hash] : earlier) {
    if (!is_listed(written, path)) remove_stale(folder, path, hash);
  }
}

void write_users_files(const fs::path& folder, const Files& files, bool overwrites) {
  Files changed;
  for (const auto& [path, contents] : files) {
    const fs::path file = folder / path;
    if (holds(file, contents)) continue;
    if (fs::is_directory(file)) throw Failure(fmt::format("'{}' is a folder", file.string()));
    if (!overwrites && fs::exists(fs::symlink_status(file))) {
      throw Failure(fmt::format("'{}' exists; --force replaces it", file.string()));
    }
    changed[path] = contents;
  }
  replace_files(folder, changed);
}

std::string depfile_text(const fs::path& target, const std::vector<fs::path>& inputs) {
  const auto escaped = [](const fs::path& path) {
    return replace_all(replace_all(replace_all(path, " ", "\\ "), "#", "\\#"), "$", "$$");
  };
  std::set<std::string> names;
  // Build tools fold ".." away without looking, which goes wrong after a symbolic link.
  for (const fs::path& input : inputs) names.insert(escaped(identity_of(input)));
  // They also compare names as text, so the target stays as it was given.
  std::string text = escaped(target) + ":";
  for (const std::string& name : names) text += " \\\n  " + name;
  return text + "\n";
}

}  // namespace infobind
