#include "infomap/java_syntax.h"

#include <array>
#include <cctype>

#include "infomap/text.h"

namespace infobind {
namespace {

constexpr std::array kKeywords{
    "_",       "abstract",  "assert",       "boolean",  "break",      "byte",    "case",
    "catch",   "char",      "class",        "const",    "continue",   "default", "do",
    "double",  "else",      "enum",         "extends",  "false",      "final",   "finally",
    "float",   "for",       "goto",         "if",       "implements", "import",  "instanceof",
    "int",     "interface", "long",         "native",   "new",        "null",    "package",
    "private", "protected", "public",       "return",   "short",      "static",  "strictfp",
    "super",   "switch",    "synchronized", "this",     "throw",      "throws",  "transient",
    "true",    "try",       "void",         "volatile", "while"};

constexpr std::array kUnderstood{
    "ByPtr",        "ByPtrPtr",  "ByPtrRef",      "ByRef",        "ByVal",
    "Cast",         "Const",     "Function",      "MemberGetter", "MemberSetter",
    "Name",         "Namespace", "NoDeallocator", "NoException",  "NoOffset",
    "Opaque",       "SharedPtr", "StdMove",       "StdString",    "StdU16String",
    "StdU32String", "StdVector", "StdWString",    "UniquePtr",    "Virtual"};

constexpr std::array kForWrittenJava{
    "Allocator", "ArrayAllocator", "AsUtf16",        "CriticalRegion", "Index",      "Optional",
    "Platform",  "Properties",     "StdBasicString", "ValueGetter",    "ValueSetter"};

constexpr std::array kUnsupported{"Adapter", "Convention", "Raw"};

std::string_view take_name(std::string_view& text) {
  size_t length = 0;
  while (length < text.size() && (is_word_char(text[length]) || text[length] == '.')) ++length;
  length = std::min(length, text.find("..."));
  const std::string_view name = text.substr(0, length);
  text.remove_prefix(length);
  return name;
}

// Takes "(...)". Comments, statements and Unicode escapes could end it early, so they are refused.
bool take_arguments(std::string_view& text) {
  int depth = 0;
  char quote = 0;
  for (size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    const std::string_view rest = text.substr(i);
    if (c == '\n' || c == '\r' || rest.starts_with("\\u")) return false;
    if (quote != 0) {
      if (c == '\\') ++i;
      if (c == quote) quote = 0;
    } else if (c == '"' || c == '\'') {
      quote = c;
    } else if (c == ';' || rest.starts_with("//") || rest.starts_with("/*")) {
      return false;
    } else if (c == '(') {
      ++depth;
    } else if (c == ')' && --depth == 0) {
      text.remove_prefix(i + 1);
      return true;
    }
  }
  return false;
}

bool is_type_name(std::string_view name) {
  constexpr std::array kPrimitives{"boolean", "byte",  "char",   "short", "int",
                                   "long",    "float", "double", "void"};
  return contains(kPrimitives, name) || is_java_qualified_name(name);
}

}  // namespace

bool is_java_keyword(std::string_view word) { return contains(kKeywords, word); }

bool is_java_identifier(std::string_view word) {
  return !word.empty() && std::isdigit(static_cast<unsigned char>(word[0])) == 0 &&
         std::ranges::all_of(word, is_word_char) && !is_java_keyword(word);
}

bool is_java_qualified_name(std::string_view name) {
  return std::ranges::all_of(split(name, '.'), is_java_identifier);
}

Annotation make_annotation(const std::string& name, const std::string& text) {
  Annotation annotation{name, text, {}};
  for (const std::string_view package :
       {"org.bytedeco.javacpp.annotation.", "org.infobind.annotation."}) {
    if (name.starts_with(package)) annotation.name.erase(0, package.size());
  }
  bool is_quoted = false;
  for (size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '"') {
      is_quoted = !is_quoted;
      if (is_quoted) annotation.strings.emplace_back();
    } else if (is_quoted) {
      annotation.strings.back() += text[text[i] == '\\' ? ++i : i];
    }
  }
  return annotation;
}

const Annotation* AnnotatedType::find(std::string_view annotation) const {
  const auto found = std::ranges::find(annotations, annotation, &Annotation::name);
  return found == annotations.end() ? nullptr : &*found;
}

std::string AnnotatedType::value_of(std::string_view annotation) const {
  const Annotation* found = find(annotation);
  return found == nullptr || found->strings.empty() ? "" : found->strings.front();
}

std::string AnnotatedType::argument(std::string_view annotation, const std::string& name) const {
  const Annotation* found = find(annotation);
  if (found == nullptr) return "";
  const auto values = found->arguments.find(name);
  return values == found->arguments.end() || values->second.empty() ? "" : values->second.front();
}

std::optional<AnnotatedType> parse_annotated_type(std::string_view text) {
  AnnotatedType parsed;
  for (text = trim(text); text.starts_with('@'); text = trim(text)) {
    const std::string_view start = text;
    text.remove_prefix(1);
    const std::string name(take_name(text));
    if (!is_java_qualified_name(name)) return {};
    if (trim(text).starts_with('(') && !take_arguments(text)) return {};
    parsed.annotations.push_back(
        make_annotation(name, std::string(start.substr(0, start.size() - text.size()))));
  }
  if (text.empty()) return parsed;
  parsed.type = take_name(text);
  const std::string suffix = replace_all(std::string(text), " ", "");
  if (!is_type_name(parsed.type) || !(suffix.empty() || suffix == "[]" || suffix == "...")) {
    return {};
  }
  if (!suffix.empty()) parsed.type += "[]";
  return parsed;
}

AnnotationRole role_of(const Annotation& annotation) {
  if (contains(kUnderstood, annotation.name)) return AnnotationRole::Understood;
  if (contains(kForWrittenJava, annotation.name)) return AnnotationRole::ForWrittenJava;
  return contains(kUnsupported, annotation.name) ? AnnotationRole::Unsupported
                                                 : AnnotationRole::Copied;
}

}  // namespace infobind
