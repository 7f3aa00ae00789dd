#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "generator/model/verdict.h"
#include "generator/parse/parse_request.h"

namespace infobind {

// What precedes the questions: the start of the glue, and the files that it includes by name.
struct TrialSetting {
  std::string preamble;
  std::map<std::string, std::string> files;
};

// Compiles questions together, and again until every error has found its question.
class Judge {
 public:
  Judge(const ParseRequest& request, const Model& model, const TrialSetting& setting);
  Judge(const Judge&) = delete;
  Judge& operator=(const Judge&) = delete;
  ~Judge();

  std::map<Question, Verdict> decide(const std::vector<Question>& questions);

 private:
  class Trial;
  std::unique_ptr<Trial> trial_;
};

}  // namespace infobind
