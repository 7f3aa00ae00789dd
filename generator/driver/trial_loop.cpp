#include "generator/driver/trial_loop.h"

#include <fmt/core.h>

#include <set>

#include "generator/emit/c_glue.h"
#include "generator/emit/c_wrapper.h"
#include "generator/parse/parser.h"
#include "generator/parse/trial.h"
#include "generator/toolchain/progress.h"

namespace infobind {
namespace {

std::string hash_of(const Question& question) {
  return key_of(std::vector{question.prelude, question.result_type, question.function});
}

}  // namespace

Binding bind_with_trials(const BindInputs& in, Diagnostics& diagnostics) {
  TrialSetting setting;
  setting.preamble = trial_preamble(start_plan(in.preset, in.model), setting.files);
  const std::string key =
      key_of({"verdicts", parser_version(), in.headers_key, setting.preamble,
              key_of(in.request.flags), standard_flag(in.request, in.model.language)});
  Verdicts verdicts = load_verdicts(in.cache, key);
  const size_t known_before = verdicts.size();
  Judge judge(in.request, in.model, setting);
  while (true) {
    std::set<Question> unanswered;
    const Trials trials = [&](const NativeFunction& native) {
      Question question = trial_question(native, in.model.language);
      const auto known = verdicts.find(hash_of(question));
      if (known != verdicts.end()) return known->second;
      unanswered.insert(std::move(question));
      return Verdict{};
    };
    Diagnostics problems;
    Binding binding = bind(in.preset, in.map, in.written, in.model, in.symbols, trials,
                           in.surroundings, problems);
    if (unanswered.empty()) {
      for (const Diagnostic& problem : problems.all()) diagnostics.add(problem);
      if (verdicts.size() > known_before) store_verdicts(in.cache, key, verdicts);
      return binding;
    }
    show_progress(fmt::format("Trying {} wrappers", unanswered.size()));
    for (auto& [question, verdict] : judge.decide({unanswered.begin(), unanswered.end()}))
      verdicts.emplace(hash_of(question), std::move(verdict));
  }
}

}  // namespace infobind
