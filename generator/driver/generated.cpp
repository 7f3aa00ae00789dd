#include "generator/driver/generated.h"

#include <nlohmann/json.hpp>

namespace nlohmann {

template <typename Value>
struct adl_serializer<std::optional<Value>> {
  static void to_json(json& to, const std::optional<Value>& value) {
    if (value) to = *value;
  }
  static void from_json(const json& from, std::optional<Value>& value) {
    if (!from.is_null()) value = from.get<Value>();
  }
};

// The type in a class's facts is known by its spelling alone.
template <>
struct adl_serializer<infobind::TypePtr> {
  static void to_json(json& to, const infobind::TypePtr& type) {
    if (type) to = infobind::spell(*type);
  }
  static void from_json(const json& from, infobind::TypePtr& type) {
    if (!from.is_null()) type = infobind::named_type(from.get<std::string>());
  }
};

}  // namespace nlohmann

namespace infobind {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Location, file, line, column)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Diagnostic, severity, location, message)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Annotation, name, text, strings)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(JavaType, form, name, annotations, enum_class, is_varargs)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Meaning, name, parameters)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TakenMethod, location, meaning, result, is_static, is_protected,
                                   parameters)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ClassFacts, base, type, mangled_name, enum_primitive, knows_size,
                                   is_virtualized, callable, methods, written_methods,
                                   implicit_sources, aliases, implementers)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SharedClasses, by_name, by_type, facts)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Surroundings, classes, headers, harmful_conditions)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Generated, name, library, language, summary, diagnostics,
                                   headers, origins)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Symbol, name, plain_name)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Verdict, error, uses)

namespace {

const std::string kFacts = "facts";
const std::string kExports = "exports";

// Unlike JSON's text, CBOR takes the bytes of any comment or path.
template <typename Value>
std::string bytes_of(const Value& value) {
  std::string bytes;
  nlohmann::json::to_cbor(nlohmann::json(value), bytes);
  return bytes;
}

}  // namespace

std::optional<Generated> load_generated(const BuildCache& cache, const std::string& key,
                                        bool with_exports) {
  std::optional<Files> files = cache.load(key);
  if (!files) return {};
  auto generated = nlohmann::json::from_cbor(files->extract(kFacts).mapped()).get<Generated>();
  if (!are_unchanged(generated.headers)) return {};
  const auto exports = files->extract(kExports);
  if (with_exports)
    generated.exports = nlohmann::json::from_cbor(exports.mapped()).get<Surroundings>();
  generated.sources = std::move(*files);
  return generated;
}

void store_generated(const BuildCache& cache, const std::string& key, const Generated& generated) {
  if (!cache.is_on()) return;
  Files files = generated.sources;
  files[kFacts] = bytes_of(generated);
  files[kExports] = bytes_of(generated.exports);
  cache.store(key, files);
}

Verdicts load_verdicts(const BuildCache& cache, const std::string& key) {
  const std::optional<Files> files = cache.load(key);
  return files ? nlohmann::json::from_cbor(files->at(kFacts)).get<Verdicts>() : Verdicts{};
}

void store_verdicts(const BuildCache& cache, const std::string& key, const Verdicts& verdicts) {
  if (cache.is_on()) cache.store(key, {{kFacts, bytes_of(verdicts)}});
}

}  // namespace infobind
