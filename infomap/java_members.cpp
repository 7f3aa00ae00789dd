#include "infomap/java_members.h"

#include <fmt/core.h>
#include <re2/re2.h>

#include <array>
#include <span>

#include "infomap/text.h"

namespace infobind {
namespace {

// Each is a view of the text, so its address gives its place.
using Tokens = std::span<const std::string_view>;

constexpr std::array kModifiers{"public", "protected", "private",     "static",
                                "final",  "native",    "synchronized"};

size_t literal_length(std::string_view text) {
  const std::string_view quote = text.substr(0, text.starts_with(R"(""")") ? 3 : 1);
  for (size_t i = quote.size(); i < text.size(); i += text[i] == '\\' ? 2 : 1) {
    if (text.substr(i).starts_with(quote)) return i + quote.size();
  }
  throw JavaSyntaxError("a string is not closed");
}

std::vector<std::string_view> tokens_of(std::string_view text) {
  std::vector<std::string_view> tokens;
  for (text = trim(text); !text.empty(); text = trim(text)) {
    size_t length = 1;
    if (text.starts_with("//")) {
      text.remove_prefix(std::min(text.find('\n'), text.size()));
      continue;
    }
    if (text.starts_with("/*")) {
      const size_t end = text.find("*/", 2);
      if (end == std::string_view::npos) throw JavaSyntaxError("a comment is not closed");
      text.remove_prefix(end + 2);
      continue;
    }
    if (text[0] == '"' || text[0] == '\'') {
      length = literal_length(text);
    } else if (text.starts_with("...")) {
      length = 3;
    } else if (is_word_char(text[0])) {
      while (length < text.size() && !text.substr(length).starts_with("...") &&
             (is_word_char(text[length]) || text[length] == '.')) {
        ++length;
      }
    }
    tokens.push_back(text.substr(0, length));
    text.remove_prefix(length);
  }
  return tokens;
}

std::string text_of(Tokens tokens) { return {tokens.front().begin(), tokens.back().end()}; }

// The number of tokens in the first one, or in the brackets that it opens.
size_t group_length(Tokens tokens) {
  int depth = 0;
  for (size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i] == "(" || tokens[i] == "{") ++depth;
    if ((tokens[i] == ")" || tokens[i] == "}") && --depth < 0) break;
    if (depth == 0) return i + 1;
  }
  throw JavaSyntaxError("its brackets do not match");
}

size_t annotation_length(Tokens tokens) {
  if (tokens.size() < 2 || tokens[0] != "@" || tokens[1] == "interface") return 0;
  return tokens.size() > 2 && tokens[2] == "(" ? 2 + group_length(tokens.subspan(2)) : 2;
}

Annotation annotation_at(Tokens tokens) {
  Annotation annotation =
      make_annotation(std::string(tokens[1]), text_of(tokens.first(annotation_length(tokens))));
  if (role_of(annotation) == AnnotationRole::Unsupported) {
    throw JavaSyntaxError(fmt::format("@{} is not supported", annotation.name));
  }
  return annotation;
}

// Also leaves out the token `dropped`.
std::string without_glue_annotations(const char* start, Tokens tokens,
                                     std::string_view dropped = "") {
  std::string text;
  for (size_t i = 0; i < tokens.size(); ++i) {
    const size_t length = annotation_length(tokens.subspan(i));
    const bool steers_glue =
        length > 0 && role_of(annotation_at(tokens.subspan(i))) != AnnotationRole::Copied;
    if (!steers_glue && tokens[i] != dropped) continue;
    text.append(start, tokens[i].begin());
    if (steers_glue) i += length - 1;
    start = i + 1 < tokens.size() ? tokens[i + 1].begin() : tokens[i].end();
  }
  return std::string(trim(text.append(start, tokens.back().end())));
}

// Takes the annotations and modifiers, which may be mixed, from the front.
void take_prefix(Tokens& tokens, AnnotatedType& type, std::vector<std::string>& modifiers) {
  while (!tokens.empty()) {
    const size_t length = annotation_length(tokens);
    if (length > 0) {
      type.annotations.push_back(annotation_at(tokens));
    } else if (!contains(kModifiers, tokens[0])) {
      return;
    } else if (tokens[0] != "native") {
      modifiers.emplace_back(tokens[0]);
    }
    tokens = tokens.subspan(std::max<size_t>(length, 1));
  }
}

// Takes a type and the name after it.
WrittenParameter take_declaration(Tokens& tokens, std::vector<std::string>& modifiers) {
  const std::string whole = text_of(tokens);
  WrittenParameter declared;
  take_prefix(tokens, declared.type, modifiers);
  const auto take = [&](std::string_view token) {
    const bool is_next = !tokens.empty() && (token.empty() || tokens[0] == token);
    const std::string_view taken = is_next ? tokens[0] : "";
    if (is_next) tokens = tokens.subspan(1);
    return std::string(taken);
  };
  std::string& type = declared.type.type;
  type = take("");
  declared.is_varargs = !take("...").empty();
  if (declared.is_varargs || (!take("[").empty() && !take("]").empty())) type += "[]";
  declared.name = take("");
  if (!parse_annotated_type(type) || !is_java_identifier(declared.name)) {
    throw JavaSyntaxError(fmt::format("cannot read the declaration '{}'", whole));
  }
  return declared;
}

WrittenMember native_method(Tokens tokens) {
  const std::string whole = text_of(tokens);
  WrittenMember method;
  method.kind = WrittenMember::Kind::Native;
  WrittenParameter head = take_declaration(tokens, method.modifiers);
  method.type = std::move(head.type);
  method.name = head.name;
  const size_t length = tokens.empty() || tokens[0] != "(" ? 0 : group_length(tokens);
  if (length == 0 || tokens.back() != ";") {
    throw JavaSyntaxError(fmt::format("cannot read the native method '{}'", whole));
  }
  for (Tokens list = tokens.subspan(1, length - 2); !list.empty();) {
    std::vector<std::string> ignored;
    method.parameters.push_back(take_declaration(list, ignored));
    if (!list.empty() && list[0] == ",") list = list.subspan(1);
  }
  const Tokens rest = tokens.subspan(length, tokens.size() - length - 1);
  if (!rest.empty()) method.throws_clause = " " + text_of(rest);
  return method;
}

bool is_pointer_constructor(Tokens tokens) {
  AnnotatedType annotations;
  std::vector<std::string> modifiers;
  take_prefix(tokens, annotations, modifiers);
  if (tokens.size() < 5 || tokens[1] != "(") return false;
  return tokens[2] == ")" || (tokens[2] == "Pointer" && tokens[4] == ")");
}

std::vector<WrittenMember> members_of(const char* start, Tokens tokens);

// `outline` has the indices of the tokens that are in no brackets, and of the opening brackets.
WrittenMember member_of(const char* start, Tokens tokens, const std::vector<size_t>& outline) {
  const auto find = [&](std::string_view word) {
    return std::ranges::find(outline, word, [&](size_t i) { return tokens[i]; });
  };
  WrittenMember member;
  if (find("native") != outline.end()) {
    member = native_method(tokens);
    member.text = trim(std::string_view(start, tokens[0].begin()));
    return member;
  }
  if (tokens[0] == "import") member.kind = WrittenMember::Kind::Import;
  if (const auto keyword = find("class");
      keyword != outline.end() && tokens[outline.back()] == "{") {
    const size_t body = outline.back();
    member.kind = WrittenMember::Kind::Class;
    member.name = tokens[*keyword + 1];
    if (const auto base = find("extends"); base != outline.end())
      member.type.type = tokens[*base + 1];
    Tokens head = tokens.first(body);
    member.text = without_glue_annotations(start, head);
    member.top_level_text = without_glue_annotations(start, head, "static");
    take_prefix(head, member.type, member.modifiers);
    member.members =
        members_of(tokens[body].end(), tokens.subspan(body + 1, tokens.size() - body - 2));
    return member;
  }
  member.text = without_glue_annotations(start, tokens);
  member.is_pointer_constructor = is_pointer_constructor(tokens);
  return member;
}

std::vector<WrittenMember> members_of(const char* start, Tokens tokens) {
  std::vector<WrittenMember> members;
  while (!tokens.empty()) {
    std::vector<size_t> outline;
    size_t length = 0;
    // The braces of an initialiser do not end its field.
    for (bool is_field = false, is_over = false; !is_over;) {
      if (length == tokens.size()) {
        throw JavaSyntaxError(fmt::format("'{}' does not end", text_of(tokens)));
      }
      const std::string_view token = tokens[length];
      is_field |= token == "=";
      is_over = token == ";" || (token == "{" && !is_field);
      outline.push_back(length);
      length += group_length(tokens.subspan(length));
    }
    members.push_back(member_of(start, tokens.first(length), outline));
    start = tokens[length - 1].end();
    tokens = tokens.subspan(length);
  }
  return members;
}

}  // namespace

std::vector<WrittenMember> parse_java_members(std::string_view text) {
  const std::vector<std::string_view> tokens = tokens_of(text);
  return members_of(text.begin(), tokens);
}

std::set<std::string> declared_method_names(std::string_view text) {
  static const RE2 kDeclaration(R"((\w+|[>\]])\s+(\w+)\s*\()", RE2::Latin1);
  constexpr std::array kBeforeCalls{"new", "return", "else", "throw"};
  std::set<std::string> names;
  re2::StringPiece rest(text.data(), text.size());
  for (std::string before, name; RE2::FindAndConsume(&rest, kDeclaration, &before, &name);) {
    if (!contains(kBeforeCalls, before)) names.insert(name);
  }
  return names;
}

}  // namespace infobind
