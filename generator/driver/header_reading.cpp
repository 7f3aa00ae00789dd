#include "generator/driver/header_reading.h"

#include <future>
#include <ranges>

#include "generator/driver/workable_edits.h"
#include "generator/model/glue_view.h"
#include "infomap/files.h"
#include "infomap/macro_markers.h"
#include "infomap/rule_key.h"
#include "infomap/text.h"

namespace infobind {
namespace {

HeaderEdits edits_of(InfoMap& map) {
  HeaderEdits edits;
  // On a rule that names a Java class, `define` speaks of that type and not of a macro.
  const auto forces_condition = [](const Info& rule) {
    return rule.define && !rule.pointer_types && !rule.value_types && !rule.base;
  };
  for (const auto& [name, rule] : map.names_where(forces_condition)) {
    const bool names_instance = contains(instances_in(name), without_parameters(name));
    if (!names_instance && name.find("::") == std::string::npos)
      edits.conditions[std::string(trim(name))] = *rule->define;
  }
  const auto replaces_macro = [](const Info& rule) {
    return trim(rule.cpp_text.value_or("")).starts_with('#');
  };
  for (const auto& [name, rule] : map.names_where(replaces_macro)) {
    edits.definitions[std::string(trim(name))] = split_markers(*rule->cpp_text, map).text;
  }
  return edits;
}

// clang takes much of C for C++ that other compilers refuse, so the glue's compiler has a say in
// the language too.
std::optional<ParseResult> parse_for_compiler(ParseRequest request, HeaderReader& compiler,
                                              std::map<std::string, Diagnostic>& dropped,
                                              Diagnostics& diagnostics) {
  // The compiler starts beside the parser, on the likely answer.
  const Language likely = request.cpp_standard.empty() ? Language::C : Language::Cpp;
  std::future<Outcome> early =
      std::async(std::launch::async, &HeaderReader::read, &compiler, likely, request.headers);
  std::optional<ParseResult> parsed = parse_with_workable_edits(request, dropped, diagnostics);
  if (!parsed) return {};
  const bool was_likely =
      parsed->model.language == likely && parsed->model.includes.size() == request.headers.size();
  Outcome seen = early.get();
  if (!was_likely) seen = compiler.read(parsed->model.language, parsed->model.includes);
  if (!seen.succeeded && parsed->model.language == Language::Cpp) {
    if (Outcome as_c = compiler.read(Language::C, parsed->model.includes); as_c.succeeded) {
      request.cpp_standard.clear();
      parsed = parse_headers(request, diagnostics);
      seen = std::move(as_c);
    }
  }
  if (!seen.succeeded) {
    diagnostics.error(
        request.headers.front().location,
        "the glue's compiler cannot read the headers:\n" + std::string(trim(seen.errors)));
    return {};
  }
  if (parsed) mark_unseen(parsed->model, seen.output);
  return parsed;
}

Reading read_afresh(const ParseRequest& request, HeaderReader& compiler) {
  Reading reading;
  ParseRequest recording = request;
  recording.macro_signature = [&](const std::string& macro) {
    std::vector<Setting> signature = request.macro_signature(macro);
    const auto types = std::views::transform(signature, &Setting::value);
    reading.macro_signatures[macro] = {types.begin(), types.end()};
    return signature;
  };
  Diagnostics problems;
  reading.parsed = parse_for_compiler(std::move(recording), compiler, reading.dropped, problems);
  reading.problems = problems.all();
  if (!reading.parsed) return reading;
  for (const Header& header : reading.parsed->model.headers) {
    if (!header.path.empty()) reading.headers[header.path] = content_hash(read_file(header.path));
  }
  return reading;
}

}  // namespace

ParseRequest request_for(const Preset& preset, const BuildSettings& settings, InfoMap& map) {
  ParseRequest request;
  request.headers = preset.platform.include;
  request.target = settings.target;
  request.flags = settings.compile_flags + settings.parser_flags;
  request.cpp_standard = settings.cpp_standard;
  request.c_standard = settings.c_standard;
  request.follow = preset.platform.follow.value_or(true);
  if (preset.platform.instances) request.most_instances = *preset.platform.instances;
  request.edits = edits_of(map);
  std::set<std::string> texts;
  const auto add_type = [&](const std::string& text) {
    if (texts.insert(text).second) request.type_texts.push_back(text);
  };
  for (const Info& rule : map.rules()) {
    if (has_entries(rule.cpp_types)) add_type(rule.cpp_types->front());
    for (const Setting& key : rule.cpp_names) {
      const std::vector<std::string> instances = instances_in(key.value);
      for (const std::string& instance : instances) add_type(instance);
      // These rules ask for a class's members, whichever header has it.
      const bool is_name =
          std::ranges::all_of(key.value, [](char c) { return is_word_char(c) || c == ':'; });
      if (rule.exception || (is_name && (rule.base || is_set(rule.virtualize))))
        add_type(key.value);
      const std::string name = without_parameters(key.value);
      if (contains(instances, name) && !is_set(rule.skip) &&
          !contains(request.function_instances, name)) {
        request.function_instances.push_back(name);
      }
    }
  }
  request.macro_signature = [&map](const std::string& macro) {
    const Info& rule = map.find({macro}, {macro});
    std::vector<Setting> signature;
    if (is_set(rule.skip) || !rule.cpp_types) return signature;
    for (const std::string& type : *rule.cpp_types) signature.push_back({type, rule.location});
    return signature;
  };
  return request;
}

Reading read_headers(ParseRequest request, const ReadingContext& context,
                     Diagnostics& diagnostics) {
  std::erase_if(request.edits.conditions,
                [&](const auto& condition) { return context.harmful.contains(condition); });
  const std::string key = key_of({"reading", parser_version(), std::filesystem::current_path(),
                                  context.preprocessed_key, key_of_request(request)});
  std::optional<Reading> reading = load_reading(context.cache, key, request);
  if (!reading) {
    reading = read_afresh(request, context.compiler);
    // An error may point at a rule, whose place is no part of the key.
    if (std::ranges::count(reading->problems, Severity::Error, &Diagnostic::severity) == 0)
      store_reading(context.cache, key, *reading);
  }
  for (const Diagnostic& problem : reading->problems) diagnostics.add(problem);
  for (const auto& [name, error] : reading->dropped) {
    context.harmful.emplace(name, request.edits.conditions.at(name));
    diagnostics.warning(context.map.find({name}).location,
                        "'define' is ignored for '" + name + "', since it breaks the headers at " +
                            to_string(error.location) + ": " + error.message);
  }
  return std::move(*reading);
}

}  // namespace infobind
