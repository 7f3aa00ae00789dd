#include "generator/bind/values/class_forms.h"

#include <utility>

#include "infomap/text.h"

namespace infobind {

void narrow_result(const Type& type, const BindContext& context, Crossing& crossing) {
  const Type& value = is_indirect(core_of(type)) ? *core_of(type).inner : type;
  JavaValue& form = crossing.forms.front();
  if (core_of(value).kind != Type::Kind::Record || form.type.form != JavaType::Form::Pointer ||
      standard_type(form.type.name)) {
    return;
  }
  const ClassTable& classes = context.classes;
  std::string name = form.type.name;
  for (const Type* layer = &value; layer->kind == Type::Kind::Typedef; layer = layer->inner.get()) {
    const auto alias = classes.find_by_type(second_alias_key(layer->name));
    if (!alias || !contains(classes.shared().lineage_of(*alias), name)) continue;
    name = *alias;
    break;
  }
  const bool is_instance = context.model.records[core_of(value).record].is_templated;
  while (is_instance && classes.facts_of(name).aliases.size() == 1)
    name = classes.facts_of(name).aliases.front();
  form.wider_class = std::exchange(form.type.name, name);
}

void add_class_forms(const Type& type, const Site& site, const BindContext& context,
                     Crossing& crossing) {
  const Type& core = core_of(type);
  const Type& target = is_indirect(core) ? core_of(*core.inner) : core;
  if (!context.model.uses_cpp || target.kind != Type::Kind::Record) return;
  const std::string& own_class = context.records.at(target.record).qualified_name;
  const bool is_input = takes_temporary(type) && site.use == Site::Use::Parameter;
  for (JavaValue& form : crossing.forms) {
    if (form.type.form == JavaType::Form::Pointer && !standard_type(form.type.name)) {
      form.cast_to = own_class;
      form.takes_temporary = is_input && form.type.name == own_class;
    }
  }

  const std::string& callable = context.classes.facts_of(own_class).callable;
  if (!callable.empty() && is_input) {
    crossing.forms.push_back({pointer_type(callable), transfer::Lambda{own_class}});
  }
}

}  // namespace infobind
