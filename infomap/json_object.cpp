#include "infomap/json_object.h"

#include <fmt/core.h>

#include <charconv>

#include <set>

#include "infomap/text.h"

namespace infobind {

using Kind = JsonNode::Kind;

JsonObject::JsonObject(const JsonNode& node, std::string what, Diagnostics& diagnostics)
    : node_(node), what_(std::move(what)), diagnostics_(diagnostics) {
  if (node.kind != Kind::Object) {
    diagnostics.error(node.location,
                      fmt::format("{} must be an object, not {}", what_, describe(node.kind)));
  }
}

const JsonNode* JsonObject::ask(std::string_view key) {
  known_.emplace_back(key);
  return node_.find(key);
}

const JsonNode* JsonObject::get(std::string_view key, Kind kind) {
  const JsonNode* value = ask(key);
  if (value == nullptr || value->kind == kind) return value;
  diagnostics_.error(value->location, fmt::format("'{}' must be {}, not {}", key, describe(kind),
                                                  describe(value->kind)));
  return nullptr;
}

std::optional<bool> JsonObject::boolean(std::string_view key) {
  const JsonNode* value = get(key, Kind::Boolean);
  if (value == nullptr) return {};
  return value->text == "true";
}

std::optional<size_t> JsonObject::count(std::string_view key) {
  const JsonNode* value = get(key, Kind::Number);
  if (value == nullptr) return {};
  size_t number = 0;
  const char* end = value->text.data() + value->text.size();
  if (const auto read = std::from_chars(value->text.data(), end, number);
      read.ptr == end && read.ec == std::errc())
    return number;
  diagnostics_.error(value->location, fmt::format("'{}' must be a whole number, 0 or more", key));
  return {};
}

std::optional<Setting> JsonObject::string(std::string_view key) {
  const JsonNode* value = get(key, Kind::String);
  if (value == nullptr) return {};
  return Setting{value->text, value->location};
}

std::optional<std::vector<Setting>> JsonObject::strings(std::string_view key) {
  const JsonNode* value = ask(key);
  if (value == nullptr) return {};
  if (value->kind == Kind::String) return std::vector<Setting>{{value->text, value->location}};
  if (value->kind != Kind::Array) {
    diagnostics_.error(value->location,
                       fmt::format("'{}' must be a string or a list of strings, not {}", key,
                                   describe(value->kind)));
    return {};
  }
  std::vector<Setting> items;
  for (const JsonNode& item : value->children) {
    if (item.kind == Kind::String) {
      items.push_back({item.text, item.location});
    } else {
      diagnostics_.error(item.location, fmt::format("each entry of '{}' must be a string, not {}",
                                                    key, describe(item.kind)));
    }
  }
  if (items.size() != value->children.size()) return {};
  return items;
}

void JsonObject::reject_other_keys() {
  if (node_.kind != Kind::Object) return;
  std::set<std::string_view> seen;
  for (const JsonNode& member : node_.children) {
    if (!contains(known_, member.key)) {
      diagnostics_.error(member.key_location, fmt::format("unknown key '{}' in {}{}", member.key,
                                                          what_, suggestion(member.key, known_)));
    } else if (!seen.insert(member.key).second) {
      diagnostics_.error(member.key_location,
                         fmt::format("the key '{}' appears twice in {}", member.key, what_));
    }
  }
}

}  // namespace infobind
