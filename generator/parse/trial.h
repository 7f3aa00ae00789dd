#pragma once

#include <map>
#include <string>
#include <vector>

#include "generator/model/verdict.h"
#include "generator/parse/parse_request.h"

namespace infobind {

// What precedes the questions: the start of the glue, and the files that it includes by name.
struct TrialSetting {
  Language language = Language::Cpp;
  std::string preamble;
  std::map<std::string, std::string> files;
};

// Compiles all the questions together, and again until every error has found its question.
std::map<Question, Verdict> run_trials(const ParseRequest& request, const TrialSetting& setting,
                                       const std::vector<Question>& questions);

}  // namespace infobind
