#pragma once

#include <set>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "infomap/java_syntax.h"

// Reads the Java of a javaText rule as far as glue needs: natives are taken apart, and the rest
// stays text.
namespace infobind {

struct WrittenParameter {
  AnnotatedType type;
  std::string name;
  bool is_varargs = false;
};

struct WrittenMember {
  enum class Kind {
    Text,
    Import,
    Native,
    Class,
  };

  Kind kind = Kind::Text;
  // Without the annotations that steer glue. For a native only its comment, and for a class what
  // precedes its body.
  std::string text;
  // For a class: the same without "static", as it stands in a file of its own.
  std::string top_level_text;
  // It is a constructor that takes nothing, or one Pointer.
  bool is_pointer_constructor = false;
  std::string name;
  // A native's result with all its annotations, or a class's annotations with its superclass.
  AnnotatedType type;
  // Without "native".
  std::vector<std::string> modifiers;
  std::vector<WrittenParameter> parameters;
  // Such as " throws IOException".
  std::string throws_clause;
  std::vector<WrittenMember> members;
};

// Its @Name, or else its Java name.
inline std::string cpp_name_of(const WrittenMember& member) {
  return member.type.has("Name") ? member.type.value_of("Name") : member.name;
}

class JavaSyntaxError : public std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Throws JavaSyntaxError, also for an annotation that is not supported.
std::vector<WrittenMember> parse_java_members(std::string_view text);

// The names of the methods and constructors that any Java text declares, and perhaps a few more.
std::set<std::string> declared_method_names(std::string_view text);

}  // namespace infobind
