#include "generator/parse/describer.h"

#include <re2/re2.h>

#include <functional>

#include "infomap/text.h"

namespace infobind {
namespace {

std::string_view line_before(std::string_view text, size_t offset) {
  const size_t newline = offset == 0 ? std::string_view::npos : text.rfind('\n', offset - 1);
  return text.substr(newline + 1, offset - (newline + 1));
}

bool is_doc_comment(std::string_view comment) {
  return comment.starts_with("/**") || comment.starts_with("/*!") || comment.starts_with("///") ||
         comment.starts_with("//!");
}

// A plain comment with an empty line below it is a heading or a licence.
std::string comment_of(CXCursor cursor) {
  std::string comment = take(clang_Cursor_getRawCommentText(cursor));
  if (comment.empty() || is_doc_comment(comment)) return comment;
  const Position end = position_of(clang_getRangeEnd(clang_Cursor_getCommentRange(cursor)));
  return end.line + 1 >= start_of(cursor).line ? comment : "";
}

// libclang attaches no comment to a macro.
std::string comment_of_macro(std::string_view text, unsigned start, unsigned end) {
  const size_t first = std::min(text.find_first_not_of(" \t", end), text.size());
  const std::string_view after = text.substr(first);
  if (after.starts_with("/*")) return std::string(after.substr(0, after.find("*/") + 2));
  if (after.starts_with("//")) return std::string(after.substr(0, after.find('\n')));

  const size_t line_start = start - line_before(text, start).size();
  size_t block = line_start;
  while (block > 0) {
    const std::string_view line = line_before(text, block - 1);
    if (!trim(line).starts_with("//")) break;
    block -= line.size() + 1;
  }
  if (block < line_start) return std::string(trim(text.substr(block, line_start - block)));

  if (line_start == 0 || !trim(line_before(text, line_start - 1)).ends_with("*/")) return "";
  const size_t opening = text.rfind("/*", line_start - 3);
  if (opening == std::string_view::npos || !trim(line_before(text, opening)).empty()) return "";
  return std::string(trim(text.substr(opening, line_start - opening)));
}

}  // namespace

Describer::Describer(const TranslationUnit& unit, const HeaderSet& headers)
    : unit_(unit),
      headers_(headers),
      calls_(headers.headers().size()),
      stretches_(headers.headers().size()) {
  std::vector<std::vector<std::pair<unsigned, size_t>>> includes(stretches_.size());
  std::vector<bool> entered(stretches_.size(), false);
  entered[0] = true;
  for (const CXCursor& cursor : unit.cursors()) {
    if (cursor.kind == CXCursor_MacroDefinition) definitions_[name_of(cursor)] = cursor;
    if (cursor.kind != CXCursor_InclusionDirective && cursor.kind != CXCursor_MacroExpansion) {
      continue;
    }
    const Position start = start_of(cursor);
    const size_t header = headers.index_of(start.file);
    if (cursor.kind == CXCursor_InclusionDirective) {
      const size_t included = headers.index_of(clang_getIncludedFile(cursor));
      if (!entered[included]) includes[header].emplace_back(start.offset, included);
      entered[included] = true;
    } else if (headers.headers()[header].is_bound &&
               !trim(line_before(unit.contents(start.file), start.offset)).starts_with('#')) {
      calls_[header].push_back({start.offset, end_of(cursor).offset, name_of(cursor)});
    }
  }
  for (auto& calls : calls_) std::ranges::stable_sort(calls, {}, &MacroCall::start);

  size_t rank = 0;
  const std::function<void(size_t)> walk = [&](size_t header) {
    stretches_[header].emplace_back(0, rank++);
    for (const auto& [offset, included] : includes[header]) {
      walk(included);
      stretches_[header].emplace_back(offset, rank++);
    }
  };
  walk(0);
}

size_t Describer::order_of(const Position& position) const {
  size_t rank = 0;
  for (const auto& stretch : stretches_[headers_.index_of(position.file)]) {
    if (stretch.first <= position.offset) rank = stretch.second;
  }
  return (rank << 32U) + position.offset;
}

Declaration Describer::describe(CXCursor cursor) const {
  const Position position = position_of(cursor);
  Declaration declaration;
  declaration.name = name_of(cursor);
  declaration.header = headers_.index_of(position.file);
  declaration.location = {headers_.headers()[declaration.header].path, position.line,
                          position.column};
  declaration.order = order_of(position);
  const std::string_view text = position.file == nullptr ? "" : unit_.contents(position.file);
  const unsigned mark = mark_length(text);
  if (position.line == 1) declaration.location.column -= mark;
  if (cursor.kind == CXCursor_MacroDefinition) {
    declaration.qualified_name = declaration.name;
    declaration.comment =
        comment_of_macro(text.substr(mark), position.offset - mark, end_of(cursor).offset - mark);
    return declaration;
  }
  declaration.qualified_name = qualified_name_of(cursor);
  declaration.comment = comment_of(cursor);
  declaration.is_deprecated = clang_getCursorAvailability(cursor) == CXAvailability_Deprecated;
  add_macros(cursor, position, declaration);
  return declaration;
}

std::vector<std::string> Describer::macros_before_name(CXCursor cursor) const {
  std::vector<std::string> names;
  if (clang_Cursor_isNull(cursor) != 0) return names;
  const Position start = start_of(cursor);
  const std::vector<MacroCall>& calls = calls_[headers_.index_of(start.file)];
  auto call = std::ranges::lower_bound(calls, start.offset, {}, &MacroCall::start);
  if (call == calls.end()) return names;
  for (const unsigned end = position_of(cursor).offset; call != calls.end() && call->start < end;
       ++call) {
    names.push_back(call->name);
  }
  return names;
}

bool Describer::has_trailing_attribute(CXCursor method, std::string_view word) const {
  const Position name = position_of(method);
  if (name.file == nullptr) return false;
  const std::vector<CXCursor> parameters = parameters_of(method);
  const std::string_view text = unit_.contents(name.file);
  const size_t start =
      parameters.empty() ? text.find('(', name.offset) : end_of(parameters.back()).offset;
  if (start >= text.size()) return false;
  const size_t end = std::min(text.find_first_of("{;", start), text.size());
  if (text.substr(start, end - start).find(word) != std::string_view::npos) return true;
  const std::vector<MacroCall>& calls = calls_[headers_.index_of(name.file)];
  return std::any_of(std::ranges::lower_bound(calls, start, {}, &MacroCall::start),
                     std::ranges::lower_bound(calls, end, {}, &MacroCall::start),
                     [&](const MacroCall& call) { return expands_to(call.name, word, 0); });
}

bool Describer::expands_to(const std::string& macro, std::string_view word, int depth) const {
  constexpr int kDeepest = 4;
  const auto found = definitions_.find(macro);
  if (found == definitions_.end() || depth == kDeepest) return false;
  return std::ranges::any_of(unit_.tokens(found->second), [&](const std::string& token) {
    return token == word || (token != macro && expands_to(token, word, depth + 1));
  });
}

void Describer::add_macros(CXCursor cursor, const Position& name, Declaration& declaration) const {
  const std::vector<MacroCall>& calls = calls_[declaration.header];
  if (calls.empty()) return;
  const std::string_view text = unit_.contents(name.file);
  const auto touch = [&](unsigned from, unsigned to) {
    return from >= to || (from <= text.size() && trim(text.substr(from, to - from)).empty());
  };
  // Macros in a body belong to the members or statements there.
  const bool has_body = clang_isCursorDefinition(cursor) != 0 &&
                        (is_record(cursor) || cursor.kind == CXCursor_EnumDecl ||
                         cursor.kind == CXCursor_FunctionDecl);
  unsigned start = std::min(start_of(cursor).offset, name.offset);
  unsigned end = has_body ? name.offset : std::max(end_of(cursor).offset, name.offset);

  // A macro that expands to nothing lies outside the declaration's extent, but next to it.
  auto call = std::ranges::lower_bound(calls, start, {}, &MacroCall::start);
  while (call != calls.begin() && touch(std::prev(call)->end, start)) start = (--call)->start;
  for (; call != calls.end() && (call->start <= end || (!has_body && touch(end, call->start)));
       ++call) {
    end = std::max(end, call->end);
    if (call->start == name.offset) {
      declaration.generating_macro = text.substr(call->start, call->end - call->start);
    } else {
      declaration.attribute_macros.push_back(call->name);
      static const RE2 kOneWord(R"(\w+\s*\(\s*([A-Za-z_]\w*)\s*\))");
      if (std::string word;
          call->start < name.offset && call->end <= text.size() &&
          RE2::FullMatch({&text[call->start], call->end - call->start}, kOneWord, &word)) {
        declaration.macro_words.emplace_back(call->name, word);
      }
    }
  }
}

}  // namespace infobind
