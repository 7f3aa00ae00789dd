#include "generator/model/standard_library.h"

#include <algorithm>

namespace infobind {

Standard standard_template(const std::string& template_name) {
  using enum Standard;
  static const std::map<std::string, Standard> kTemplates{{"std::basic_string", Text},
                                                          {"std::basic_string_view", Text},
                                                          {"std::shared_ptr", SharedPointer},
                                                          {"std::unique_ptr", UniquePointer},
                                                          {"std::vector", Vector},
                                                          {"std::deque", Deque},
                                                          {"std::array", Array},
                                                          {"std::list", List},
                                                          {"std::set", Set},
                                                          {"std::unordered_set", Set},
                                                          {"std::map", Map},
                                                          {"std::unordered_map", Map},
                                                          {"std::pair", Pair},
                                                          {"std::tuple", Tuple},
                                                          {"std::optional", Optional},
                                                          {"std::variant", Variant},
                                                          {"std::function", Function}};
  const auto found = kTemplates.find(template_name);
  return found == kTemplates.end() ? None : found->second;
}

const Record* smart_pointer_base(const Record& record, const Model& model) {
  for (const Base& base : record.bases) {
    if (base.access != Visibility::Public) continue;
    const Record& above = model.records[base.record];
    const Standard kind = standard_template(above.template_name);
    if (kind == Standard::SharedPointer || kind == Standard::UniquePointer) return &above;
    if (const Record* found = smart_pointer_base(above, model)) return found;
  }
  return nullptr;
}

size_t content_arguments(const std::string& template_name, size_t count) {
  switch (standard_template(template_name)) {
    case Standard::None:
    case Standard::Tuple:
    case Standard::Variant:
      return count;
    case Standard::Array:
    case Standard::Map:
    case Standard::Pair:
      return std::min<size_t>(count, 2);
    default:
      return std::min<size_t>(count, 1);
  }
}

}  // namespace infobind
