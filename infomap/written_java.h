#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "infomap/java_syntax.h"
#include "infomap/preset.h"

// The Java that people wrote, in javaText rules and in files, as far as glue needs: classes and
// signatures are taken apart, and the rest stays text.
namespace infobind {

struct WrittenParameter {
  AnnotatedType type;
  std::string name;
  bool is_varargs = false;
};

struct WrittenMember {
  enum class Kind { Text, Import, Native, Method, Constructor, Class };

  Kind kind = Kind::Text;
  // In a file.
  unsigned line = 0;
  // For a native only its comment, and for a class what precedes its body. That of a rule has lost
  // the annotations that steer glue.
  std::string text;
  std::string name;
  // A method's result with all its annotations, or a class's annotations with its superclass. Type
  // variables have given way to their bounds.
  AnnotatedType type;
  // Without "native".
  std::vector<std::string> modifiers;

  std::vector<WrittenParameter> parameters;
  // Such as "<T extends Pointer> T first(T a)", and then its "T".
  std::string signature;
  std::string result_variable;
  bool is_generic = false;
  // Such as " throws IOException".
  std::string throws_clause;

  std::vector<WrittenMember> members;
  // What follows those in a class's body.
  std::string tail;
  // For a rule's class: `text` without "static", as it stands in a file of its own.
  std::string top_level_text;
  // For an enum: the primitive type of its field "value".
  std::string value_type;
  // Its @Platform is for others only, so all of its body is in `tail`.
  bool is_excluded = false;
};

// Its @Name, or else its Java name.
inline std::string cpp_name_of(const WrittenMember& member) {
  return member.type.has("Name") ? member.type.value_of("Name") : member.name;
}

struct WrittenFile {
  std::string path;
  // That of the class which the file is named after.
  std::string qualified_name;
  std::string package;
  // Those of its methods and constructors.
  std::set<std::string> method_names;
  // The binding has a copy of it with glue. Otherwise it is compiled as it is.
  bool is_bound = false;
  // Their texts add up to the file.
  std::vector<WrittenMember> classes;
};

struct WrittenJava {
  // By the javaText of a rule. One that has an error has no members.
  std::map<std::string, std::vector<WrittenMember>> texts;
  std::vector<WrittenFile> files;
  // What the files' @Platform annotations say.
  Platform platform;
};

// "in the 'javaText' of the rule for 'f'"
inline std::string place_of_text(const Info& rule) {
  if (rule.cpp_names.empty() && !rule.match) return "in the 'javaText' of the global rule";
  return "in the 'javaText' of the rule for '" +
         (rule.cpp_names.empty() ? *rule.match : rule.cpp_names.front().value) + "'";
}

}  // namespace infobind
