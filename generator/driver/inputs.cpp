#include "generator/driver/inputs.h"

#include <re2/re2.h>

#include "generator/toolchain/java_sources.h"
#include "infomap/files.h"
#include "infomap/text.h"

namespace infobind {
namespace {

namespace fs = std::filesystem;

bool is_preset(const std::string& input) {
  return RE2::FullMatch(fs::path(input).extension().string(), "(?i)\\.jsonc?");
}

bool is_java(const std::string& input) { return fs::path(input).extension() == ".java"; }

std::vector<Setting> settings_of(const std::vector<std::string>& values) {
  std::vector<Setting> settings;
  settings.reserve(values.size());
  for (const std::string& value : values) settings.push_back({value, {}});
  return settings;
}

// A header is included by its bare name, so that the output does not depend on where it lies.
std::string include_name(const fs::path& header, std::vector<std::string>& folders) {
  if (!fs::is_regular_file(header)) return header.string();
  const std::string folder = header.has_parent_path() ? header.parent_path().string() : ".";
  if (!contains(folders, folder)) folders.push_back(folder);
  const auto first = std::ranges::find_if(folders, [&](const std::string& candidate) {
    return fs::exists(candidate / header.filename());
  });
  return *first == folder ? header.filename().string() : identity_of(header);
}

// The global class of such a binding only loads the glue.
Job job_of_classes(const std::vector<std::string>& files) {
  Job job;
  job.preset.sources = settings_of(files);
  job.preset.binds_headers = false;
  inherit_javacpp(job.preset);
  std::string name;
  for (const Setting& file : job.preset.sources) {
    const std::vector<JavaSource> found = find_java_sources({file});
    if (found.empty()) throw Failure("cannot find '" + file.value + "'");
    // A class in a package could not reach one that is in none.
    const std::string& own = found.front().qualified_name;
    if (name.empty() || (!contains(name, '.') && contains(own, '.'))) name = own;
    const fs::path folder = fs::path(file.value).parent_path();
    const std::string quote_folder = folder.empty() ? "." : folder.string();
    if (!contains(job.quote_folders, quote_folder)) job.quote_folders.push_back(quote_folder);
  }
  job.preset.target = {name + "Binding", {}};
  return job;
}

}  // namespace

std::optional<Job> job_for(const Inputs& inputs, const Target& target, Diagnostics& diagnostics) {
  Job job;
  if (std::ranges::any_of(inputs.files, is_java)) {
    if (!std::ranges::all_of(inputs.files, is_java)) {
      diagnostics.error({},
                        "give Java files alone; their @Platform names the headers, or a preset has "
                        "them in 'sources'");
      return {};
    }
    job = job_of_classes(inputs.files);
  } else if (std::ranges::none_of(inputs.files, is_preset)) {
    for (const std::string& header : inputs.files) {
      job.preset.platform.include.push_back({include_name(header, job.quote_folders), {}});
    }
    if (!inputs.needs_target) {
      job.preset.target = {"Binding", {}};
    } else if (inputs.target.empty()) {
      diagnostics.error(
          {}, "headers need --target, the Java class to generate, such as org.example.Lib");
    }
  } else if (inputs.files.size() > 1) {
    diagnostics.error({}, "give either one preset or a list of headers");
    return {};
  } else if (auto loaded = load_preset(inputs.files.front(), target.name, diagnostics)) {
    job.preset = std::move(*loaded);
  } else {
    return {};
  }
  if (!inputs.target.empty()) job.preset.target = {inputs.target, {}};
  append(job.preset.platform.link, settings_of(inputs.links));
  return job;
}

Preset with_flags(Preset preset, const Inputs& inputs) {
  Platform& platform = preset.platform;
  append(platform.includepath, settings_of(inputs.include_folders));
  append(platform.define, settings_of(inputs.defines));
  std::vector<Setting> link_folders = settings_of(inputs.link_folders);
  append(link_folders, platform.linkpath);
  platform.linkpath = std::move(link_folders);
  // An empty one would make its option swallow the next.
  for (auto* folders : {&platform.includepath, &platform.linkpath}) {
    std::erase_if(*folders, [](const Setting& folder) { return folder.value.empty(); });
  }
  return preset;
}

}  // namespace infobind
