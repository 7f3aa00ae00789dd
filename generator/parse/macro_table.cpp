#include "generator/parse/macro_table.h"

#include "infomap/text.h"

namespace infobind {

MacroTable::MacroTable(const TranslationUnit& unit) : unit_(unit) {
  for (const CXCursor& cursor : unit.cursors()) {
    if (cursor.kind == CXCursor_MacroDefinition)
      definitions_.insert_or_assign(name_of(cursor), cursor);
  }
}

std::vector<MacroTable::Entry> MacroTable::bound_macros(const HeaderSet& headers,
                                                        const Describer& describer) {
  std::vector<Entry> entries;
  for (const auto& [name, cursor] : definitions_) {
    const Position position = position_of(cursor);
    if (!headers.is_bound(position.file)) continue;
    Entry entry;
    static_cast<Declaration&>(entry.macro) = describer.describe(cursor);
    const std::vector<std::string> tokens = unit_.tokens(cursor);
    entry.macro.is_empty = tokens.size() <= 1;
    entry.macro.is_function_like =
        unit_.contents(position.file).substr(position.offset + name.size()).starts_with('(');
    for (size_t i = 2; entry.macro.is_function_like && i < tokens.size() && tokens[i] != ")"; ++i) {
      if (is_word_char(tokens[i][0])) entry.macro.parameters.push_back(tokens[i]);
    }
    if (!entry.macro.is_function_like && !entry.macro.is_empty)
      entry.macro.body.assign(tokens.begin() + 1, tokens.end());
    const Shape shape = shape_of(name);
    entry.is_balanced = shape.is_balanced;
    entry.may_be_expression = shape.is_balanced && !shape.has_semicolon;
    if (entry.may_be_expression && !entry.macro.is_function_like)
      entry.macro.designators = designators_of(name);
    entries.push_back(std::move(entry));
  }
  std::ranges::stable_sort(entries, {}, [](const Entry& entry) { return entry.macro.order; });
  return entries;
}

MacroTable::Shape MacroTable::shape_of(const std::string& name) {
  constexpr std::string_view kOpeners = "([{";
  constexpr std::string_view kClosers = ")]}";
  // Entering the name first ends the recursion for a macro that mentions itself.
  if (const auto [known, is_new] = shapes_.try_emplace(name); !is_new) return known->second;
  Shape shape;
  std::string expected;
  for (const std::string& token : unit_.tokens(definitions_.at(name))) {
    if (definitions_.contains(token)) {
      const Shape inner = shape_of(token);
      shape.is_balanced &= inner.is_balanced;
      shape.has_semicolon |= inner.has_semicolon;
    } else if (token == ";") {
      shape.has_semicolon = true;
    } else if (const size_t opener = kOpeners.find(token[0]); opener != std::string_view::npos) {
      expected += kClosers[opener];
    } else if (contains(kClosers, token[0])) {
      shape.is_balanced &= expected.ends_with(token[0]);
      if (!expected.empty()) expected.pop_back();
    }
  }
  shape.is_balanced &= expected.empty();
  return shapes_[name] = shape;
}

std::vector<std::string> MacroTable::designators_of(const std::string& name) const {
  constexpr int kDeepest = 8;
  std::vector<std::string> body{name};
  for (int depth = 0; depth < kDeepest && !body.empty() && definitions_.contains(body[0]);
       ++depth) {
    const CXCursor macro = definitions_.at(body[0]);
    body = unit_.tokens(macro);
    const auto head_end =
        clang_Cursor_isMacroFunctionLike(macro) != 0 ? std::ranges::find(body, ")") : body.begin();
    body.erase(body.begin(), head_end == body.end() ? head_end : head_end + 1);
  }
  std::vector<std::string> designators;
  if (body.empty() || body.front() != "{" || body.back() != "}") return designators;
  int depth = 0;
  for (size_t i = 0; i + 2 < body.size(); ++i) {
    depth += (body[i] == "{" ? 1 : 0) - (body[i] == "}" ? 1 : 0);
    if (depth == 1 && (body[i] == "{" || body[i] == ",") && body[i + 1] == ".")
      designators.push_back(body[i + 2]);
  }
  return designators;
}

std::vector<std::string> MacroTable::names() const {
  std::vector<std::string> names;
  names.reserve(definitions_.size());
  for (const auto& definition : definitions_) names.push_back(definition.first);
  return names;
}

}  // namespace infobind
