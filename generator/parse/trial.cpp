#include "generator/parse/trial.h"

#include <fmt/core.h>
#include <re2/re2.h>

#include <filesystem>
#include <utility>

#include "generator/parse/error_sharing.h"
#include "generator/parse/symbol_graph.h"
#include "generator/parse/translation_unit.h"
#include "infomap/text.h"

namespace infobind {
namespace {

using Questions = std::vector<const Question*>;

// The text of one trial, and what each of its lines belongs to.
class TrialText {
 public:
  TrialText(std::string preamble, const Questions& questions)
      : text(std::move(preamble)), line_(line_count(text) + 1) {
    std::map<std::string_view, unsigned> preludes;
    for (const Question* question : questions) {
      const auto [prelude, is_new] = preludes.try_emplace(question->prelude);
      if (is_new) prelude->second = add(question->prelude);
      owners_[prelude->second].push_back(question);
      const unsigned start =
          add(fmt::format("{} infobind_{}{}", question->result_type, line_, question->function));
      owners_[start] = {question};
      functions_[start] = question;
    }
  }

  const Questions& owners_of(unsigned line) const {
    return std::prev(owners_.upper_bound(line))->second;
  }

  std::map<const Question*, CXCursor> functions_in(const TranslationUnit& unit) const {
    std::map<const Question*, CXCursor> found;
    for (const CXCursor& cursor : unit.cursors()) {
      if (cursor.kind != CXCursor_FunctionDecl) continue;
      const Position position = position_of(cursor);
      if (unit.is_main(position.file) && functions_.contains(position.line))
        found.emplace(functions_.at(position.line), cursor);
    }
    return found;
  }

  std::string text;

 private:
  static unsigned line_count(const std::string& code) {
    return static_cast<unsigned>(std::ranges::count(code, '\n'));
  }

  unsigned add(const std::string& code) {
    text += code + "\n";
    return std::exchange(line_, line_ + line_count(code) + 1);
  }

  unsigned line_;
  // By the first line of each piece of code: the questions that need it.
  std::map<unsigned, Questions> owners_{{0, {}}};
  std::map<unsigned, const Question*> functions_;
};

// The likely causes of an error that has lost its way back to a wrapper, as one in an implicit
// constructor or destructor does: those that name its type, or else use the class that it came
// from.
Questions likely_causes(const MainFileError& error, const Questions& questions,
                        const std::map<const Question*, CXCursor>& functions,
                        ErrorSharing& sharing) {
  static const RE2 kQuoted("'([^']+)'[^']*$");
  Questions causes;
  if (std::string type; RE2::PartialMatch(error.message, kQuoted, &type)) {
    std::ranges::copy_if(questions, std::back_inserter(causes), [&](const Question* question) {
      return question->function.find(type) != std::string::npos;
    });
  }
  if (!causes.empty()) return causes;
  std::ranges::copy_if(questions, std::back_inserter(causes), [&](const Question* question) {
    return functions.contains(question) && sharing.uses_class_behind(error, functions.at(question));
  });
  return causes;
}

ParserInput trial_input(const ParseRequest& request, Language language,
                        const TrialSetting& setting) {
  ParserInput input{language, request.flags, setting.preamble + "\n", {}};
  // Without its recovery, clang marks a function invalid if its body is.
  append(input.flags, {standard_flag(request, language), "-ftemplate-backtrace-limit=0",
                       "-fshow-overloads=best", "-Xclang", "-fno-recovery-ast"});
  for (const auto& [name, text] : setting.files)
    input.replaced_files[std::filesystem::path(main_file()).replace_filename(name)] = text;
  return input;
}

}  // namespace

class Judge::Trial {
 public:
  Trial(const ParseRequest& request, const Model& model, const TrialSetting& setting)
      : parser_(trial_input(request, model.language, setting), mode_for(model.headers)) {}

