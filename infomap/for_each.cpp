#include "infomap/for_each.h"

#include <fmt/core.h>

#include <map>

#include "infomap/json_object.h"
#include "infomap/text.h"

namespace infobind {
namespace {

using Kind = JsonNode::Kind;
using Variables = std::map<std::string, std::string>;

size_t value_count(const JsonNode& variable) {
  return variable.kind == Kind::Array ? variable.children.size() : 1;
}

// Counted before anything is copied, so that a huge product is refused at once.
double expanded_size(const JsonNode& rules) {
  double total = 0;
  for (const JsonNode& rule : rules.children) {
    const JsonNode* variables = rule.find("forEach");
    const JsonNode* body = rule.find("rules");
    double count =
        variables != nullptr && body != nullptr ? std::max(expanded_size(*body), 1.0) : 1;
    if (variables != nullptr) {
      for (const JsonNode& variable : variables->children) {
        count *= static_cast<double>(std::max<size_t>(value_count(variable), 1));
      }
    }
    total += count;
  }
  return total;
}

class Expander {
 public:
  explicit Expander(Diagnostics& diagnostics) : diagnostics_(diagnostics) {}

  void expand(const JsonNode& rules, const Variables& variables) {
    for (const JsonNode& rule : rules.children) {
      if (rule.find("forEach") != nullptr || rule.find("rules") != nullptr) {
        expand_group(rule, variables);
      } else {
        expanded.push_back(rule);
        if (!variables.empty()) substitute(expanded.back(), variables);
      }
    }
  }

  std::vector<JsonNode> expanded;

 private:
  void expand_group(const JsonNode& group, const Variables& outer) {
    JsonObject object(group, "a forEach group", diagnostics_);
    const JsonNode* variables = object.get("forEach", Kind::Object);
    const JsonNode* body = object.get("rules", Kind::Array);
    object.reject_other_keys();
    if (group.find("forEach") == nullptr || group.find("rules") == nullptr) {
      diagnostics_.error(group.location, "a forEach group needs both 'forEach' and 'rules'");
    }
    if (variables == nullptr || body == nullptr) return;

    size_t combinations = 1;
    for (const JsonNode& variable : variables->children) combinations *= value_count(variable);
    for (size_t combination = 0; combination < combinations; ++combination) {
      Variables bound = outer;
      size_t period = combinations;
      for (const JsonNode& variable : variables->children) {
        period /= value_count(variable);
        const size_t index = combination / period % value_count(variable);
        bind(variable.key, variable.kind == Kind::Array ? variable.children[index] : variable,
             outer, bound);
      }
      expand(*body, bound);
    }
  }

  void bind(const std::string& name, JsonNode value, const Variables& outer, Variables& bound) {
    if (value.kind == Kind::Object) {
      for (const JsonNode& field : value.children)
        bind(name + "." + field.key, field, outer, bound);
    } else if (value.kind == Kind::String || value.kind == Kind::Number) {
      if (!outer.empty()) substitute(value, outer);
      bound[name] = value.text;
    } else {
      diagnostics_.error(value.location,
                         fmt::format("a value of '{}' must be a string or an object, not {}", name,
                                     describe(value.kind)));
      bound[name] = "";
    }
  }

  void substitute(JsonNode& node, const Variables& variables) {
    constexpr size_t kLongestText = 1 << 16;
    for (JsonNode& child : node.children) substitute(child, variables);
    std::string& text = node.text;
    for (size_t at = text.find("${"); at != std::string::npos; at = text.find("${", at)) {
      const size_t end = text.find('}', at);
      const std::string name = text.substr(at + 2, end - at - 2);
      const auto found = variables.find(name);
      std::string value;
      if (end == std::string::npos) {
        diagnostics_.error(node.location, "'${' has no closing '}'");
      } else if (found == variables.end()) {
        std::vector<std::string> names;
        for (const auto& variable : variables) names.push_back(variable.first);
        diagnostics_.error(node.location, fmt::format("unknown forEach variable '{}'{}", name,
                                                      suggestion(name, names)));
      } else if (text.size() + found->second.size() > kLongestText) {
        diagnostics_.error(node.location,
                           fmt::format("this text expands past {} characters", kLongestText));
      } else {
        value = found->second;
      }
      text.replace(at, end == std::string::npos ? end : end - at + 1, value);
      at += value.size();
    }
  }

  Diagnostics& diagnostics_;
};

}  // namespace

std::vector<JsonNode> expand_for_each(const JsonNode& rules, Diagnostics& diagnostics) {
  if (expanded_size(rules) > kMaxRules) {
    diagnostics.error(rules.location, fmt::format("there are more than {} rules", kMaxRules));
    return {};
  }
  Expander expander(diagnostics);
  expander.expand(rules, {});
  return std::move(expander.expanded);
}

}  // namespace infobind
