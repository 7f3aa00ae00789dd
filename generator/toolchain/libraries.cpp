#include "generator/toolchain/libraries.h"

#include <fmt/core.h>

#include <fstream>
#include <set>

#include "generator/toolchain/scratch_folder.h"
#include "infomap/files.h"
#include "infomap/text.h"

namespace infobind {
namespace {

namespace fs = std::filesystem;
using Source = LinkedSymbols::Source;

bool starts_with_magic(const fs::path& file, std::string_view magic) {
  std::string start(magic.size(), '\0');
  std::ifstream(file, std::ios::binary)
      .read(start.data(), static_cast<std::streamsize>(start.size()));
  return start == magic;
}

// An archive or an object.
bool is_static(const fs::path& file) {
  return file.extension() == ".o" || starts_with_magic(file, "!<arch>") ||
         starts_with_magic(file, "!<thin>");
}

bool is_shared(const fs::path& file) {
  return file.extension() != ".o" && starts_with_magic(file, "\177ELF");
}

// JavaCPP writes "name@.version#alias", and may add "!".
std::pair<std::string, std::string> name_and_version(const std::string& entry) {
  const std::string name = entry.substr(0, entry.find_first_of("#!"));
  const size_t at = std::min(name.find('@'), name.size());
  return {name.substr(0, at), name.substr(std::min(at + 1, name.size()))};
}

struct DynamicSection {
  std::string soname;
  std::vector<std::string> needed;
};

// An empty listing from a tool that failed must not pass for a library that defines nothing.
const std::string& listing_in(const Outcome& outcome, const Command& command) {
  if (outcome.succeeded) return outcome.output;
  throw Failure(fmt::format("'{}' cannot read '{}': {}", command.front(), command.back(),
                            trim(outcome.errors)));
}

DynamicSection dynamic_section(const fs::path& file) {
  DynamicSection section{file.filename().string(), {}};
  const Command dump = tool("OBJDUMP", "objdump") + Command{"-p", fs::absolute(file)};
  for (const std::string& line : split(listing_in(run(dump), dump), '\n')) {
    const std::string_view entry = trim(line);
    if (entry.starts_with("SONAME ")) section.soname = trim(entry.substr(6));
    if (entry.starts_with("NEEDED ")) section.needed.emplace_back(trim(entry.substr(6)));
  }
  return section;
}

// GNU nm spends nine tenths of its time loading every plugin for link-time optimisation.
Command symbol_lister(bool needs_plugins) {
  const Command nm = tool("NM", "nm");
  return needs_plugins || nm != Command{"nm"} ? nm : nm + Command{"--plugin", "/dev/null"};
}

class Finder {
 public:
  Finder(const BuildSettings& settings, Severity if_missing, Diagnostics& diagnostics)
      : settings_(settings), if_missing_(if_missing), diagnostics_(diagnostics) {
    const std::string dirs = output_of(settings.c_compiler + Command{"-print-search-dirs"});
    std::set<std::string> system;
    for (const std::string& folder : split(trim(dirs.substr(dirs.rfind('=') + 1)), ':')) {
      if (folder.starts_with("/usr/lib") || folder.starts_with("/lib"))
        system.insert(identity_of(folder));
    }
    for (const std::string& folder : settings.bundled_folders) {
      const std::string identity = identity_of(folder);
      if (!system.contains(identity)) bundled_folders_.push_back(identity);
    }
  }

  void add_preload(const Setting& entry) {
    const auto [name, version] = name_and_version(entry.value);
    const auto files = first_found(
        {"-l:lib" + name + ".so" + version, "-l:" + name + ".so" + version, "-l:" + name});
    const auto shared = std::ranges::find_if(files, is_shared);
    if (shared == files.end()) {
      // Presets list alternatives, such as several versions of a Fortran runtime.
      diagnostics_.warning(
          entry.location,
          fmt::format("cannot find the library '{}', so it is not preloaded", entry.value));
      return;
    }
    const bool is_installed =
        std::ranges::any_of(settings_.installed_folders, [&](const std::string& folder) {
          return identity_of(folder) == identity_of(shared->parent_path());
        });
    const std::string soname = dynamic_section(*shared).soname;
    found.preloads.push_back(is_installed ? identity_of(*shared) : soname);
    add_files(files);
  }

  void add_link(const Setting& entry) {
    const auto [name, version] = name_and_version(entry.value);
    std::vector<std::string> flags{"-l" + name};
    if (!version.empty()) flags.insert(flags.begin(), "-l:lib" + name + ".so" + version);
    const auto files = first_found(flags);
    if (files.empty()) return report_missing(entry);
    found.link_flags.push_back(last_flag_);
    add_files(files);
  }

  void add_link_input(const std::string& input) {
    if (input.starts_with('-') || is_static(input)) {
      found.link_flags.push_back(input);
      if (!input.starts_with('-')) add_files({input});
    } else {
      // Given by its path, a library without a soname would be loaded by that path.
      add_link({":" + fs::path(input).filename().string(), {}});
    }
  }

