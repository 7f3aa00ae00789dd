#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "infomap/diagnostics.h"

namespace infobind {

inline constexpr size_t kMaxJsonDepth = 64;

// A JSON value that remembers where it was written.
struct JsonNode {
  enum class Kind { Null, Boolean, Number, String, Array, Object };

  Kind kind = Kind::Null;
  Location location;
  // A string's contents, or the spelling of a number or a boolean.
  std::string text;
  std::vector<JsonNode> children;
  // Set on the children of an object.
  std::string key;
  Location key_location;

  const JsonNode* find(std::string_view name) const;
};

// "a string", "a list", ...
std::string_view describe(JsonNode::Kind kind);

// Reads JSON with comments.
std::optional<JsonNode> parse_json(std::string_view text, const std::string& file,
                                   Diagnostics& diagnostics);

}  // namespace infobind
