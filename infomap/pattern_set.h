#pragma once

#include <memory>
#include <string>
#include <vector>

namespace infobind {

// Regular expressions that are all tried in one pass over a name.
class PatternSet {
 public:
  // An invalid pattern fits nothing.
  explicit PatternSet(const std::vector<std::string>& patterns);

  // The indices, in order, of the patterns that fit the whole of one of the names.
  std::vector<int> fitting(const std::vector<std::string>& names) const;

 private:
  struct Automaton;
  std::shared_ptr<Automaton> automaton_;
};

}  // namespace infobind
