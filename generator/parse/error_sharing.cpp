#include "generator/parse/error_sharing.h"

#include <re2/re2.h>

#include <utility>

#include "generator/parse/record_traits.h"
#include "infomap/text.h"

namespace infobind {
namespace {

bool encloses_any(CXCursor code, const std::vector<Position>& places) {
  const Position start = start_of(code);
  const unsigned end = end_of(code).offset;
  return std::ranges::any_of(places, [&](const Position& place) {
    return place.offset >= start.offset && place.offset <= end &&
           clang_File_isEqual(place.file, start.file) != 0;
  });
}

// Calls `visit` with each argument of each outermost list: "A<B<int>, 2>::f<C*>" has three.
template <typename Visit>
void for_each_template_argument(std::string_view name, const Visit& visit) {
  int depth = 0;
  size_t start = 0;
  for (size_t i = 0; i < name.size(); ++i) {
    if (depth == 1 && (name[i] == ',' || name[i] == '>')) visit(name.substr(start, i - start));
    depth += name[i] == '<' ? 1 : 0;
    if (depth == 1 && (name[i] == '<' || name[i] == ',')) start = i + 1;
    depth -= name[i] == '>' ? 1 : 0;
  }
}

// The types that an instance is about, without qualifiers. The standard library's templates pass
// theirs on to each other, so those are opened. `opens_all` opens the others as well.
void add_argument_types(std::string_view instance, bool opens_all, std::set<std::string>& types) {
  static const RE2 kBare(R"(\s*(?:const |volatile )*([A-Za-z_].*?)(?:[\s*&]|const\b|\[\d*\])*)");
  for_each_template_argument(instance, [&](std::string_view argument) {
    std::string type;
    if (!RE2::FullMatch({argument.data(), argument.size()}, kBare, &type)) return;
    if (type == "true" || type == "false") return;
    const bool is_opened = is_standard_name(type) && !type.starts_with("std::basic_");
    if (is_opened || (opens_all && !type.starts_with("std::basic_")))
      add_argument_types(type, opens_all, types);
    if (!is_opened) types.insert(std::move(type));
  });
}

// With its template arguments, and those of its class.
std::string instance_name_of(CXCursor code) {
  const CXCursor owner = is_record(code) ? code : clang_getCursorSemanticParent(code);
  std::string name = is_record(owner) ? bare_spelling(clang_getCursorType(owner)) : "";
  const int count = is_record(code) ? 0 : clang_Cursor_getNumTemplateArguments(code);
  for (unsigned i = 0; std::cmp_less(i, count); ++i) {
    const CXTemplateArgumentKind kind = clang_Cursor_getTemplateArgumentKind(code, i);
    if (kind == CXTemplateArgumentKind_Type)
      name += "<" + bare_spelling(clang_Cursor_getTemplateArgumentType(code, i)) + ">";
    if (kind != CXTemplateArgumentKind_Pack) continue;
    for (const CXCursor& parameter : parameters_of(code))
      name += "<" + bare_spelling(clang_getCursorType(parameter)) + ">";
  }
  return name;
}

bool is_special_constructor(CXCursor method) {
  return clang_CXXConstructor_isDefaultConstructor(method) != 0 ||
         clang_CXXConstructor_isCopyConstructor(method) != 0 ||
         clang_CXXConstructor_isMoveConstructor(method) != 0;
}

// Its body is the compiler's, and so lies where its name does. libclang shows no call in it.
bool is_inherited_constructor(CXCursor code) {
  if (code.kind != CXCursor_Constructor || is_special_constructor(code)) return false;
  const std::vector<CXCursor> parts = children_of(code);
  return !parts.empty() && parts.back().kind == CXCursor_CompoundStmt &&
         clang_equalLocations(clang_getCursorLocation(parts.back()),
                              clang_getCursorLocation(code)) != 0;
}

bool may_be_called_implicitly(CXCursor method) {
  static const RE2 kOperator(R"(operator(=| new| delete)(\[\])?)");
  return clang_CXXMethod_isVirtual(method) != 0 || method.kind == CXCursor_Destructor ||
         is_special_constructor(method) || RE2::FullMatch(name_of(method), kOperator);
}

void add_class_of(CXType type, std::vector<CXCursor>& needs) {
  type = innermost_element(type);
  if (type.kind == CXType_Record) needs.push_back(clang_getTypeDeclaration(type));
}

std::vector<CXCursor> needs_of_class(CXCursor record) {
  std::vector<CXCursor> needs;
  for (const CXCursor& part : parts_of(record)) {
    add_class_of(clang_getCursorType(part), needs);
    if (part.kind == CXCursor_FieldDecl) needs.push_back(part);
  }
  for (const CXCursor& method : methods_of(record)) {
    if (!may_be_called_implicitly(method)) continue;
    const CXCursor definition = clang_getCursorDefinition(method);
    needs.push_back(clang_Cursor_isNull(definition) != 0 ? method : definition);
  }
  return needs;
}

}  // namespace

void ErrorSharing::add(const MainFileError& error, std::optional<CXCursor> first_user) {
  has_errors_ = true;
  const bool is_traced = first_user && trace_calls(error, *first_user);
  if (is_traced && error.route == MainFileError::Route::Calls) return;
  std::set<std::string> types;
  add_argument_types(error.instance, false, types);
  may_be_anywhere_ |= types.empty() || error.instance.find("operator<") != std::string::npos;
  for (const std::string& type : types) failed_arguments_[type] |= is_standard_name(error.instance);
}

bool ErrorSharing::trace_calls(const MainFileError& error, CXCursor first_user) {
  std::vector<SymbolGraph::Node*> around_error;
  bool reaches_invalid = false;
  for (const size_t index : graph_.reached_from(first_user)) {
    SymbolGraph::Node& node = graph_.node_at(index);
    if (encloses_any(node.code, error.places)) suspect_nodes_.insert(index);
    if (encloses_any(node.code, {error.places.front()})) around_error.push_back(&node);
    reaches_invalid |= clang_isInvalidDeclaration(node.code) != 0;
  }
  // The instances of one template all lie at its place.
  if (around_error.size() == 1) around_error.front()->error = error.message;
  return reaches_invalid || !around_error.empty();
}

bool ErrorSharing::is_suspect(CXCursor function) {
  return std::ranges::any_of(graph_.reached_from(function),
                             [&](size_t index) { return suspect_nodes_.contains(index); });
}

bool ErrorSharing::uses_class_behind(const MainFileError& error, CXCursor function) {
  const std::vector<Position> way(error.places.begin() + 1, error.places.end());
  std::vector<CXCursor> classes;
  for (const CXType& object : graph_.node_at(graph_.node_for(function)).objects)
    add_class_of(object, classes);
  return std::ranges::any_of(classes, [&](CXCursor record) { return encloses_any(record, way); });
}

bool ErrorSharing::may_share(CXCursor function, const std::string& prelude) {
  if (!has_errors_) return false;
  if (may_be_anywhere_ || !prelude.empty()) return true;
  std::vector<CXCursor> unread;
  const size_t start = part_for(function, unread);
  while (!unread.empty()) {
    const CXCursor code = unread.back();
    unread.pop_back();
    const size_t user = indices_.at(code);
    if (is_doubtful(code)) {
      spread_from(user);
      continue;
    }
    for (const CXCursor& need : needs_of(code)) {
      const size_t used = part_for(need, unread);
      parts_[used].users.push_back(user);
      if (parts_[used].may_share) spread_from(user);
    }
  }
  return parts_[start].may_share;
}

size_t ErrorSharing::part_for(CXCursor code, std::vector<CXCursor>& unread) {
  const auto [entry, is_new] = indices_.emplace(code, parts_.size());
  if (is_new) {
    parts_.emplace_back();
    unread.push_back(code);
  }
  return entry->second;
}

std::vector<CXCursor> ErrorSharing::needs_of(CXCursor code) {
  if (is_record(code)) return needs_of_class(code);
  const SymbolGraph::Node& node = graph_.node_at(graph_.node_for(code));
  std::vector<CXCursor> needs = parameters_of(code);
  std::erase_if(needs, [](const CXCursor& parameter) {
    return clang_Cursor_isNull(clang_Cursor_getVarDeclInitializer(parameter)) != 0;
  });
  for (const size_t callee : node.callees) needs.push_back(graph_.node_at(callee).code);
  for (const CXType& object : node.objects) add_class_of(object, needs);
  return needs;
}

bool ErrorSharing::is_doubtful(CXCursor code) {
  if (is_record(code))
    return is_templated(code) &&
           has_failed_argument(code, is_standard_name(qualified_name_of(code)));
  const size_t index = graph_.node_for(code);
  const SymbolGraph::Node& node = graph_.node_at(index);
  const bool is_instance = is_templated(clang_getCursorSemanticParent(code)) ||
                           clang_Cursor_getNumTemplateArguments(code) > 0;
  if (is_instance && has_failed_argument(code, node.is_standard)) return true;
  return !node.error.empty() || suspect_nodes_.contains(index) ||
         (is_instance && node.has_hidden_calls) || is_inherited_constructor(code);
}

bool ErrorSharing::has_failed_argument(CXCursor instance, bool is_standard) const {
  if (failed_arguments_.empty()) return false;
  std::set<std::string> types;
  add_argument_types(instance_name_of(instance), true, types);
  // The standard library reaches other templates only through code that is a part of its own.
  return std::ranges::any_of(failed_arguments_, [&](const auto& failed) {
    return types.contains(failed.first) && (failed.second || !is_standard);
  });
}

void ErrorSharing::spread_from(size_t part) {
  for (std::vector<size_t> pending{part}; !pending.empty();) {
    Part& next = parts_[pending.back()];
    pending.pop_back();
    if (!std::exchange(next.may_share, true)) append(pending, next.users);
  }
}

}  // namespace infobind
