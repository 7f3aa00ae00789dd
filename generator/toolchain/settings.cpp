#include "generator/toolchain/settings.h"

#include <re2/re2.h>

#include <map>

#include "generator/plan/plan.h"
#include "generator/toolchain/pkg_config.h"
#include "infomap/text.h"

namespace infobind {
namespace {

// A package's libraries stay where they are installed.
void add_libraries(const std::vector<Argument>& arguments, const Location& place,
                   BuildSettings& settings) {
  for (const auto& [name, value] : arguments) {
    std::string folders;
    if (name == "-l") {
      settings.links.push_back({value, place});
    } else if (name == "-L") {
      settings.installed_folders.push_back(value);
    } else if (name.empty()) {
      settings.installed_folders.push_back(std::filesystem::absolute(value).parent_path());
      settings.link_inputs.push_back(value);
    } else if (RE2::FullMatch(name, "-Wl,-rpath[,=](/[^,]*)", &folders)) {
      append(settings.installed_folders, split(folders, ':'));
    } else if (RE2::FullMatch(name, "-Wl,.*(whole-archive|(push|pop)-state).*")) {
      settings.link_inputs.push_back(name);
    } else if (name != "@") {
      settings.linker_flags.push_back(name);
      if (!value.empty()) settings.linker_flags.push_back(value);
    }
  }
}

void add_package(const Setting& package, BuildSettings& settings, Diagnostics& diagnostics) {
  const PackageFlags flags = ask_pkg_config(settings.pkg_config, package, diagnostics);
  for (const std::string& flag : flags.compile) {
    if (flag.starts_with("-std=")) {
      settings.use_standard(flag.substr(5));
    } else {
      settings.compile_flags.push_back(flag);
    }
  }
  add_libraries(flags.link, package.location, settings);
}

// "c++2a" sorts as 20, and "c++98" before all.
std::string year_of(const std::string& standard) {
  const std::string year = standard.substr(standard.size() - std::min<size_t>(standard.size(), 2));
  const std::map<std::string, std::string> drafts{{"98", "00"}, {"0x", "11"}, {"1y", "14"},
                                                  {"1z", "17"}, {"2a", "20"}, {"2b", "23"},
                                                  {"2c", "26"}};
  return drafts.contains(year) ? drafts.at(year) : year;
}

void choose_standards(const std::vector<Setting>& names, BuildSettings& settings) {
  bool names_c = false;
  for (const Setting& name : names) {
    if (name.value.starts_with("cpp")) {
      settings.cpp_standard = "gnu++" + name.value.substr(3);
      settings.names_cpp_standard = true;
    } else {
      settings.c_standard = "gnu" + name.value.substr(1);
      names_c = true;
    }
  }
  if (names_c && !settings.names_cpp_standard) settings.cpp_standard.clear();
}

}  // namespace

void BuildSettings::use_standard(const std::string& standard) {
  if (!contains(standard, '+')) {
    c_standard = standard;
  } else if (year_of(standard) < "11") {
    // The glue's support code needs C++11.
    use_standard("gnu++11");
  } else if (!cpp_standard.empty() &&
             (!names_cpp_standard || year_of(standard) > year_of(cpp_standard))) {
    cpp_standard = standard;
    names_cpp_standard = true;
  }
}

std::vector<std::string> BuildSettings::search_flags() const {
  std::vector<std::string> flags;
  for (const std::string& folder : bundled_folders + installed_folders)
    flags.push_back("-L" + folder);
  return flags;
}

BuildSettings settings_for(const Platform& platform, const TargetTools& tools,
                           const std::vector<std::string>& quote_folders,
                           Diagnostics& diagnostics) {
  BuildSettings settings;
  static_cast<TargetTools&>(settings) = tools;
  // Joined to its option, a value cannot be taken for another option or for a response file.
  const auto folder = [](const std::string& path) { return path == "-" ? "./-" : path; };
  for (const std::string& path : quote_folders)
    settings.compile_flags.push_back("-iquote" + folder(path));
  for (const Setting& path : platform.includepath)
    settings.compile_flags.push_back("-I" + folder(path.value));
  for (const Setting& define : platform.define)
    settings.compile_flags.push_back("-D" + define.value);
  for (const Setting& header : platform.preinclude)
    settings.compile_flags.push_back("--include=" + header.value);
  if (!platform.preinclude.empty())
    settings.compile_flags.push_back(std::string("-D") + kPreincluded);
  for (const Setting& path : platform.linkpath) settings.bundled_folders.push_back(path.value);
  settings.links = platform.link;
  choose_standards(platform.compiler, settings);
  for (const Setting& package : platform.pkgconfig) add_package(package, settings, diagnostics);
  return settings;
}

}  // namespace infobind
