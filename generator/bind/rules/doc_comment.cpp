#include "generator/bind/rules/doc_comment.h"

#include <re2/re2.h>

#include "infomap/text.h"

namespace infobind {
namespace {

std::string without_markers(std::string line) {
  static const RE2 kLeading(R"(^\s*(?:/\*[*!]+<?|//[/!]+<?|/\*|\*+(?:\s|$)))", RE2::Latin1);
  static const RE2 kTrailing(R"(\s*\*+/\s*$)", RE2::Latin1);
  static const RE2 kRuler(R"(\s*(?:/|[-=*/]{4,}|[@\\][{}])\s*)", RE2::Latin1);
  RE2::Replace(&line, kTrailing, "");
  RE2::Replace(&line, kLeading, "");
  return RE2::FullMatch(line, kRuler) ? "" : std::string(trim(line));
}

}  // namespace

Doc parse_doc_comment(std::string_view comment) {
  static const RE2 kParameter(R"([@\\]param\s*(?:\[[^\]]*\])?\s*(\w+)[:,]?\s*(.*))", RE2::Latin1);
  static const RE2 kReturns(R"([@\\](?:returns?|result)\b\s*:?\s*(.*))", RE2::Latin1);
  static const RE2 kBrief(R"([@\\](?:brief|details)\b\s*(.*))", RE2::Latin1);
  static const RE2 kSection(R"([@\\](note|warning|see|since|deprecated|remarks?)\b\s*:?\s*(.*))",
                            RE2::Latin1);
  Doc doc;
  if (comment.empty()) return doc;
  // The tag that the next line would continue.
  std::string* open_tag = nullptr;
  for (const std::string& raw : split(comment, '\n')) {
    std::string line = without_markers(raw);
    std::string name;
    std::string text;
    if (RE2::FullMatch(line, kParameter, &name, &text)) {
      open_tag = &doc.parameters.emplace_back(name, text).second;
      continue;
    }
    if (RE2::FullMatch(line, kReturns, &text)) {
      doc.returns += (doc.returns.empty() ? "" : " ") + text;
      open_tag = &doc.returns;
      continue;
    }
    if (RE2::FullMatch(line, kSection, &name, &text)) {
      if (!doc.lines.empty() && !doc.lines.back().empty()) doc.lines.emplace_back();
      line = trim(capitalized(name) + ": " + text);
      open_tag = nullptr;
    } else if (RE2::FullMatch(line, kBrief, &text)) {
      line = text;
      open_tag = nullptr;
    }
    if (line.empty()) open_tag = nullptr;
    if (open_tag != nullptr) {
      *open_tag += (open_tag->empty() ? "" : " ") + line;
    } else if (!line.empty() || (!doc.lines.empty() && !doc.lines.back().empty())) {
      doc.lines.push_back(line);
    }
  }
  if (!doc.lines.empty() && doc.lines.back().empty()) doc.lines.pop_back();
  return doc;
}

}  // namespace infobind