  // Also reads the libraries that the compiler links by itself, such as libc.
  void read_symbols() {
    found.symbols.is_complete = !found.link_flags.empty() && !any_missing_;
    std::vector<fs::path> files = found.files;
    const std::vector<fs::path> implicit = traced({"-xc", "/dev/null", "-lm"});
    if (!link_errors_.empty()) {
      throw Failure(fmt::format("'{}' cannot link a library: {}", settings_.cpp_compiler.front(),
                                trim(link_errors_)));
    }
    for (const fs::path& file : implicit) {
      if (!contains(files, file)) files.push_back(file);
    }
    std::vector<Command> commands;
    commands.reserve(files.size());
    for (const fs::path& file : files) {
      const bool may_hold_bitcode = is_static(file) && contains(found.files, file);
      commands.push_back(symbol_lister(may_hold_bitcode) +
                         Command{"-P", "-p", is_static(file) ? "-g" : "-D", fs::absolute(file)});
    }
    const std::vector<Outcome> listings = run_all(commands);
    for (size_t i = 0; i < files.size(); ++i)
      add_symbols(listing_in(listings[i], commands[i]), is_static(files[i]),
                  i >= found.files.size());
  }

  Libraries found;

 private:
  // The files that the linker opens, which sees through linker scripts such as libc.so.
  std::vector<fs::path> traced(const Command& inputs) {
    const Outcome link = run(settings_.cpp_compiler +
                             Command{"-shared", "-Wl,--trace", "-o", scratch_ / "probe.so"} +
                             settings_.search_flags() + inputs);
    link_errors_ = link.succeeded ? "" : link.errors;
    std::vector<fs::path> files;
    for (const std::string& line : split(link.succeeded ? link.output : "", '\n')) {
      if (line.ends_with(".o")) continue;
      if ((is_shared(line) || is_static(line)) && !contains(files, line)) files.emplace_back(line);
    }
    return files;
  }

  std::vector<fs::path> first_found(const std::vector<std::string>& flags) {
    for (const std::string& flag : flags) {
      last_flag_ = flag;
      if (auto files = traced({"-nostdlib", flag}); !files.empty()) return files;
    }
    return {};
  }

  void report_missing(const Setting& entry) {
    any_missing_ = true;
    const bool is_absent =
        link_errors_.find("cannot find") != std::string::npos || link_errors_.empty();
    std::string message =
        is_absent
            ? fmt::format("cannot find the library '{}'; add its folder with -L or 'linkpath'",
                          entry.value)
            : fmt::format("cannot link the library '{}': {}", entry.value,
                          split(link_errors_, '\n').front());
    diagnostics_.add({if_missing_, entry.location, std::move(message)});
  }

  void add_files(const std::vector<fs::path>& files) {
    for (const fs::path& file : files) {
      if (contains(found.files, file)) continue;
      found.files.push_back(file);
      if (is_shared(file) && contains(bundled_folders_, identity_of(file.parent_path())))
        bundle(file, "");
    }
  }

  void bundle(const fs::path& file, const std::string& needed_as) {
    if (!visited_.insert(identity_of(file)).second) return;
    const DynamicSection section = dynamic_section(file);
    for (const std::string& needed : section.needed) {
      for (const std::string& folder : bundled_folders_) {
        const fs::path candidate = fs::path(folder) / fs::path(needed).filename();
        if (!fs::exists(candidate)) continue;
        bundle(candidate, candidate.filename());
        break;
      }
    }
    found.bundled.push_back(
        {needed_as.empty() ? fs::path(section.soname).filename().string() : needed_as, file});
  }

  // Each line is "NAME TYPE ...". A version after one "@" is an old one that cannot be linked.
  void add_symbols(const std::string& listing, bool archived, bool is_implicit) {
    const bool uses_cpp = listing.find("__gxx_personality") != std::string::npos ||
                          listing.find("__cxa_throw") != std::string::npos ||
                          listing.find("\n_ZSt") != std::string::npos;
    const Source shared = uses_cpp ? Source::SharedCpp : Source::Shared;
    for (const std::string& line : split(listing, '\n')) {
      const size_t space = line.find(' ');
      if (space == std::string::npos || space + 1 == line.size() ||
          contains("Uwv", line[space + 1]))
        continue;
      const size_t at = std::min(line.find('@'), space);
      const std::string name = line.substr(0, at);
      if (is_implicit && linked_names_.contains(name)) {
        found.symbols.contested.insert(name);
      }
      if (at < space && line[at + 1] != '@') continue;
      found.symbols.symbols.emplace(name, archived ? Source::Archive : shared);
      if (!is_implicit && !archived) linked_names_.insert(name);
    }
  }

  const BuildSettings& settings_;
  Severity if_missing_;
  Diagnostics& diagnostics_;
  ScratchFolder scratch_;
  std::vector<std::string> bundled_folders_;
  std::set<std::string> visited_;
  std::unordered_set<std::string> linked_names_;
  std::string last_flag_;
  std::string link_errors_;
  bool any_missing_ = false;
};

}  // namespace

Libraries find_libraries(const BuildSettings& settings, const std::vector<Setting>& preloads,
                         Severity if_missing, Diagnostics& diagnostics) {
  Finder finder(settings, if_missing, diagnostics);
  for (const Setting& preload : preloads) finder.add_preload(preload);
  for (const Setting& link : settings.links) finder.add_link(link);
  for (const std::string& input : settings.link_inputs) finder.add_link_input(input);
  finder.read_symbols();
  return std::move(finder.found);
}

}  // namespace infobind
