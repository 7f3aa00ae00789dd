#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// The pieces of Java that rules may hold. Checking them keeps a rule's text from becoming other
// code.
namespace infobind {

bool is_java_keyword(std::string_view word);
bool is_java_identifier(std::string_view word);
// Such as "org.example.Library".
bool is_java_qualified_name(std::string_view name);

struct Annotation {
  std::string name;
  // The whole of it, such as `@Cast("char*")`.
  std::string text;
  // In a rule, the string literals among its arguments. In Java, the texts of its "value".
  std::vector<std::string> strings;
  // In Java, those of each argument by its name.
  std::map<std::string, std::vector<std::string>> arguments{};
};

// JavaCPP's own annotations are known by their simple names, however they are written.
Annotation make_annotation(const std::string& name, const std::string& text);

// An entry of valueTypes, pointerTypes or annotations, such as `@Cast("char*") String`.
struct AnnotatedType {
  std::vector<Annotation> annotations;
  // Empty if there are only annotations.
  std::string type;

  const Annotation* find(std::string_view annotation) const;
  bool has(std::string_view annotation) const { return find(annotation) != nullptr; }
  // The first string of an annotation; empty if there is none.
  std::string value_of(std::string_view annotation) const;
  std::string argument(std::string_view annotation, const std::string& name) const;
};

std::optional<AnnotatedType> parse_annotated_type(std::string_view text);

// How the generator treats an annotation.
enum class AnnotationRole {
  // Ordinary Java, copied to the output.
  Copied,
  // One of JavaCPP's that steers glue, and is not copied.
  Understood,
  // The same, but only on hand-written Java.
  ForWrittenJava,
  Unsupported,
};

AnnotationRole role_of(const Annotation& annotation);

}  // namespace infobind
