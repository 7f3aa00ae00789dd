#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "infomap/json_node.h"

namespace infobind {

// Reads the keys of a JSON object by type. A value of the wrong type is reported and reads as
// absent, so that reading goes on.
class JsonObject {
 public:
  // `what` names the object in messages, as in "a rule".
  JsonObject(const JsonNode& node, std::string what, Diagnostics& diagnostics);

  const JsonNode* get(std::string_view key, JsonNode::Kind kind);
  std::optional<bool> boolean(std::string_view key);
  std::optional<size_t> count(std::string_view key);
  std::optional<Setting> string(std::string_view key);
  // A single string stands for a list of one.
  std::optional<std::vector<Setting>> strings(std::string_view key);

  // Reports each key that was repeated or never asked for.
  void reject_other_keys();

 private:
  const JsonNode* ask(std::string_view key);

  const JsonNode& node_;
  std::string what_;
  Diagnostics& diagnostics_;
  std::vector<std::string> known_;
};

}  // namespace infobind
