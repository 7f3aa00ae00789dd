#include "generator/bind/rules/rules.h"

#include <fmt/core.h>
#include <re2/re2.h>

#include "generator/bind/rules/adapters.h"
#include "generator/bind/rules/doc_comment.h"
#include "generator/plan/java_types.h"
#include "infomap/files.h"
#include "infomap/macro_markers.h"
#include "infomap/rule_key.h"
#include "infomap/text.h"

namespace infobind {
namespace {

// Pairs of patterns open and close a range; a last one without a partner marks single lines.
std::vector<bool> marked_lines(const std::string& path, const std::vector<std::string>& patterns) {
  std::string text = read_file(path);
  text.erase(0, mark_length(text));
  const std::vector<std::string> lines = split(replace_all(text, "\r\n", "\n"), '\n');
  std::vector<bool> marked(lines.size() + 1, false);
  for (size_t i = 0; i < patterns.size(); i += 2) {
    const bool is_pair = i + 1 < patterns.size();
    const RE2 opening(patterns[i]);
    const RE2 closing(patterns[is_pair ? i + 1 : i]);
    bool inside = false;
    for (size_t line = 0; line < lines.size(); ++line) {
      const bool was_inside = inside;
      if (!inside && !RE2::FullMatch(lines[line], opening)) continue;
      marked[line + 1] = true;
      inside = is_pair && !(was_inside && RE2::FullMatch(lines[line], closing));
    }
  }
  return marked;
}

// The ways in which a key may write a function's parameters, the most exact first.
std::vector<std::string> parameter_lists(const Function& function) {
  std::vector<std::string> lists;
  const auto add = [&](const std::string& list) {
    if (!contains(lists, list)) lists.push_back(list);
  };
  for (const auto write : {display, canonical}) {
    std::vector<std::string> parameters;
    for (const Parameter& parameter : function.type->parameters) {
      parameters.push_back(write(*parameter.type));
    }
    const std::string list = "(" + join(parameters, ", ") + ")";
    if (function.is_const) add(list + " const");
    add(list);
    add(without_const(list));
    add(without_scopes(list));
  }
  return lists;
}

[[noreturn]] void skip_by(const Info& rule, std::string_view what) {
  throw Unbindable(SkipCode::SkippedByRule,
                   fmt::format("the rule at {} skips {}", to_string(rule.location), what));
}

}  // namespace

Rules::Rules(InfoMap& map, const WrittenJava& written, const Model& model,
             const std::vector<Setting>& listed_headers,
             const std::set<std::string>& foreign_headers)
    : map_(map), written_(written) {
  for (const Header& header : model.headers) {
    HeaderRule& rule = headers_.emplace_back();
    rule.is_ours = header.is_bound && !foreign_headers.contains(header.identity);
    if (!header.is_bound) continue;
    rule.info = &map.find(header.names);
    if (rule.is_ours && has_entries(rule.info->line_patterns)) {
      rule.dropped_lines = marked_lines(header.path, *rule.info->line_patterns);
      if (!is_set(rule.info->skip)) rule.dropped_lines.flip();
    }
  }
  for (const Info& rule : map.rules()) {
    if (rule.deleter) deleters_.insert(*rule.deleter);
  }
  bool objectify = objectify_from_[0] = is_set(map.global().objectify);
  for (const Setting& listed : listed_headers) {
    for (size_t i = 0; i < headers_.size(); ++i) {
      HeaderRule& header = headers_[i];
      if (header.info == nullptr || header.objectify ||
          !contains(model.headers[i].names, listed.value))
        continue;
      header.objectify = objectify = header.info->objectify.value_or(objectify);
    }
  }
  for (const Function& function : model.functions) {
    const Info* header = headers_[function.header].info;
    if (header != nullptr && header->objectify)
      objectify_from_[function.order] = *header->objectify;
  }
}

const Info& Rules::of(const Declaration& declaration) {
  std::vector<std::string> keys{declaration.qualified_name};
  // A member of an instance goes by its template's name too.
  keys.push_back(declaration.parent ? without_template_arguments(keys[0]) : declaration.name);
  return map_.find(keys, {declaration.qualified_name});
}

const Info& Rules::of_function(const Function& function, const std::vector<std::string>& scopes) {
  std::vector<std::string> names;
  if (!function.instance_key.empty()) names.push_back(function.instance_key);
  if (scopes.empty()) names.push_back(function.qualified_name);
  for (const std::string& scope : scopes) names.push_back(scope + "::" + function.name);
  const std::vector<std::string> lists = parameter_lists(function);
  std::vector<std::string> keys;
  for (const std::string& name : names) {
    for (const std::string& list : lists) keys.push_back(name + list);
    keys.push_back(name);
  }
  if (scopes.empty()) keys.push_back(function.name);
  if (function.role == Function::Role::Constructor && follows(&Info::constructor_keys)) {
    for (const std::string& scope : scopes) {
      for (const std::string& list : lists) keys.push_back(scope + list);
    }
  }
  return map_.find(keys, names);
}

const Info& Rules::of_member(const std::vector<std::string>& scopes, const std::string& name) {
  std::vector<std::string> qualified;
  qualified.reserve(scopes.size());
  for (const std::string& scope : scopes)
    qualified.push_back(scope.empty() ? name : scope + "::" + name);
  std::vector<std::string> keys = qualified;
  keys.push_back(name);
  return map_.find(keys, qualified);
}

const Info& Rules::of_type(const Type& layer, bool is_constant) {
  std::vector<std::string> keys{layer.name};
  if (is_constant) keys.insert(keys.begin(), "const " + layer.name);
  const bool is_declared = layer.kind == Type::Kind::Typedef || layer.kind == Type::Kind::Enum ||
                           layer.kind == Type::Kind::Record;
  return is_declared ? map_.find(keys, {layer.name}) : map_.find(keys);
}

const Info& Rules::for_instance(const Info& of_template) {
  Info& rule = instance_rules_.emplace_back(of_template);
  rule.java_names.reset();
  rule.java_text.reset();
  if (!is_set(rule.skip) && adapter_in(rule) == Adapter::None) {
    rule.pointer_types.reset();
    rule.value_types.reset();
  }
  return rule;
}

bool Rules::is_ours(const Declaration& declaration) const {
  return headers_[declaration.header].is_ours;
}

void Rules::require_wanted(const Declaration& declaration, const Info& rule) {
  if (is_set(rule.skip)) skip_by(rule, "it");
  const HeaderRule& header = headers_[declaration.header];
  if (!header.dropped_lines.empty()) {
    const unsigned line = declaration.location.line;
    if (line < header.dropped_lines.size() && header.dropped_lines[line]) {
      skip_by(*header.info, "its line");
    }
  } else if (header.is_ours && is_set(header.info->skip)) {
    skip_by(*header.info, "its header");
  }
  if (!declaration.generating_macro.empty()) {
    const Info& call = map_.find({declaration.generating_macro});
    if (is_set(call.skip)) skip_by(call, "the macro call that declares it");
  }
  if (!declaration.glue_sees) {
    throw Unbindable(SkipCode::NotSeenByCompiler,
                     "the glue's compiler does not see this declaration");
  }
}

bool Rules::is_objectified(const Declaration& declaration, const Info& rule) const {
  const bool by_order = std::prev(objectify_from_.upper_bound(declaration.order))->second;
  return rule.objectify.value_or(headers_[declaration.header].objectify.value_or(by_order));
}

bool Rules::is_deleter(const Function& function) const {
  return deleters_.contains(function.qualified_name);
}

MemberHead Rules::head_for(const Declaration& declaration, const Info& rule,
                           std::string (*escape)(const std::string&)) {
  MemberHead head;
  head.name = has_entries(rule.java_names) ? rule.java_names->front() : escape(declaration.name);
  head.order = declaration.order;
  head.doc = parse_doc_comment(declaration.comment);
  head.annotations = annotations_for(declaration, rule);
  return head;
}

std::optional<std::string> Rules::name_from_macro(const Declaration& declaration) {
  for (const auto& [macro, word] : declaration.macro_words) {
    if (follows(&Info::macro_names) && annotations_of(map_.find({macro})).has("Name")) return word;
  }
  return {};
}

std::vector<Annotation> Rules::annotations_for(const Declaration& declaration, const Info& rule) {
  std::vector<Annotation> annotations = copied_annotations(rule);
  for (const std::string& macro : declaration.attribute_macros) {
    const Info& attribute = map_.find({macro});
    // A rule with a name or a type is about the macro as a constant, not as an attribute.
    if (!attribute.java_names && !has_entries(attribute.cpp_types)) {
      merge_annotations(annotations, copied_annotations(attribute));
    }
    if (!attribute.cpp_text) continue;
    for (const Info* marker : split_markers(*attribute.cpp_text, map_).markers)
      merge_annotations(annotations, copied_annotations(*marker));
  }
  if (declaration.is_deprecated)
    merge_annotations(annotations, {make_annotation("Deprecated", "@Deprecated")});
  return annotations;
}

AnnotatedType annotations_of(const Info& rule) {
  AnnotatedType all;
  for (const std::string& entry : rule.annotations.value_or(std::vector<std::string>{})) {
    append(all.annotations, parse_annotated_type(entry).value().annotations);
  }
  return all;
}

std::vector<Annotation> copied_annotations(const AnnotatedType& type) {
  std::vector<Annotation> copied;
  for (const Annotation& annotation : type.annotations) {
    if (role_of(annotation) == AnnotationRole::Copied) merge_annotations(copied, {annotation});
  }
  return copied;
}

std::vector<Annotation> copied_annotations(const Info& rule) {
  return copied_annotations(annotations_of(rule));
}

bool wants_text_pointer(const Info& rule) {
  return has_entries(rule.cpp_types) && normalize_key(rule.cpp_types->front()) == "const char*" &&
         !(has_entries(rule.pointer_types) && rule.pointer_types->front().ends_with("String"));
}

bool has_java_types(const Info& rule) {
  return has_entries(rule.pointer_types) || has_entries(rule.value_types);
}

}  // namespace infobind
