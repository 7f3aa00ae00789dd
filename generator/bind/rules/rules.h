#pragma once

#include <deque>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "generator/plan/member.h"
#include "generator/report/unbindable.h"
#include "infomap/info_map.h"
#include "infomap/java_syntax.h"
#include "infomap/written_java.h"

namespace infobind {

// Applies the InfoMap to the model: which keys a declaration has, and whether it is to be bound.
class Rules {
 public:
  // `foreign_headers` are the identities of those that a parent preset binds.
  Rules(InfoMap& map, const WrittenJava& written, const Model& model,
        const std::vector<Setting>& listed_headers, const std::set<std::string>& foreign_headers);

  const Info& of(const Declaration& declaration);
  // `scopes` are the names under which a method's class is known.
  const Info& of_function(const Function& function, const std::vector<std::string>& scopes = {});
  const WrittenJava& written() const { return written_; }
  // Those of its javaText.
  const std::vector<WrittenMember>& members_of(const Info& rule) const {
    return written_.texts.at(*rule.java_text);
  }
  const Info& global() const { return map_.global(); }
  bool follows(Info::Flag Info::* convention) const { return is_set(global().*convention); }
  // `scopes` are the names under which its struct or enum is known.
  const Info& of_member(const std::vector<std::string>& scopes, const std::string& name);
  // The rule on one typedef, or on the type at the end of a chain of them.
  const Info& of_type(const Type& layer, bool is_constant);
  const Info& of_exact(const std::string& key) { return map_.find({key}); }
  const Info& of_names(const std::vector<std::string>& names) { return map_.find(names, names); }

  // What a rule on a template says of each instance. It cannot give them all one name.
  const Info& for_instance(const Info& of_template);

  // Whether it stands in a bound header.
  bool is_ours(const Declaration& declaration) const;
  // Throws Unbindable if a rule on it, on its header or on its macro leaves it out, or if the
  // glue's compiler does not see it.
  void require_wanted(const Declaration& declaration, const Info& rule);

  bool is_objectified(const Declaration& declaration, const Info& rule) const;
  bool is_deleter(const Function& function) const;

  // The Java name, doc and annotations. `escape` makes the C name legal.
  MemberHead head_for(const Declaration& declaration, const Info& rule,
                      std::string (*escape)(const std::string&));
  // The name that a macro such as EXPORTS_AS(name) gives it, if any.
  std::optional<std::string> name_from_macro(const Declaration& declaration);
  std::vector<Annotation> annotations_for(const Declaration& declaration, const Info& rule);

 private:
  struct HeaderRule {
    bool is_ours = false;
    const Info* info = nullptr;
    // By line number, where the rule has linePatterns.
    std::vector<bool> dropped_lines;
    // For a listed header: the setting that carries on from those before it in the list.
    Info::Flag objectify;
  };

  InfoMap& map_;
  const WrittenJava& written_;
  std::vector<HeaderRule> headers_;
  std::set<std::string> deleters_;
  std::deque<Info> instance_rules_;
  // From this order on, functions are or are not instance methods.
  std::map<size_t, bool> objectify_from_;
};

// The annotations of a rule that go into the Java.
std::vector<Annotation> copied_annotations(const Info& rule);
std::vector<Annotation> copied_annotations(const AnnotatedType& type);
// All those in the rule's "annotations".
AnnotatedType annotations_of(const Info& rule);
bool has_java_types(const Info& rule);
// As in JavaCPP, a macro with the cppTypes "const char*" is a String only if its rule says so.
bool wants_text_pointer(const Info& rule);

}  // namespace infobind
