#include "infomap/json_node.h"

#include <fmt/core.h>

#include <array>
#include <nlohmann/json.hpp>
#include <utility>

#include "infomap/text.h"

namespace infobind {
namespace {

using Json = nlohmann::json;
using Kind = JsonNode::Kind;

// The parser's events carry no positions, so its input reports how far it has read.
struct WatchedIterator {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  std::string_view::iterator at;
  size_t* consumed;

  reference operator*() const { return *at; }
  bool operator==(const WatchedIterator& other) const { return at == other.at; }
  WatchedIterator& operator++() {
    ++at;
    ++*consumed;
    return *this;
  }
};

class TreeBuilder : public Json::json_sax_t {
 public:
  TreeBuilder(std::string_view text, const std::string& file, Diagnostics& diagnostics)
      : text_(text), place_{file, 1, 1}, diagnostics_(diagnostics) {}

  std::optional<JsonNode> build() {
    const WatchedIterator begin{text_.begin(), &consumed_};
    const WatchedIterator end{text_.end(), &consumed_};
    if (!Json::sax_parse(begin, end, this, Json::input_format_t::json, true, true)) return {};
    return std::move(root_);
  }

  bool null() override { return add(Kind::Null, ""); }
  bool boolean(bool value) override { return add(Kind::Boolean, value ? "true" : "false"); }
  bool number_integer(number_integer_t value) override { return number(std::to_string(value)); }
  bool number_unsigned(number_unsigned_t value) override { return number(std::to_string(value)); }
  bool number_float(number_float_t /*value*/, const string_t& text) override {
    return number(text);
  }
  bool string(string_t& value) override { return add(Kind::String, value); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool start_object(size_t /*size*/) override { return open(Kind::Object); }
  bool start_array(size_t /*size*/) override { return open(Kind::Array); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(string_t& name) override {
    key_ = name;
    key_location_ = next_token();
    return true;
  }

  bool parse_error(size_t position, const std::string& /*token*/,
                   const Json::exception& error) override {
    // The library's text reads "... while parsing X - CAUSE", with its own count of lines.
    std::string cause = error.what();
    const size_t dash = cause.find(" - ");
    cause.erase(0, dash != std::string::npos ? dash + 3 : cause.find("] ") + 2);
    if (const size_t echo = cause.find("; last read: "); echo != std::string::npos) {
      cause.erase(echo);
    }
    const bool about_a_token = cause.starts_with("unexpected");
    diagnostics_.error(about_a_token ? next_token() : locate(std::max<size_t>(position, 1) - 1),
                       "malformed JSON: " + cause);
    return false;
  }

 private:
  bool add(Kind kind, std::string text) {
    JsonNode node{kind, next_token(), std::move(text), {}, std::exchange(key_, {}), key_location_};
    if (open_.empty()) {
      root_ = std::move(node);
    } else {
      open_.back()->children.push_back(std::move(node));
    }
    return true;
  }

  bool number(std::string text) {
    add(Kind::Number, std::move(text));
    // The parser has read one character past the number.
    if (token_end_ > 0) --token_end_;
    return true;
  }

  bool open(Kind kind) {
    add(kind, "");
    open_.push_back(open_.empty() ? &root_ : &open_.back()->children.back());
    if (open_.size() <= kMaxJsonDepth) return true;
    diagnostics_.error(open_.back()->location,
                       fmt::format("JSON is nested more than {} levels deep", kMaxJsonDepth));
    return false;
  }

  bool close() {
    token_end_ = consumed_;
    open_.pop_back();
    return true;
  }

  Location next_token() {
    size_t at = token_end_;
    bool separated = false;
    while (at < text_.size()) {
      const std::string_view rest = text_.substr(at);
      if (rest.starts_with("//")) {
        at = std::min(text_.find_first_of("\r\n", at), text_.size());
      } else if (rest.starts_with("/*")) {
        at = std::min(text_.find("*/", at + 2), text_.size()) + 2;
      } else if (is_space(rest[0])) {
        ++at;
      } else if ((rest[0] == ',' || rest[0] == ':') && !std::exchange(separated, true)) {
        at += 1;
      } else {
        break;
      }
    }
    token_end_ = consumed_;
    return locate(at);
  }

  // Offsets only grow, so the text is scanned once. Columns count characters.
  Location locate(size_t offset) {
    for (; located_ < std::min(offset, text_.size()); ++located_) {
      if (text_[located_] == '\n') {
        ++place_.line;
        place_.column = 1;
      } else if ((static_cast<unsigned char>(text_[located_]) & 0xC0U) != 0x80U) {
        ++place_.column;
      }
    }
    return place_;
  }

  std::string_view text_;
  Location place_;
  Diagnostics& diagnostics_;
  size_t consumed_ = 0;
  size_t token_end_ = 0;
  size_t located_ = 0;
  JsonNode root_;
  std::vector<JsonNode*> open_;
  std::string key_;
  Location key_location_;
};

}  // namespace

const JsonNode* JsonNode::find(std::string_view name) const {
  const auto found = std::ranges::find(children, name, &JsonNode::key);
  return kind != Kind::Object || found == children.end() ? nullptr : &*found;
}

std::string_view describe(Kind kind) {
  constexpr std::array kNames{"null", "a boolean", "a number", "a string", "a list", "an object"};
  return kNames.at(static_cast<size_t>(kind));
}

std::optional<JsonNode> parse_json(std::string_view text, const std::string& file,
                                   Diagnostics& diagnostics) {
  // The parser would take a NUL for the end of the file, and lose what follows.
  if (text.find('\0') != std::string_view::npos) {
    diagnostics.error({file, 1, 1}, "the file has NUL bytes; save it as UTF-8");
    return {};
  }
  // Editors do not count a byte order mark as a column.
  text.remove_prefix(mark_length(text));
  return TreeBuilder(text, file, diagnostics).build();
}

}  // namespace infobind
