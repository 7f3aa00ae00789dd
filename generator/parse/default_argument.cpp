#include "generator/parse/default_argument.h"

#include <re2/re2.h>

#include <array>
#include <map>
#include <set>

#include "infomap/text.h"

namespace infobind {
namespace {

// For each name that the parameter's declaration looks up, all that it means there. A template's
// parameter means the empty name.
std::map<std::string, std::set<std::string>> meanings_in(CXCursor parameter) {
  constexpr std::array kReferences{CXCursor_DeclRefExpr, CXCursor_TypeRef, CXCursor_TemplateRef,
                                   CXCursor_NamespaceRef};
  constexpr std::array kDependent{CXCursor_TemplateTypeParameter, CXCursor_NonTypeTemplateParameter,
                                  CXCursor_TemplateTemplateParameter};
  std::map<std::string, std::set<std::string>> meanings;
  for (const CXCursor& cursor : descendants_of(parameter)) {
    if (!contains(kReferences, cursor.kind)) continue;
    const CXCursor named = clang_getCursorReferenced(cursor);
    meanings[name_of(named)].insert(contains(kDependent, named.kind) ? ""
                                                                     : qualified_name_of(named));
  }
  return meanings;
}

}  // namespace

std::string default_argument_of(CXCursor parameter) {
  // A literal, a name after a scope or an object, or a name that starts a lookup.
  static const RE2 kPiece(
      R"re((?s)("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|(?:::|\.|->)\w+|(\w+)|.))re", RE2::Latin1);
  static const RE2 kOwnDefault(R"((?:const )?([\w:<>, ]+?) &?\w* = ([\w:<>, ]+)\(\))");
  // The printer has expanded the macros.
  const std::string text = printed(parameter, CXPrintingPolicy_SuppressUnwrittenScope);
  const size_t equals = text.find(" = ");
  if (equals == std::string::npos) return "";
  if (std::string type, made; RE2::FullMatch(text, kOwnDefault, &type, &made) && type == made)
    return "{}";

  const auto meanings = meanings_in(parameter);
  std::string qualified;
  re2::StringPiece rest(text);
  rest.remove_prefix(equals + 3);
  for (std::string piece, name; RE2::Consume(&rest, kPiece, &piece, &name);) {
    const auto found = meanings.find(name);
    if (name.empty() || found == meanings.end()) {
      qualified += piece;
    } else if (found->second.size() == 1 && !found->second.begin()->empty()) {
      qualified += "::" + *found->second.begin();
    } else {
      return "";
    }
  }
  return qualified;
}

}  // namespace infobind
