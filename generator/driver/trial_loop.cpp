#include "generator/driver/trial_loop.h"

#include <map>
#include <set>

#include "generator/emit/c_glue.h"
#include "generator/emit/c_wrapper.h"
#include "generator/parse/trial.h"

namespace infobind {

Binding bind_with_trials(const Preset& preset, InfoMap& map, const ParseRequest& request,
                         const Model& model, const LinkedSymbols& symbols,
                         const Surroundings& surroundings, Diagnostics& diagnostics) {
  TrialSetting setting;
  setting.language = model.language;
  setting.preamble = trial_preamble(start_plan(preset, model), setting.files);
  std::map<Question, Verdict> verdicts;
  while (true) {
    std::set<Question> unanswered;
    const Trials trials = [&](const NativeFunction& native) {
      Question question = trial_question(native, model.language);
      const auto known = verdicts.find(question);
      if (known != verdicts.end()) return known->second;
      unanswered.insert(std::move(question));
      return Verdict{};
    };
    Diagnostics problems;
    Binding binding = bind(preset, map, model, symbols, trials, surroundings, problems);
    if (unanswered.empty()) {
      for (const Diagnostic& problem : problems.all()) diagnostics.add(problem);
      return binding;
    }
    verdicts.merge(run_trials(request, setting, {unanswered.begin(), unanswered.end()}));
  }
}

}  // namespace infobind
