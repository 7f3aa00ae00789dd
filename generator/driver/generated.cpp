#include "generator/driver/generated.h"

#include "generator/driver/stored.h"

namespace infobind {

INFOBIND_STORED(Annotation, name, text, strings, arguments)
INFOBIND_STORED(JavaType, form, name, annotations, enum_class, is_varargs)
INFOBIND_STORED(Meaning, name, parameters)
INFOBIND_STORED(TakenMethod, location, meaning, result, is_static, is_protected, parameters)
INFOBIND_STORED(ClassFacts, base, type, cpp_scope, mangled_name, enum_primitive, knows_size,
                is_virtualized, callable, methods, written_methods, implicit_sources, aliases,
                implementers)
INFOBIND_STORED(SharedClasses, by_name, by_type, facts)
INFOBIND_STORED(Surroundings, classes, headers, harmful_conditions)
INFOBIND_STORED(Verdict, error, uses)

// Only a parent's exports are read, and the sources are files as they are.
template <typename Archive>
void serialize(Archive& archive, Generated& generated) {
  auto& [name, library, language, summary, diagnostics, exports, headers, origins, sources] =
      generated;
  archive(name, library, language, summary, diagnostics, headers, origins);
}

namespace {

const std::string kFacts = "facts";
const std::string kExports = "exports";

}  // namespace

std::optional<Generated> load_generated(const BuildCache& cache, const std::string& key,
                                        bool with_exports) {
  std::optional<Files> files = cache.load(key);
  if (!files) return {};
  Generated generated;
  read_bytes(std::move(files->extract(kFacts).mapped()), generated);
  if (!are_unchanged(generated.headers)) return {};
  std::string exports = std::move(files->extract(kExports).mapped());
  if (with_exports) read_bytes(std::move(exports), generated.exports);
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
  Verdicts verdicts;
  if (std::optional<Files> files = cache.load(key))
    read_bytes(std::move(files->at(kFacts)), verdicts);
  return verdicts;
}

void store_verdicts(const BuildCache& cache, const std::string& key, const Verdicts& verdicts) {
  if (cache.is_on()) cache.store(key, {{kFacts, bytes_of(verdicts)}});
}

}  // namespace infobind
