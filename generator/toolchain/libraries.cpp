#include "generator/toolchain/libraries.h"

#include <fmt/core.h>

#include <set>
#include <unordered_set>

#include "generator/toolchain/library_search.h"
#include "infomap/files.h"
#include "infomap/text.h"

namespace infobind {
namespace {

namespace fs = std::filesystem;
using Source = LinkedSymbols::Source;

// JavaCPP writes "name@.version#alias", and may add "!".
std::pair<std::string, std::string> name_and_version(const std::string& entry) {
  const std::string name = entry.substr(0, entry.find_first_of("#!"));
  const size_t at = std::min(name.find('@'), name.size());
  return {name.substr(0, at), name.substr(std::min(at + 1, name.size()))};
}

bool uses_cpp_runtime(const ObjectFile& library) {
  const auto is_of_runtime = [](const std::string& name) {
    return name.starts_with("__gxx_personality") || name == "__cxa_throw" ||
           name.starts_with("_ZSt");
  };
  return std::ranges::any_of(library.undefined, is_of_runtime) ||
         std::ranges::any_of(library.defined, is_of_runtime, &ObjectFile::Symbol::name);
}

bool has_file(const std::vector<ObjectFile>& files, const ObjectFile& wanted) {
  return std::ranges::any_of(
      files, [&](const ObjectFile& file) { return fs::equivalent(file.path, wanted.path); });
}

class Finder {
 public:
  Finder(const BuildSettings& settings, Severity if_missing, Diagnostics& diagnostics)
      : settings_(settings),
        is_windows_(settings.target->is_windows()),
        if_missing_(if_missing),
        diagnostics_(diagnostics),
        search_(settings),
        bundle_(settings, diagnostics) {}

  void add_preload(const Setting& entry) {
    const auto [name, version] = name_and_version(entry.value);
    const std::string file = name + (is_windows_ ? ".dll" : ".so" + version);
    const auto result = search_.first_found({"-l:lib" + file, "-l:" + file, "-l:" + name});
    const auto shared = std::ranges::find_if(result.files, &ObjectFile::is_shared);
    if (shared == result.files.end()) {
      // Presets list alternatives, such as several versions of a Fortran runtime.
      diagnostics_.warning(
          entry.location,
          fmt::format("cannot find the library '{}', so it is not preloaded", entry.value));
      return;
    }
    const bool is_installed =
        !is_windows_ &&
        std::ranges::any_of(settings_.installed_folders, [&](const std::string& folder) {
          return identity_of(folder) == identity_of(shared->path.parent_path());
        });
    const std::string soname =
        shared->soname.empty() ? shared->path.filename().string() : shared->soname;
    found_.preloads.push_back(is_installed ? identity_of(shared->path) : soname);
    preloaded_files_.push_back(fs::absolute(shared->path));
    for (const ObjectFile& one : result.files) add_file(one);
  }

  void add_link(const Setting& entry) {
    const auto [name, version] = name_and_version(entry.value);
    std::vector<std::string> flags{"-l" + name};
    if (!version.empty()) flags.insert(flags.begin(), "-l:lib" + name + ".so" + version);
    add_found(search_.first_found(flags), entry);
  }

  void add_link_input(const std::string& input) {
    if (input.starts_with('-')) {
      found_.link_flags.push_back(input);
    } else if (is_object_file(input)) {
      add_found({input, {read_object_file(input)}}, {input, {}});
    } else {
      add_found(search_.first_found({input}), {input, {}});
    }
  }

  Libraries finish() {
    found_.symbols.is_complete = !found_.link_flags.empty() && !any_missing_;
    found_.bundled = std::move(bundle_.libraries);
    for (const ObjectFile& file : found_.files) add_symbols(file, false);
    std::vector<ObjectFile> of_process = search_.implicit_libraries();
    for (const ObjectFile& file : of_process) add_symbols(file, true);
    if (is_windows_) {
      // There a DLL sees only what it imports.
      append(found_.link_flags, preloaded_files_);
      return std::move(found_);
    }

    // The launchers of Linux distributions' JDKs link zlib.
    if (auto zlib = bundle_.find_installed("libz.so.1")) of_process.push_back(std::move(*zlib));
    find_contested(of_process);
    // The loader finds the glue's own dependencies beside it, whatever the run paths of the others.
    for (const BundledLibrary& library : found_.bundled) {
      const std::string flag = "-l:" + library.name;
      if (contains(found_.link_flags, flag) || !goes_by(library.file, library.name)) continue;
      found_.link_flags.push_back(flag);
      found_.shared_flags.push_back(flag);
    }
    return std::move(found_);
  }

