#include "generator/emit/java_written.h"

#include "generator/emit/java_text.h"
#include "generator/emit/source_text.h"
#include "generator/plan/java_types.h"
#include "infomap/text.h"

namespace infobind {

std::string written_class_opening(const JavaClass& java, const std::string& binding,
                                  JavaImports& imports) {
  std::map<std::string, std::string> values{{"name", simple_name(java.qualified_name)},
                                            {"key", java_string(java.key)},
                                            {"binding", binding}};
  if (java.is<CallbackClass>()) {
    values["CallbackType"] = imports.internal("CallbackType");
  } else if (layout_of(java) != nullptr) {
    values["Layout"] = imports.internal("Layout");
  } else {
    values["only_links"] = flag(!natives_of(java).empty());
  }
  return std::string(trim(render("written_opening", values)));
}

std::string written_class_closing(const JavaClass& java, JavaImports& imports) {
  const WrittenForm& form = *java.written;
  const bool is_callback = java.is<CallbackClass>();
  // A rule's callback has both constructors of a generated one.
  const bool is_like_generated = is_callback && form.file.empty();
  const bool adds_cast = !form.has_cast_constructor && (form.is_wrapped || is_like_generated);
  std::map<std::string, std::string> values{
      {"name", simple_name(java.qualified_name)},
      {"has_size", flag(layout_of(java) != nullptr)},
      {"makes_callback", flag(is_like_generated ? !form.has_plain_constructor
                                                : is_callback && !form.has_constructor)},
      {"keeps_default", flag(adds_cast && !is_callback && !form.has_constructor)}};
  if (adds_cast) values["Pointer"] = imports.refer(kPointerClass);
  if (java.is<EnumClass>()) {
    values["primitive"] = java.as<EnumClass>().primitive;
    values["Enums"] = imports.internal("Enums");
  }
  return std::string(trim(render("written_closing", values)));
}

std::string on_one_line(const std::string& java) {
  std::string line;
  for (const std::string& part : split(java, '\n')) {
    if (!trim(part).empty()) line.append(trim(part)).append(" ");
  }
  return line;
}

}  // namespace infobind
