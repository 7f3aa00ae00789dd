#include "generator/bind/rules/doc_comment.h"

#include <re2/re2.h>

#include "infomap/text.h"

namespace infobind {
namespace {

// Keeps the indentation that follows the marker and its one space.
std::string without_markers(std::string line) {
  static const RE2 kLeading(R"(^\s*(?:/\*[*!]*<?|//[/!]*<?|\*+(?:\t|$)) ?|^\s*\*+ )", RE2::Latin1);
  static const RE2 kTrailing(R"(\s*\*+/\s*$|\s+$)", RE2::Latin1);
  static const RE2 kRuler(R"(\s*(?:/|[-=*/]{4,}|[@\\][{}])\s*)", RE2::Latin1);
  RE2::Replace(&line, kTrailing, "");
  RE2::Replace(&line, kLeading, "");
  return RE2::FullMatch(line, kRuler) ? "" : line;
}

// Doxygen's commands within a sentence.
std::string without_inline_markup(std::string line) {
  static const RE2 kCodeWord(R"(\B[@\\](?:[pca]|ref) +([\w:]*\w(?:\(\))?))", RE2::Latin1);
  static const RE2 kCodeSpan(R"([@\\]f\$|</?(?:tt|code)>)", RE2::Latin1);
  static const RE2 kDecoration(R"(\B[@\\](?:b|e|em|cite) +|</?(?:b|i|em|strong)>|<br ?/?>)",
                               RE2::Latin1);
  if (line.find_first_of("@\\<") == std::string::npos) return line;
  RE2::GlobalReplace(&line, kCodeWord, "`\\1`");
  RE2::GlobalReplace(&line, kCodeSpan, "`");
  RE2::GlobalReplace(&line, kDecoration, "");
  return line;
}

class DocReader {
 public:
  void read(const std::string& line) {
    static const RE2 kFence(
        R"(\s*(?:[@\\](?:end)?(?:code|verbatim)(?:\{.*\})?|[@\\]f[\[\]]|```\w*|~~~+))",
        RE2::Latin1);
    if (RE2::FullMatch(line, kFence)) {
      doc_.lines.emplace_back(kCodeFence);
      is_in_code_ = !is_in_code_;
      open_tag_ = nullptr;
    } else if (is_in_code_) {
      doc_.lines.push_back(line);
    } else {
      read_prose(without_inline_markup(std::string(trim(line))));
    }
  }

  Doc finish() {
    if (is_in_code_) doc_.lines.emplace_back(kCodeFence);
    if (!doc_.lines.empty() && doc_.lines.back().empty()) doc_.lines.pop_back();
    return std::move(doc_);
  }

 private:
  void read_prose(const std::string& line) {
    static const RE2 kParameter(R"([@\\]param\s*(?:\[[^\]]*\])?\s*(\w+)[:,]?\s*(.*))", RE2::Latin1);
    static const RE2 kCommand(R"([@\\](\w+)\s*:?\s*(.*))", RE2::Latin1);
    std::string name;
    std::string text;
    if (!line.starts_with('@') && !line.starts_with('\\')) return add_text(line);
    if (RE2::FullMatch(line, kParameter, &name, &text)) {
      open_tag_ = &doc_.parameters.emplace_back(name, text).second;
    } else if (!RE2::FullMatch(line, kCommand, &name, &text) || !read_command(name, text)) {
      add_text(line);
    }
  }

  bool read_command(const std::string& name, const std::string& text) {
    static const RE2 kReturns("returns?|result|retval");
    static const RE2 kSection(
        "note|warning|see|sa|since|deprecated|remarks?|attention|pre|post|todo|throws?|exception");
    // These arrange Doxygen's own pages.
    static const RE2 kLayout(
        "(?:in|def|addto)group|anchor|snippet|include|image|cond|endcond|file|name|tparam|class|"
        "struct|enum|fn|def|typedef|relates");
    if (RE2::FullMatch(name, kReturns)) {
      open_tag_ = &doc_.returns;
      if (!text.empty()) add_text(text);
    } else if (RE2::FullMatch(name, kSection)) {
      add_text("");
      add_text(std::string(trim((name == "sa" ? "See" : capitalized(name)) + ": " + text)));
    } else if (name == "brief" || name == "details" || name == "overload") {
      open_tag_ = nullptr;
      add_text(text);
    } else {
      return RE2::FullMatch(name, kLayout);
    }
    return true;
  }

  void add_text(const std::string& line) {
    if (line.empty()) open_tag_ = nullptr;
    if (open_tag_ != nullptr) {
      *open_tag_ += (open_tag_->empty() ? "" : " ") + line;
    } else if (!line.empty() || (!doc_.lines.empty() && !doc_.lines.back().empty())) {
      doc_.lines.push_back(line);
    }
  }

  Doc doc_;
  // The tag that the next line would continue.
  std::string* open_tag_ = nullptr;
  bool is_in_code_ = false;
};

}  // namespace

Doc parse_doc_comment(std::string_view comment) {
  if (comment.empty()) return {};
  DocReader reader;
  for (const std::string& line : split(comment, '\n')) reader.read(without_markers(line));
  return reader.finish();
}

}  // namespace infobind
