#include "generator/driver/workable_edits.h"

#include <span>
#include <utility>

namespace infobind {
namespace {

using Condition = std::pair<std::string, bool>;

// Adds as many conditions to a request that parses as keep it so, by halving those that do not.
void add_conditions(std::span<const Condition> conditions, ParseRequest& request,
                    std::optional<ParseResult>& result,
                    std::map<std::string, Diagnostic>& dropped) {
  ParseRequest attempt = request;
  attempt.edits.conditions.insert(conditions.begin(), conditions.end());
  Diagnostics problems;
  if (auto parsed = parse_headers(attempt, problems)) {
    request = std::move(attempt);
    result = std::move(parsed);
  } else if (conditions.size() == 1) {
    dropped[conditions.front().first] = problems.all().front();
  } else {
    add_conditions(conditions.first(conditions.size() / 2), request, result, dropped);
    add_conditions(conditions.subspan(conditions.size() / 2), request, result, dropped);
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
    result = parse_headers(request, problems);
    if (result) {
      add_conditions(std::vector<Condition>(wanted.begin(), wanted.end()), request, result,
                     dropped);
    }
  }
  for (const Diagnostic& problem : problems.all()) diagnostics.add(problem);
  return result;
}

}  // namespace infobind
