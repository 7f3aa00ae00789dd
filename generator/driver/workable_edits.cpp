#include "generator/driver/workable_edits.h"

#include <span>
#include <utility>

namespace infobind {
namespace {

using Condition = std::pair<std::string, bool>;

// Adds as many conditions to a request that parses as keep it so, by halving those that do not.
void add_conditions(std::span<const Condition> conditions, ParseRequest& request,
                    std::map<std::string, Diagnostic>& dropped) {
  ParseRequest attempt = request;
  attempt.edits.conditions.insert(conditions.begin(), conditions.end());
  Diagnostics problems;
  if (can_parse(attempt, problems)) {
    request = std::move(attempt);
  } else if (conditions.size() == 1) {
    dropped[conditions.front().first] = problems.all().front();
  } else {
    add_conditions(conditions.first(conditions.size() / 2), request, dropped);
    add_conditions(conditions.subspan(conditions.size() / 2), request, dropped);
  }
}

}  // namespace

std::optional<ParseResult> parse_with_workable_edits(ParseRequest& request,
                                                     std::map<std::string, Diagnostic>& dropped,
                                                     Diagnostics& diagnostics) {
  Diagnostics problems;
  std::optional<ParseResult> result = parse_headers(request, problems);
  if (!result && !request.edits.conditions.empty()) {
    const auto wanted = std::exchange(request.edits.conditions, {});
    problems = {};
    if (can_parse(request, problems)) {
      add_conditions(std::vector<Condition>(wanted.begin(), wanted.end()), request, dropped);
      problems = {};
      result = parse_headers(request, problems);
    }
  }
  for (const Diagnostic& problem : problems.all()) diagnostics.add(problem);
  return result;
}

}  // namespace infobind