 private:
  // A link to it would otherwise make the loader ask for another name.
  static bool goes_by(const ObjectFile& library, const std::string& name) {
    return library.soname.empty() || library.soname == name;
  }

  void add_found(const LibrarySearch::Result& result, const Setting& entry) {
    if (result.files.empty()) return report_missing(entry, result.errors);
    std::string flag = result.flag;
    for (const ObjectFile& file : result.files) {
      if ((file.is_shared || file.target != nullptr) && file.target != settings_.target)
        return report_missing(entry, fmt::format("it is not for {}", settings_.target->name));
      const std::string name = add_file(file);
      if (result.files.size() > 1) continue;
      // By its path, a library without a soname would be loaded by that path.
      if (!name.empty() && goes_by(file, name)) flag = "-l:" + name;
      // Glue for Windows is linked with -static, under which "-l" prefers an archive.
      if (is_windows_) flag = fs::absolute(file.path);
    }
    found_.link_flags.push_back(flag);
    if (result.files.front().is_shared) found_.shared_flags.push_back(flag);
  }

  void report_missing(const Setting& entry, const std::string& errors) {
    any_missing_ = true;
    const bool is_absent = errors.find("cannot find") != std::string::npos || errors.empty();
    const std::string platform =
        settings_.target == &host_target() ? "" : fmt::format(" for {}", settings_.target->name);
    std::string message =
        is_absent
            ? fmt::format("cannot find the library '{}'{}; add its folder with -L or 'linkpath'",
                          entry.value, platform)
            : fmt::format("cannot link the library '{}': {}", entry.value,
                          split(errors, '\n').front());
    diagnostics_.add({if_missing_, entry.location, std::move(message)});
  }

  // Returns its name in the jar, or "".
  std::string add_file(const ObjectFile& file) {
    // Windows' own DLLs are not found, and are reached through their import libraries alone.
    if (auto dll = file.imported_library.empty() ? std::nullopt
                                                 : bundle_.find(file.imported_library, file)) {
      dll->soname = file.imported_library;
      add_file(*dll);
    }
    if (!has_file(found_.files, file)) found_.files.push_back(file);
    return file.is_shared ? bundle_.offer(file) : "";
  }

  void add_symbols(const ObjectFile& file, bool is_implicit) {
    // A DLL need not show that it has C++ inside.
    const Source shared =
        is_windows_ || uses_cpp_runtime(file) ? Source::SharedCpp : Source::Shared;
    for (const ObjectFile::Symbol& symbol : file.defined) {
      if (is_windows_ && !is_implicit && symbol.name.starts_with('?') &&
          !symbol.name.starts_with("??_C"))
        found_.symbols.library_of_msvc = file.path.filename();
      if (symbol.is_old) continue;
      const std::string& version = is_windows_ ? file.soname : symbol.version;
      found_.symbols.symbols.try_emplace(
          symbol.name, LinkedSymbols::Definition{file.is_shared ? shared : Source::Archive,
                                                 is_implicit, is_implicit ? "" : version});
    }
  }

  void find_contested(const std::vector<ObjectFile>& of_process) {
    std::unordered_set<std::string_view> taken;
    for (const ObjectFile& file : of_process) {
      for (const ObjectFile::Symbol& symbol : file.defined) taken.insert(symbol.name);
    }
    std::set<std::string>& contested = found_.symbols.contested;
    const auto add = [&](const ObjectFile& file) {
      if (!file.is_shared || has_file(of_process, file)) return;
      for (const ObjectFile::Symbol& symbol : file.defined) {
        // The others are the compiler's own names, and instances of the C++ library's templates.
        if (!symbol.name.starts_with('_') && taken.contains(symbol.name))
          contested.insert(symbol.name);
      }
    };
    std::ranges::for_each(found_.files, add);
    std::ranges::for_each(found_.bundled, add, &BundledLibrary::file);
    // A process can have only one allocator.
    found_.are_shadowed = !contested.empty() && !contested.contains("free");
  }

  const BuildSettings& settings_;
  bool is_windows_;
  Severity if_missing_;
  Diagnostics& diagnostics_;
  LibrarySearch search_;
  LibraryBundle bundle_;
  Libraries found_;
  std::vector<std::string> preloaded_files_;
  bool any_missing_ = false;
};

}  // namespace

Libraries find_libraries(const BuildSettings& settings, const std::vector<Setting>& preloads,
                         Severity if_missing, Diagnostics& diagnostics) {
  Finder finder(settings, if_missing, diagnostics);
  for (const Setting& preload : preloads) finder.add_preload(preload);
  for (const Setting& link : settings.links) finder.add_link(link);
  for (const std::string& input : settings.link_inputs) finder.add_link_input(input);
  return finder.finish();
}

}  // namespace infobind
