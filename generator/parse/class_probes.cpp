#include "generator/parse/class_probes.h"

#include <fmt/core.h>

#include <array>

#include "generator/model/standard_library.h"
#include "generator/parse/expressions.h"
#include "generator/parse/record_traits.h"
#include "infomap/text.h"

namespace infobind {
namespace {

constexpr std::array<std::pair<bool Abilities::*, std::string_view>, 8> kAbilities{{
    {&Abilities::is_default_constructible, "__is_constructible(@)"},
    {&Abilities::is_copyable, "__is_constructible(@, const @&)"},
    {&Abilities::is_assignable, "__is_assignable(@&, const @&)"},
    {&Abilities::is_destructible, "__is_destructible(@)"},
    {&Abilities::is_trivially_destructible, "__is_trivially_destructible(@)"},
    {&Abilities::has_virtual_destructor, "__has_virtual_destructor(@)"},
    {&Abilities::is_abstract, "__is_abstract(@)"},
    {&Abilities::is_final, "__is_final(@)"},
}};

// Naming one enumerator in a probe is enough for libclang to show its whole enum.
std::vector<std::string> static_names_of(CXCursor instance) {
  std::vector<std::string> names;
  if (!is_template_instance(instance) || has_child(instance, CXCursor_VarDecl)) return names;
  for (const CXCursor& member : children_of(pattern_of(instance))) {
    if (is_hidden(member)) continue;
    if (member.kind == CXCursor_VarDecl) names.push_back(name_of(member));
    if (member.kind != CXCursor_EnumDecl) continue;
    for (const CXCursor& enumerator : children_of(member)) {
      if (enumerator.kind != CXCursor_EnumConstantDecl) continue;
      const bool is_scoped = clang_EnumDecl_isScoped(member) != 0;
      names.push_back((is_scoped ? name_of(member) + "::" : "") + name_of(enumerator));
      break;
    }
  }
  return names;
}

}  // namespace

void ClassProbes::ask(ProbeSheet& sheet) {
  for (auto& [spelling, probe] : probes_) {
    const std::string type = sheet.next_name();
    probe.type = sheet.add_typedef(spelling);
    std::string bits = "sizeof(@) * 0";
    for (size_t i = 0; i < kAbilities.size(); ++i) {
      bits += fmt::format(" | {} << {}", kAbilities.at(i).second, i);
    }
    probe.abilities =
        sheet.add_variable("const int infobind_value = " + replace_all(bits, "@", type));
    probe.mangling = sheet.add_line(fmt::format("void {}({}*);", sheet.next_name(), type));
    probe.statics.clear();
    for (const std::string& name : probe.static_names) {
      probe.statics.push_back(
          sheet.add_variable(fmt::format("const auto& infobind_value = {}::{}", type, name)));
    }
  }
}

void ClassProbes::read(const ProbeSheet& sheet, TypeReader& types, ClassReader& classes,
                       DeclarationReader& declarations, Model& model) const {
  for (const auto& [spelling, probe] : probes_) {
    const auto alias = sheet.answer(probe.type);
    if (!alias) continue;
    const CXType type = clang_getCanonicalType(clang_getTypedefDeclUnderlyingType(*alias));
    if (type.kind != CXType_Record) continue;
    const size_t index = types.add_record(clang_getTypeDeclaration(type));
    Record& record = model.records[index];
    const auto variable = sheet.variable(probe.abilities);
    const auto bits = variable ? value_of(*variable) : std::nullopt;
    if (!bits) {
      record.problem = "it cannot be instantiated: " + sheet.error(probe.abilities);
      record.is_complete = false;
      continue;
    }
    for (size_t i = 0; i < kAbilities.size(); ++i) {
      record.abilities.*kAbilities.at(i).first = (std::get<int64_t>(*bits) >> i & 1) != 0;
    }
    if (holds_uncopyable(type))
      record.abilities.is_copyable = record.abilities.is_assignable = false;
    record.holds_pointers = holds_pointers(type);
    if (const auto function = sheet.answer(probe.mangling)) {
      // The symbol ends with its one parameter: "P" and the class.
      const std::string symbol = take(clang_Cursor_getMangling(*function));
      record.mangled_name = symbol.substr(symbol.find('P') + 1);
    }
    classes.mark_instantiated(index);
    for (const unsigned line : probe.statics) {
      const auto reference = sheet.variable(line);
      if (!reference) continue;
      const CXCursor member = clang_getCursorReferenced(initializer_of(*reference));
      declarations.read_member(
          member.kind == CXCursor_VarDecl ? member : clang_getCursorSemanticParent(member), index);
    }
  }
}

bool ClassProbes::extend(const TypeReader& types, const ClassReader& classes, Model& model) {
  bool has_grown = false;
  left_out_.clear();
  std::set<size_t> named;
  for (const auto& [text, type] : model.named_types) {
    if (core_of(*type).kind == Type::Kind::Record) named.insert(core_of(*type).record);
  }
  for (size_t i = 0; i < model.records.size(); ++i) {
    Record& record = model.records[i];
    if (!record.is_class || record.spelling.empty()) continue;
    if (const auto asked = probes_.find(record.spelling); asked != probes_.end()) {
      // The probe could not even name it, as happens when a template argument is private.
      if (!classes.is_instantiated(i) && record.problem.empty()) record.spelling.clear();
      continue;
    }
    if (is_standard(record) && !is_container(record) && !classes.is_wanted(i)) continue;
    if (!record.is_complete && !record.is_templated) continue;
    const bool is_one_too_many =
        record.is_templated && instances_ >= most_instances_ && !named.contains(i);
    if (is_one_too_many) left_out_.push_back({record.qualified_name, record.location});
    if (rounds_ >= kDeepestInstance || is_one_too_many) {
      record.problem = fmt::format("instances are followed {} deep and up to {}; name it in a rule",
                                   kDeepestInstance, most_instances_);
      record.is_complete = false;
      continue;
    }
    instances_ += record.is_templated ? 1 : 0;
    Probe& probe = probes_[record.spelling];
    if (classes.is_wanted(i) && !is_standard(record)) {
      probe.static_names = static_names_of(types.cursor_of(i));
    }
    has_grown = true;
  }
  ++rounds_;
  return has_grown;
}

void ClassProbes::warn_of_limit(Diagnostics& diagnostics) const {
  if (left_out_.empty()) return;
  diagnostics.warning(
      left_out_.front().location,
      fmt::format("the limit of {} template instances leaves out {} more, such as '{}'; the "
                  "platform's 'instances' raises it",
                  most_instances_, left_out_.size(), left_out_.front().value));
}

}  // namespace infobind
