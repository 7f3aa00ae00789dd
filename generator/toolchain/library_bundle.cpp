#include "generator/toolchain/library_bundle.h"

#include <fmt/core.h>
#include <re2/re2.h>

#include "infomap/files.h"
#include "infomap/text.h"

namespace infobind {
namespace {

namespace fs = std::filesystem;

std::string with_origin(std::string folder, const ObjectFile& library) {
  const std::string origin = fs::absolute(library.path).parent_path();
  return replace_all(replace_all(std::move(folder), "${ORIGIN}", origin), "$ORIGIN", origin);
}

}  // namespace

LibraryBundle::LibraryBundle(const BuildSettings& settings, Diagnostics& diagnostics)
    : settings_(settings), diagnostics_(diagnostics) {
  const std::string list = output_of(settings.c_compiler + Command{"-print-search-dirs"});
  for (const std::string& folder : split(trim(list.substr(list.rfind('=') + 1)), ':')) {
    compiler_folders_.push_back(identity_of(folder));
    if (folder.starts_with("/usr/lib") || folder.starts_with("/lib"))
      installed_.insert(compiler_folders_.back());
  }
  for (const std::string& folder : settings.bundled_folders) {
    if (!installed_.contains(identity_of(folder))) bundled_folders_.push_back(identity_of(folder));
  }
  for (const std::string& folder : settings.installed_folders)
    installed_.insert(identity_of(folder));
}

std::string LibraryBundle::offer(const ObjectFile& library) {
  // Windows has no place where libraries are installed.
  if (!settings_.target->is_windows() &&
      !contains(bundled_folders_, identity_of(library.path.parent_path()))) {
    return "";
  }
  const std::string name =
      (library.soname.empty() ? library.path : fs::path(library.soname)).filename();
  add(library, name, bundled_folders_);
  return name;
}

// An absolute run path into these trees names software that is installed, such as CUDA.
std::vector<std::string> LibraryBundle::portable_run_path(const ObjectFile& library) const {
  std::vector<std::string> folders;
  for (const std::string& entry : library.run_path) {
    const std::string folder = identity_of(with_origin(entry, library));
    if (!entry.empty() && !installed_.contains(folder) &&
        (contains(bundled_folders_, folder) ||
         !RE2::PartialMatch(entry, "^/(usr|lib|lib64|opt)(/|$)"))) {
      folders.push_back(folder);
    }
  }
  return folders;
}

void LibraryBundle::add(const ObjectFile& library, const std::string& name,
                        std::vector<std::string> folders) {
  const auto [first, is_new] = files_by_name_.emplace(name, library.path);
  if (!is_new) {
    if (!fs::equivalent(first->second, library.path) &&
        read_file(first->second) != read_file(library.path)) {
      diagnostics_.warning({},
                           fmt::format("'{}' is not bundled, since '{}' is {} to the loader too",
                                       library.path.string(), first->second.string(), name));
    }
    return;
  }
  folders = portable_run_path(library) + folders;
  for (const std::string& needed : library.needed) {
    const std::string file = fs::path(needed).filename();
    // The loader takes one that it has already, before it searches.
    if (files_by_name_.contains(file)) continue;
    if (const auto found =
            settings_.target->is_windows() ? find(file, library) : find_in(folders, file))
      add(*found, file, folders);
  }
  libraries.push_back({name, library});
}

std::optional<ObjectFile> LibraryBundle::find(const std::string& name,
                                              const ObjectFile& user) const {
  std::vector<std::string> folders{user.path.parent_path()};
  for (const std::string& entry : user.run_path) folders.push_back(with_origin(entry, user));
  append(folders, bundled_folders_ + settings_.installed_folders + compiler_folders_);
  if (settings_.target->is_windows()) {
    for (const std::string& folder : std::vector(folders)) folders.push_back(folder + "/../bin");
  }
  return find_in(folders, name);
}

std::optional<ObjectFile> LibraryBundle::find_in(const std::vector<std::string>& folders,
                                                 const std::string& name) const {
  for (const fs::path folder : folders) {
    fs::path file = folder / name;
    if (settings_.target->is_windows() && !fs::exists(file)) file = folder / lower_case(name);
    if (!is_object_file(file)) continue;
    if (ObjectFile found = read_object_file(file); found.target == settings_.target) return found;
  }
  return {};
}

}  // namespace infobind
