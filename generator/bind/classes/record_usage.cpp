#include "generator/bind/classes/record_usage.h"

#include "generator/model/standard_library.h"

namespace infobind {
namespace {

using Kind = Type::Kind;

class Usage {
 public:
  explicit Usage(const Model& model) : needed(model.records.size(), false), model_(model) {}

  void visit(const Type& type, bool is_by_value = true) {
    const Type& core = element_of(type);
    if (const Type* function = pointed_function(core)) {
      visit(*function->inner);
      for (const Parameter& parameter : function->parameters) {
        visit(*parameter.type, core_of(*parameter.type).kind != Kind::Array);
      }
    } else if (core.kind == Kind::Pointer || core.kind == Kind::Reference) {
      visit(*core.inner, core.is_rvalue);
    } else if (core.kind == Kind::Record) {
      const Record& record = model_.records[core.record];
      if (is_by_value || (record.is_templated && (record.has_members || is_standard(record)))) {
        visit_record(core.record);
      }
    }
  }

  void visit_record(size_t index) {
    if (needed[index]) return;
    needed[index] = true;
    const Record& record = model_.records[index];
    for (const TypePtr& argument : record.arguments) {
      if (argument != nullptr && is_standard(record)) visit(*argument);
    }
    for (const Field& field : record.fields) visit(*field.type);
    if (is_standard(record)) return;
    for (const Base& base : record.bases) {
      if (base.access == Visibility::Public) visit_record(base.record);
    }
    for (const Function& method : record.methods) {
      if (!method.is_deleted && (method.access != Visibility::Private || method.is_pure)) {
        visit(*method.type);
      }
    }
  }

  std::vector<bool> needed;

 private:
  const Model& model_;
};

}  // namespace

std::vector<bool> records_needing_classes(const Model& model, const Rules& rules) {
  Usage usage(model);
  for_each_declaration(model, [&](const Declaration& declaration, const Type* type) {
    if (type != nullptr && rules.is_ours(declaration)) usage.visit(*type);
  });
  for (const Typedef& alias : model.typedefs) {
    if (rules.is_ours(alias)) usage.visit(*alias.type);
  }
  for (size_t i = 0; i < model.records.size(); ++i) {
    if (rules.is_ours(model.records[i]) && !is_standard(model.records[i])) usage.visit_record(i);
  }
  for (const auto& [text, type] : model.named_types) {
    const Type& core = core_of(*type);
    const bool has_members = core.kind == Kind::Record && model.records[core.record].has_members;
    if (text.ends_with('>') || (has_members && model.records[core.record].is_class))
      usage.visit(*type);
  }
  return std::move(usage.needed);
}

}  // namespace infobind