  // A question is valid only once it was part of a trial that can have hidden no error from it.
  // Suspects go first, since each of their trials is small and may bring one more error to light.
  void settle(Questions questions) {
    while (!questions.empty()) {
      Outcome outcome = compile(questions);
      if (outcome.leads.size() > 1) follow(outcome.leads);
      const bool has_decided = drop_decided(questions) > 0;
      drop_decided(outcome.suspects);
      const size_t half = questions.size() / 2;
      if (!outcome.suspects.empty() && outcome.suspects.size() <= half) {
        settle(std::move(outcome.suspects));
      } else if (!has_decided && half == 0) {
        verdicts[questions.front()].error = outcome.stray_error;
      } else if (!has_decided) {
        // The error names no wrapper, so the questions are halved until one is left.
        settle({questions.begin(), questions.begin() + static_cast<ptrdiff_t>(half)});
      }
      drop_decided(questions);
    }
  }

  std::map<const Question*, Verdict> verdicts;

 private:
  struct Outcome {
    // One that belongs to no question.
    std::string stray_error = "it is not valid C++";
    Questions suspects{};
    // The likely causes of each such error.
    std::map<Questions, std::string> leads{};
  };

  size_t drop_decided(Questions& questions) const {
    return std::erase_if(questions,
                         [&](const Question* asked) { return verdicts.contains(asked); });
  }

  // Tries one likely cause of each error at a time, so that a hundred errors take as few trials as
  // one. An error that shows then has one wrapper to blame.
  void follow(const std::map<Questions, std::string>& leads) {
    constexpr size_t kMostCauses = 32;
    for (size_t turn = 0; turn < kMostCauses; ++turn) {
      Questions tried;
      for (const auto& [causes, error] : leads) {
        if (turn < causes.size() && causes.size() <= kMostCauses && !contains(tried, causes[turn]))
          tried.push_back(causes[turn]);
      }
      drop_decided(tried);
      if (tried.empty()) continue;
      std::ranges::sort(tried);
      for (const auto& [causes, error] : compile(tried).leads) {
        if (causes.size() == 1) verdicts.emplace(causes.front(), Verdict{error, {}});
      }
    }
  }

  // Gives the verdicts that are certain.
  Outcome compile(const Questions& questions) {
    const TrialText trial(parser_.start(), questions);
    const TranslationUnit& unit = parser_.parse(trial.text);
    const std::map<const Question*, CXCursor> functions = trial.functions_in(unit);
    SymbolGraph graph(true);
    ErrorSharing sharing(graph);
    Outcome outcome;
    bool has_stray_error = false;
    Questions first_causes;
    for (const MainFileError& error : unit.main_file_errors()) {
      const Questions& blamed = trial.owners_of(error.line);
      for (const Question* question : blamed)
        verdicts.emplace(question, Verdict{error.message, {}});
      if (blamed.empty()) {
        const Questions causes = likely_causes(error, questions, functions, sharing);
        if (!causes.empty()) outcome.leads.emplace(causes, error.message);
        if (!std::exchange(has_stray_error, true)) {
          outcome.stray_error = error.message;
          first_causes = causes;
        }
      }
      if (error.route == MainFileError::Route::Direct && !blamed.empty()) continue;
      const bool has_user = blamed.size() == 1 && functions.contains(blamed.front());
      sharing.add(error, has_user ? std::optional(functions.at(blamed.front())) : std::nullopt);
    }
    for (const Question* question : questions) {
      const auto function = functions.find(question);
      if (verdicts.contains(question) || function == functions.end()) continue;
      Verdict verdict = graph.examine(function->second);
      if (!verdict.error.empty() || !sharing.may_share(function->second, question->prelude)) {
        verdicts.emplace(question, std::move(verdict));
      } else if (sharing.is_suspect(function->second)) {
        outcome.suspects.push_back(question);
      }
    }
    if (!first_causes.empty()) outcome.suspects = std::move(first_causes);
    return outcome;
  }

  Reparser parser_;
};

Judge::Judge(const ParseRequest& request, const Model& model, const TrialSetting& setting)
    : trial_(std::make_unique<Trial>(request, model, setting)) {}

Judge::~Judge() = default;

std::map<Question, Verdict> Judge::decide(const std::vector<Question>& questions) {
  Questions pending;
  for (const Question& question : questions) pending.push_back(&question);
  trial_->settle(std::move(pending));
  std::map<Question, Verdict> decided;
  for (auto& [question, verdict] : std::exchange(trial_->verdicts, {}))
    decided.emplace(*question, std::move(verdict));
  return decided;
}

}  // namespace infobind
