#include "generator/parse/trial.h"

#include <fmt/core.h>

#include <filesystem>
#include <utility>

#include "generator/parse/symbol_graph.h"
#include "generator/parse/translation_unit.h"
#include "infomap/text.h"

namespace infobind {
namespace {

using Questions = std::vector<const Question*>;

class Trial {
 public:
  Trial(const ParseRequest& request, const TrialSetting& setting) {
    input_ = {setting.language, request.flags, setting.preamble + "\n", {}};
    input_.flags.push_back(standard_flag(request, setting.language));
    input_.flags.emplace_back("-ftemplate-backtrace-limit=0");
    for (const auto& [name, text] : setting.files) {
      input_.replaced_files[std::filesystem::path(kMainFile).replace_filename(name)] = text;
    }
  }

  void settle(Questions questions) {
    while (!questions.empty()) {
      const size_t before = questions.size();
      const std::string stray_error = compile(questions);
      std::erase_if(questions, [&](const Question* asked) { return verdicts.contains(*asked); });
      if (questions.size() < before) continue;
      // The error names no wrapper, so the questions are halved until one is left.
      if (questions.size() == 1) {
        verdicts[*questions.front()].error = stray_error;
        return;
      }
      const auto middle = questions.begin() + static_cast<ptrdiff_t>(questions.size() / 2);
      settle({questions.begin(), middle});
      questions.erase(questions.begin(), middle);
    }
  }

  std::map<Question, Verdict> verdicts;

 private:
  // Gives the verdicts that are certain, and returns an error that belongs to no question, if any.
  std::string compile(const Questions& questions) {
    ParserInput input = input_;
    // By the first line of each piece of code: the questions that need it.
    std::map<unsigned, Questions> owners{{0, {}}};
    std::map<std::string_view, unsigned> preludes;
    std::map<unsigned, const Question*> functions;
    auto line = static_cast<unsigned>(std::ranges::count(input.main_text, '\n')) + 1;
    const auto add = [&](const std::string& code) {
      input.main_text += code + "\n";
      return std::exchange(line, line + static_cast<unsigned>(std::ranges::count(code, '\n')) + 1);
    };
    for (const Question* question : questions) {
      const auto [prelude, is_new] = preludes.try_emplace(question->prelude);
      if (is_new) prelude->second = add(question->prelude);
      owners[prelude->second].push_back(question);
      const unsigned start =
          add(fmt::format("{} infobind_{}{}", question->result_type, line, question->function));
      owners[start] = {question};
      functions[start] = question;
    }

    const TranslationUnit unit(input);
    std::string stray_error;
    // A template's error is reported for its first use alone, so others may share it unseen.
    bool is_conclusive = true;
    for (const MainFileError& error : unit.main_file_errors()) {
      const Questions& blamed = std::prev(owners.upper_bound(error.line))->second;
      for (const Question* question : blamed)
        verdicts.emplace(*question, Verdict{error.message, {}});
      if (blamed.empty() && stray_error.empty()) stray_error = error.message;
      is_conclusive &= error.is_direct && !blamed.empty();
    }
    SymbolGraph graph(true);
    for (const CXCursor& cursor : unit.cursors()) {
      if (cursor.kind != CXCursor_FunctionDecl) continue;
      const Position position = position_of(cursor);
      if (!unit.is_main(position.file) || !functions.contains(position.line)) continue;
      const Question& question = *functions.at(position.line);
      if (verdicts.contains(question)) continue;
      Verdict verdict = graph.examine(cursor);
      if (is_conclusive || !verdict.error.empty()) verdicts.emplace(question, std::move(verdict));
    }
    return stray_error.empty() ? "it is not valid C++" : stray_error;
  }

  ParserInput input_;
};

}  // namespace

std::map<Question, Verdict> run_trials(const ParseRequest& request, const TrialSetting& setting,
                                       const std::vector<Question>& questions) {
  Questions pending;
  for (const Question& question : questions) pending.push_back(&question);
  Trial trial(request, setting);
  trial.settle(std::move(pending));
  return std::move(trial.verdicts);
}

}  // namespace infobind
