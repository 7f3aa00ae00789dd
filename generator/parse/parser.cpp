#include "generator/parse/parser.h"

#include <fmt/core.h>

#include <utility>

#include "generator/model/glue_view.h"
#include "generator/parse/header_edits.h"
#include "generator/parse/header_set.h"
#include "generator/parse/model_reader.h"
#include "infomap/text.h"

namespace infobind {
namespace {

using Unit = std::unique_ptr<TranslationUnit>;

ParserInput input_for(const ParseRequest& request, Language language, const std::string& preamble) {
  ParserInput input{language, request.flags, preamble, {}};
  append(input.flags, {standard_flag(request, language), "-fparse-all-comments",
                       "-fretain-comments-from-system-headers"});
  for (const Setting& header : request.headers) input.main_text += include_line(header.value);
  return input;
}

// The header that a line of the main file includes; null if it was not found.
CXFile included_at(const TranslationUnit& unit, size_t line) {
  for (const CXCursor& cursor : unit.cursors()) {
    if (cursor.kind != CXCursor_InclusionDirective) continue;
    const Position position = position_of(cursor);
    if (position.line == line && unit.is_main(position.file)) return clang_getIncludedFile(cursor);
  }
  return nullptr;
}

bool is_missing_header(const Diagnostic& error) {
  return error.message.ends_with("file not found");
}

// The user never sees the main file. An error there is about a header that is missing, unreadable
// or left unfinished.
void report(const TranslationUnit& unit, const ParserInput& input, const ParseRequest& request,
            Diagnostics& diagnostics) {
  const auto lines = static_cast<size_t>(std::ranges::count(input.main_text, '\n'));
  const size_t first_include = lines - request.headers.size() + 1;
  for (Diagnostic error : unit.errors()) {
    if (error.message.find("'<invalid buffer>'") != std::string::npos) continue;
    if (error.location.file == main_file()) {
      const size_t line = std::clamp<size_t>(error.location.line, first_include, lines);
      const Setting& header = request.headers[line - first_include];
      error.location = header.location;
      if (CXFile file = included_at(unit, line)) {
        const auto breaks = static_cast<unsigned>(std::ranges::count(unit.contents(file), '\n'));
        error.location = {path_of(file), breaks + 1, 1};
      } else if (is_missing_header(error)) {
        error.message =
            fmt::format("cannot find the header '{}' on the include path", header.value);
      }
    }
    diagnostics.add(std::move(error));
  }
}

auto error_count(const TranslationUnit& unit) {
  return std::ranges::count(unit.errors(), Severity::Error, &Diagnostic::severity);
}

// Where neither language fits, the one with fewer errors is most likely the one that was meant. A
// header that is not found, such as <vector> in C, ends the parse early and so counts for more.
auto badness(const TranslationUnit& unit) {
  return std::pair(std::ranges::any_of(unit.errors(), is_missing_header), error_count(unit));
}

Unit parse_in_best_language(const ParseRequest& request, ParserInput& input) {
  Unit best;
  for (const Language language : {Language::Cpp, Language::C}) {
    if (language == Language::Cpp && request.cpp_standard.empty()) continue;
    ParserInput candidate = input_for(request, language, "");
    auto unit = std::make_unique<TranslationUnit>(candidate);
    if (!best || badness(*unit) < badness(*best)) {
      best = std::move(unit);
      input = std::move(candidate);
    }
    if (error_count(*best) == 0) break;
  }
  return best;
}

// A listed header that an earlier one includes may have no guard against a second inclusion.
ParseRequest without_repeats(const TranslationUnit& unit, ParseRequest request) {
  std::set<std::string> seen;
  std::vector<Setting> listed = std::exchange(request.headers, {});
  for (const CXCursor& cursor : unit.cursors()) {
    if (cursor.kind != CXCursor_InclusionDirective) continue;
    CXFile file = clang_getIncludedFile(cursor);
    const bool is_new = file == nullptr || seen.insert(path_of(file)).second;
    const Position position = position_of(cursor);
    if (!unit.is_main(position.file)) continue;
    if (is_new) {
      request.headers.push_back(listed.at(position.line - 1));
    } else {
      request.reached_headers.push_back(path_of(file));
    }
  }
  return request;
}

// An edit can bring in headers that need editing too, so this repeats until none is new.
Unit parse_with_edits(const TranslationUnit& plain, const ParseRequest& request, ParserInput& input,
                      TranslationUnit::Mode mode, std::set<std::string>& used) {
  std::set<std::string> visited;
  Unit unit;
  while (true) {
    const TranslationUnit& latest = unit ? *unit : plain;
    bool changed = !unit;
    for (CXFile file : HeaderSet(latest, request).editable_files()) {
      const std::string path = take(clang_getFileName(file));
      if (!visited.insert(path).second) continue;
      std::string edited = apply_edits(latest.contents(file), request.edits, used);
      if (edited == latest.contents(file)) continue;
      input.replaced_files[path] = std::move(edited);
      changed = true;
    }
    if (!changed) return unit;
    unit = std::make_unique<TranslationUnit>(input, mode);
  }
}

// With `only_checks`, the result of a request that has edits has no model.
std::optional<ParseResult> parse(const ParseRequest& request, bool only_checks,
                                 Diagnostics& diagnostics) {
  const bool has_edits = !request.edits.conditions.empty() || !request.edits.definitions.empty();
  if (!has_edits) {
    const Language likely = request.cpp_standard.empty() ? Language::C : Language::Cpp;
    if (auto model = read_model_if_valid(input_for(request, likely, ""), request, diagnostics))
      return ParseResult{std::move(*model), {}};
  }
  ParserInput input;
  const Unit plain = parse_in_best_language(request, input);
  if (error_count(*plain) > 0) {
    if (const ParseRequest shorter = without_repeats(*plain, request);
        shorter.reached_headers.size() > request.reached_headers.size() &&
        shorter.headers.size() + shorter.reached_headers.size() == request.headers.size()) {
      return parse(shorter, only_checks, diagnostics);
    }
    report(*plain, input, request, diagnostics);
    return {};
  }
  if (!has_edits) {
    return ParseResult{read_model(*plain, input, request, Depth::Instances, diagnostics), {}};
  }

  ParseResult result;
  ParserInput edited_input = input_for(request, input.language, preamble_for(request.edits));
  using Mode = TranslationUnit::Mode;
  const Unit edited =
      parse_with_edits(*plain, request, edited_input,
                       only_checks ? Mode::WithoutBodies : Mode::Whole, result.used_edits);
  // A body may use what an edit hides, since the glue is compiled without the edits.
  if (error_count(*edited) > 0) {
    std::optional<TranslationUnit> reparsed;
    const TranslationUnit& outline =
        only_checks ? *edited : reparsed.emplace(edited_input, Mode::WithoutBodies);
    const bool lacks_header = badness(outline).first;
    // A forced condition may include a header that only another platform has.
    for (const Diagnostic& error : lacks_header ? outline.errors() : std::vector<Diagnostic>{}) {
      if (!is_missing_header(error)) continue;
      diagnostics.warning(error.location,
                          error.message + " under a 'define' rule; what needs it is left out");
    }
    if (!lacks_header && error_count(outline) > 0) {
      report(outline, edited_input, request, diagnostics);
      return {};
    }
  }
  if (only_checks) return result;
  result.model = read_model(*edited, edited_input, request, Depth::Instances, diagnostics);
  Diagnostics repeated;
  const Model unedited = read_model(*plain, input, request, Depth::Declarations, repeated);
  mark_unseen(result.model, unedited);
  result.model.has_state_in_headers = unedited.has_state_in_headers;
  return result;
}

}  // namespace

std::optional<ParseResult> parse_headers(const ParseRequest& request, Diagnostics& diagnostics) {
  return parse(request, false, diagnostics);
}

bool can_parse(const ParseRequest& request, Diagnostics& diagnostics) {
  return parse(request, true, diagnostics).has_value();
}

std::string parser_version() { return take(clang_getClangVersion()); }

}  // namespace infobind
