#include "generator/driver/analysis.h"

#include <fmt/core.h>

#include <future>

#include "generator/driver/culprits.h"
#include "generator/driver/header_reading.h"
#include "generator/driver/trial_loop.h"
#include "generator/emit/emit.h"
#include "generator/import/java_reading.h"
#include "generator/plan/java_types.h"
#include "generator/report/report_json.h"
#include "generator/toolchain/compiler.h"
#include "generator/toolchain/progress.h"
#include "infomap/files.h"
#include "infomap/text.h"
#include "infomap/validation.h"

namespace infobind {
namespace {

namespace fs = std::filesystem;
using Purpose = AnalysisContext::Purpose;

std::string key_of_symbols(const LinkedSymbols& linked) {
  std::vector<std::string> names(linked.contested.begin(), linked.contested.end());
  names.push_back(linked.library_of_msvc);
  for (const auto& [name, found] : linked.symbols) {
    names.push_back(fmt::format("{} {} {} {}", name, static_cast<int>(found.source),
                                found.is_implicit, found.version));
  }
  std::ranges::sort(names);
  return content_hash(join(names, "\n") + (linked.is_complete ? "" : "?"));
}

// All but the headers' own bytes, since only a parse tells which files those are.
std::string key_of_inputs(const Preset& preset, const Analysis& analysis,
                          const AnalysisContext& context) {
  const BuildSettings& settings = analysis.settings;
  std::vector<std::string> parts{"sources",
                                 parser_version(),
                                 fs::current_path(),
                                 analysis.preprocessed_key,
                                 key_of(context.parent_keys),
                                 key_of(settings.compile_flags + settings.parser_flags),
                                 settings.cpp_standard,
                                 settings.c_standard,
                                 key_of_symbols(analysis.libraries.symbols),
                                 key_of(analysis.libraries.preloads),
                                 preset.target->value};
  for (const std::vector<Setting>* list : {&preset.platform.include, &preset.platform.define}) {
    for (const Setting& setting : *list) parts.push_back(setting.value);
  }
  for (const fs::path& file : preset.files) append(parts, {file, read_file(file)});
  for (const JavaSource& source : analysis.hand_written)
    append(parts, {source.qualified_name, read_file(source.file)});
  return key_of(parts);
}

void add_hand_written(const WrittenJava& written, SharedClasses& classes) {
  for (const WrittenFile& file : written.files) {
    classes.by_name[simple_name(file.qualified_name)] = file.qualified_name;
    classes.facts[file.qualified_name].written_methods = file.method_names;
  }
}

// The preset with what the @Platform annotations of its sources say.
Preset with_platform_of(const WrittenJava& written, Preset preset, const Target& target) {
  Platform more = written.platform;
  if (preset.binds_headers) {
    // The natives need these headers, and the preset says what is bound.
    std::erase_if(more.include, [&](const Setting& header) {
      return std::ranges::count(preset.platform.include, header.value, &Setting::value) > 0;
    });
    std::swap(more.include, more.preinclude);
  } else if (std::ranges::none_of(written.files, &WrittenFile::is_bound)) {
    throw Failure(fmt::format("the Java files have no native method for {}", target.name));
  } else if (more.include.empty()) {
    // The glue has it anyway, and the parser needs one header.
    more.include = {{"stddef.h", {}}};
  }
  add_lists(preset.platform, more);
  if (!preset.platform.library) preset.platform.library = more.library;
  return preset;
}

// Reads the headers and binds them, unless `is_bindable` is false.
bool generate(const Preset& preset, InfoMap& map, const WrittenJava& written,
              AnalysisContext& context, HeaderReader& compiler, bool is_bindable,
              Analysis& analysis, Diagnostics& diagnostics) {
  map.observe(context.observer);
  ParseRequest request = request_for(preset, analysis.settings, map);
  request.inherited_headers = context.surroundings.headers;
  Reading reading = read_headers(request,
                                 {compiler, map, context.cache, analysis.preprocessed_key,
                                  context.surroundings.harmful_conditions},
                                 diagnostics);
  std::optional<ParseResult>& parsed = reading.parsed;
  if (!parsed || !is_bindable) return false;
  for (const std::string& name : parsed->used_edits) map.find({name});

  Generated& generated = analysis.generated;
  generated.headers = std::move(reading.headers);
  add_hand_written(written, context.surroundings.classes);
  Binding binding =
      bind_with_trials({preset, map, written, request, parsed->model, analysis.libraries.symbols,
                        context.surroundings, context.cache, headers_key_of(analysis)},
                       diagnostics);
  binding.plan.preloads = analysis.libraries.preloads;
  generated.name = binding.plan.classes.front().qualified_name;
  generated.library = binding.plan.library;
  generated.language = binding.plan.language;
  generated.summary = binding.report.summary();
  generated.exports = std::move(binding.exports);
  if (context.purpose == Purpose::Plan) {
    analysis.details = {std::move(binding), std::move(parsed->model)};
  } else if (!diagnostics.has_errors()) {
    show_progress("Writing the sources of " + generated.name);
    generated.sources = emit(binding.plan);
    generated.origins = origins_of(binding, preset);
    generated.sources["report.json"] = report_json(binding.report, generated.name);
  }
  return true;
}

std::vector<fs::path> inputs_of(const Preset& preset, const Analysis& analysis) {
  std::vector<fs::path> inputs = preset.files;
  for (const ObjectFile& library : analysis.libraries.files) inputs.push_back(library.path);
  for (const BundledLibrary& library : analysis.libraries.bundled)
    inputs.push_back(library.file.path);
  append(inputs, java_folders(preset.sources));
  for (const auto& header : analysis.generated.headers) inputs.emplace_back(header.first);
  for (const JavaSource& source : analysis.hand_written) inputs.push_back(source.file);
  return inputs;
}

}  // namespace

std::string headers_key_of(const Analysis& analysis) {
  return analysis.preprocessed_key + key_of(analysis.generated.headers);
}

std::optional<Analysis> analyse(const Preset& given, AnalysisContext context,
                                Diagnostics& diagnostics) {
  const bool is_bindable = validate_names(given, diagnostics) && given.target;
  const Target& target = *context.tools.target;
  InfoMap map = make_info_map(given, target.is_windows());
  std::vector<JavaSource> sources = find_java_sources(given.sources);
  const std::optional<WrittenJava> written =
      read_written_java(map, sources, target.name, context.cache, diagnostics);
  if (!written || (!given.binds_headers && !is_bindable)) return {};
  for (JavaSource& source : sources) {
    source.is_copied_with_glue = std::ranges::any_of(written->files, [&](const WrittenFile& file) {
      return file.is_bound && file.path == source.file;
    });
  }
  const Preset preset = with_platform_of(*written, given, target);
  // Values that fail the check must not reach a compiler.
  if (!validate_platform(preset.platform, diagnostics) || preset.platform.include.empty())
    return {};

  Analysis analysis{
      settings_for(preset.platform, context.tools, context.quote_folders, diagnostics)};
  apply_project_steps(context.project, analysis.settings, diagnostics);
  for (const Language language : {Language::C, Language::Cpp}) {
    if (language == Language::C || !analysis.settings.cpp_standard.empty())
      require_target(library_compiler(analysis.settings, language), target);
  }
  HeaderReader compiler(analysis.settings, context.cache);
  std::future<std::string> preprocessing = std::async(std::launch::async, [&] {
    return context.cache.is_on() ? compiler.key_of_preprocessed(preset.platform.include) : "";
  });
  analysis.libraries = find_libraries(analysis.settings, preset.platform.preload,
                                      context.missing_library, diagnostics);
  analysis.preprocessed_key = preprocessing.get();
  analysis.hand_written = std::move(sources);

  const bool has_key = is_bindable && context.cache.is_on();
  const std::string key = has_key ? key_of_inputs(preset, analysis, context) : "";
  const bool is_kept = has_key && context.purpose != Purpose::Plan;
  Generated& generated = analysis.generated;
  if (auto kept = is_kept ? load_generated(context.cache, key, context.purpose == Purpose::Parent)
                          : std::nullopt) {
    generated = std::move(*kept);
    for (const Diagnostic& problem : generated.diagnostics) diagnostics.add(problem);
  } else {
    Diagnostics problems;
    const bool has_plan =
        generate(preset, map, *written, context, compiler, is_bindable, analysis, problems);
    generated.diagnostics = problems.all();
    for (const Diagnostic& problem : generated.diagnostics) diagnostics.add(problem);
    if (!has_plan) return {};
    if (is_kept && !problems.has_errors()) store_generated(context.cache, key, generated);
  }
  analysis.key = key + headers_key_of(analysis);
  analysis.inputs = inputs_of(preset, analysis);
  return analysis;
}

}  // namespace infobind
