#include "generator/bind/values/class_forms.h"

namespace infobind {

void add_class_forms(const Type& type, const Site& site, const BindContext& context,
                     Crossing& crossing) {
  const Type& core = core_of(type);
  const Type& target = is_indirect(core) ? core_of(*core.inner) : core;
  if (!context.model.uses_cpp || target.kind != Type::Kind::Record) return;
  const std::string& own_class = context.records.at(target.record).qualified_name;
  for (JavaValue& form : crossing.forms) {
    if (form.type.form == JavaType::Form::Pointer && !standard_type(form.type.name)) {
      form.cast_to = own_class;
    }
  }

  const std::string& callable = context.classes.facts_of(own_class).callable;
  const bool is_input =
      core.kind == Type::Kind::Record ||
      (core.kind == Type::Kind::Reference && (core.is_rvalue || is_const(*core.inner)));
  if (!callable.empty() && is_input && site.use == Site::Use::Parameter) {
    crossing.forms.push_back({pointer_type(callable), transfer::Lambda{own_class}});
  }
}

}  // namespace infobind
