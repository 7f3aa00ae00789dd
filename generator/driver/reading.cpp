#include "generator/driver/reading.h"

#include "generator/driver/stored.h"

namespace infobind {

INFOBIND_STORED(Spot, count, is_inline, is_on_heap, has_const, has_growing_const)
INFOBIND_STORED(Reach, selves, parts, pointees, distant, is_opaque)
INFOBIND_STORED(Header, path, identity, names, is_bound, is_inherited)
INFOBIND_STORED(Declaration, name, qualified_name, location, header, order, comment, is_deprecated,
                generating_macro, attribute_macros, macro_words, glue_sees, parent)
INFOBIND_STORED(Base, record, access, is_virtual, is_at_start)
INFOBIND_STORED(Abilities, is_default_constructible, is_copyable, is_assignable, is_destructible,
                is_trivially_destructible, has_virtual_destructor, is_abstract, is_final)
INFOBIND_STORED(VirtualSymbols, vtable, type_info, methods)
INFOBIND_STORED(ConversionTemplate, other, is_constructor, is_explicit, passes_arguments_on)
INFOBIND_STORED(HeaderEdits, conditions, definitions)
INFOBIND_STORED(ParseResult, model, used_edits)
INFOBIND_STORED(Reading, parsed, headers, dropped, problems, macro_signatures)

template <typename Archive>
void serialize(Archive& archive, Function& it) {
  store_parts<Function>(archive, static_cast<Declaration&>(it), it.role, it.type, it.symbol,
                        it.uses, it.needs_instantiation, it.is_macro, it.access, it.is_const,
                        it.ref_qualifier, it.is_virtual, it.is_pure, it.is_final, it.is_deleted,
                        it.is_explicit, it.limits_exceptions, it.copies, it.is_lifetime_bound,
                        it.template_arguments, it.instance_key, it.friend_of, it.is_hidden_friend);
}

template <typename Archive>
void serialize(Archive& archive, Variable& it) {
  store_parts<Variable>(archive, static_cast<Declaration&>(it), it.type, it.symbol, it.uses,
                        it.value);
}

template <typename Archive>
void serialize(Archive& archive, Field& it) {
  store_parts<Field>(archive, static_cast<Declaration&>(it), it.type, it.bit_offset, it.bit_width,
                     it.may_overlap);
}

template <typename Archive>
void serialize(Archive& archive, Record& it) {
  store_parts<Record>(archive, static_cast<Declaration&>(it), it.spelling, it.defining_typedef,
                      it.end_order, it.is_union, it.is_complete, it.is_plain, it.needs_construction,
                      it.size, it.alignment, it.fields, it.exposed_fields, it.mangled_name,
                      it.is_class, it.holds_pointers, it.reach, it.allocates_itself, it.abilities,
                      it.has_members, it.bases, it.methods, it.declares_constructor,
                      it.conversion_templates, it.virtual_symbols, it.is_templated,
                      it.template_name, it.arguments, it.argument_texts, it.problem);
}

template <typename Archive>
void serialize(Archive& archive, Enumerator& it) {
  store_parts<Enumerator>(archive, static_cast<Declaration&>(it), it.value);
}

template <typename Archive>
void serialize(Archive& archive, Enum& it) {
  store_parts<Enum>(archive, static_cast<Declaration&>(it), it.integer, it.is_scoped,
                    it.enumerators, it.names);
}

template <typename Archive>
void serialize(Archive& archive, Typedef& it) {
  store_parts<Typedef>(archive, static_cast<Declaration&>(it), it.type, it.names_tag);
}

template <typename Archive>
void serialize(Archive& archive, Macro& it) {
  store_parts<Macro>(archive, static_cast<Declaration&>(it), it.is_function_like, it.parameters,
                     it.is_empty, it.body, it.designators, it.type, it.value, it.is_constant,
                     it.has_effect, it.aliased_function, it.uses, it.as_function);
}

template <typename Archive>
void serialize(Archive& archive, Unsupported& it) {
  store_parts<Unsupported>(archive, static_cast<Declaration&>(it), it.kind, it.template_parameters,
                           it.error);
}

// The target is the request's.
template <typename Archive>
void serialize(Archive& archive, Model& model) {
  auto& [target, language, uses_cpp, has_state_in_headers, includes, headers, records, typedefs,
         functions, variables, enums, macros, unsupported, printable_templates, macro_names,
         named_types] = model;
  archive(language, uses_cpp, has_state_in_headers, includes, headers, records, typedefs, functions,
          variables, enums, macros, unsupported, printable_templates, macro_names, named_types);
}

namespace {

const std::string kReading = "reading";

}  // namespace

std::string key_of_request(const ParseRequest& request) {
  const auto& [target, headers, reached_headers, flags, cpp_standard, c_standard, follow,
               most_instances, inherited_headers, edits, type_texts, function_instances,
               macro_signature] = request;
  return content_hash(bytes_of(std::string(target->name), headers, reached_headers, flags,
                               cpp_standard, c_standard, follow, most_instances, inherited_headers,
                               edits, type_texts, function_instances));
}

std::optional<Reading> load_reading(const BuildCache& cache, const std::string& key,
                                    const ParseRequest& request) {
  std::optional<Files> files = cache.load(key);
  if (!files) return {};
  Reading reading;
  read_bytes(std::move(files->at(kReading)), reading);
  if (reading.parsed) reading.parsed->model.target = request.target;
  // Asking marks a rule as used, so only the macros of these very headers may be asked about.
  if (!are_unchanged(reading.headers)) return {};
  for (const auto& [macro, types] : reading.macro_signatures) {
    if (!std::ranges::equal(request.macro_signature(macro), types, {}, &Setting::value)) return {};
  }
  return reading;
}

void store_reading(const BuildCache& cache, const std::string& key, const Reading& reading) {
  if (cache.is_on()) cache.store(key, {{kReading, bytes_of(reading)}});
}

}  // namespace infobind
