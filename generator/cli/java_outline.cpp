#include "generator/cli/java_outline.h"

#include <re2/re2.h>

#include "generator/plan/java_types.h"
#include "infomap/text.h"

namespace infobind {
namespace {

using Lines = std::vector<std::string>;

// Generated Java indents each level by this much.
constexpr size_t kIndent = 2;

// The lines of the one declaration that starts at `at`, joined.
std::string declaration_at(const Lines& lines, size_t at) {
  std::string text(trim(lines[at]));
  while (text.find_first_of("{;") == std::string::npos && ++at < lines.size()) {
    text += (text.ends_with('(') ? "" : " ") + std::string(trim(lines[at]));
  }
  RE2::Replace(&text, R"(^([^=]*?) \{.*)", R"(\1)");
  return text;
}

// The heading and the body of a class that is declared at the given margin.
Lines class_in(const Lines& lines, const std::string& name, size_t margin) {
  const std::string indent(margin, ' ');
  const RE2 heading(indent + R"((\w+ )*(class|enum|interface) )" + RE2::QuoteMeta(name) + "[ <].*");
  const auto first = std::ranges::find_if(
      lines, [&](const std::string& line) { return RE2::FullMatch(line, heading); });
  return {first, std::find(first, lines.end(), indent + "}")};
}

}  // namespace

Lines outline_of(const JavaClass& java, const std::set<std::string>& names, const Files& sources) {
  Lines nesting;
  auto file = sources.end();
  for (std::string name = java.qualified_name; file == sources.end() && !name.empty();
       name = qualifier_of(name)) {
    nesting.insert(nesting.begin(), simple_name(name));
    file = sources.find("java/" + replace_all(name, ".", "/") + ".java");
  }
  if (file == sources.end()) return {};
  Lines lines = split(file->second, '\n');
  for (size_t i = 0; i < nesting.size(); ++i) lines = class_in(lines, nesting[i], i * kIndent);
  if (lines.empty()) return {};

  Lines outline{declaration_at(lines, 0)};
  const RE2 visible(std::string(nesting.size() * kIndent, ' ') + "(public|protected) .*");
  static const RE2 kMemberName(R"(([^\s(]+)(?:\(| =))");
  for (size_t i = 1; i < lines.size(); ++i) {
    if (!RE2::FullMatch(lines[i], visible)) continue;
    const std::string member = declaration_at(lines, i);
    std::string name;
    RE2::PartialMatch(member, kMemberName, &name);
    if (names.empty() || names.contains(name)) outline.push_back("  " + member);
  }
  return outline;
}

}  // namespace infobind
