#include "generator/bind/written/written_crossing.h"

#include "generator/plan/java_types.h"
#include "infomap/text.h"

namespace infobind {
namespace {

using Form = JavaType::Form;
using Passing = NativeValue::Passing;
using Transfer = JavaValue::Transfer;

// JavaCPP's own choices, which its users' casts count on.
std::string cpp_number(const std::string& name) {
  static const std::map<std::string, std::string> kTypes{
      {"boolean", "bool"},   {"bool", "bool"},  {"byte", "signed char"}, {"char", "unsigned short"},
      {"long", "long long"}, {"cLong", "long"}, {"sizeT", "size_t"},     {"pointer", "void*"}};
  const auto found = kTypes.find(name);
  return found == kTypes.end() ? name : found->second;
}

std::string without_last(std::string type, char suffix) {
  type = trim(type);
  if (type.ends_with(suffix)) type.pop_back();
  return std::string(trim(type));
}

}  // namespace

JavaType WrittenCrossings::java_type(const std::string& name, const std::string& scope) const {
  if (name == "void") return {};
  if (const auto standard = standard_type(name)) return *standard;
  if (name.ends_with("[]")) throw Unbindable("an array of '" + name + "' cannot cross");
  std::string found = classes_.find(name).value_or(name);
  for (std::string outer = scope; !outer.empty(); outer = qualifier_of(outer)) {
    if (classes_.generated(qualify(outer, name)) == nullptr) continue;
    found = qualify(outer, name);
    break;
  }
  const std::string& primitive = classes_.classes().facts_of(found).enum_primitive;
  return primitive.empty() ? pointer_type(found) : JavaType{Form::Primitive, primitive, {}, found};
}

std::string WrittenCrossings::pointer_to(const JavaType& java) const {
  if (java.form == Form::String) return "const char*";
  if (java.form != Form::Pointer) return cpp_number(java.name) + "*";
  if (java.name == kPointerClass) return "void*";
  std::string name = simple_name(java.name);
  if (standard_type(java.name)) {
    name.resize(name.size() - std::string_view("Pointer").size());
    name[0] = static_cast<char>(std::tolower(static_cast<unsigned char>(name[0])));
    return cpp_number(name) + "*";
  }
  const std::string& known = classes_.classes().facts_of(java.name).cpp_type;
  return known.empty() ? name + "*" : known;
}

Crossing WrittenCrossings::plan(const AnnotatedType& written, bool is_result,
                                const std::string& scope) {
  JavaType java = java_type(written.type, scope);
  if (!is_result) java.annotations = copied_annotations(written);
  if (java.form == Form::Void) return void_crossing();
  const std::string cast = written.value_of("Cast");
  if (java.form == Form::Primitive) {
    const std::string own = java.enum_class.empty()
                                ? cpp_number(java.name)
                                : classes_.classes().facts_of(java.enum_class).cpp_type;
    Crossing crossing = number_crossing(java.name, cast.empty() ? own : without_last(cast, '&'));
    crossing.forms = {{java}};
    return crossing;
  }
  if (adapter_in(written) != Adapter::None) return adapted(written, java, is_result);

  const bool is_cell = written.has("ByPtrPtr") || written.has("ByPtrRef");
  std::string pointer = pointer_to(java);
  if (written.has("Const") && !pointer.starts_with("const ")) pointer = "const " + pointer;
  if (is_cell) pointer += "*";
  if (!cast.empty()) pointer = cast.ends_with('&') ? without_last(cast, '&') + "*" : cast;
  const bool is_value = written.has("ByVal") || written.has("ByRef") || written.has("StdMove");
  if (is_value && !cast.empty() && !pointer.ends_with('*')) pointer += "*";
  const std::string target = without_last(pointer, '*');
  if (is_result && (written.has("ByVal") || written.has("StdMove"))) return by_value(target, java);

  JavaValue value{java, is_cell && !is_result ? Transfer::Cell : Transfer::Address};
  value.is_writable = !pointer.starts_with("const ");
  value.is_required = is_value;
  value.is_text = element_size(java) == 1;
  if (classes_.classes().facts_of(java.name).knows_size && !is_cell) value.cast_to = java.name;
  NativeValue native{Carrier::Address, Passing::Direct, pointer};
  const Annotation* reference = written.find("ByRef");
  if (is_result && written.has("ByPtrPtr")) {
    native = {Carrier::Address, Passing::Adapted, pointer, "*(@)"};
  } else if (written.has("StdMove") ||
             (reference != nullptr && reference->text.ends_with("(true)"))) {
    value.transfer = Transfer::Moved;
    native = {Carrier::Address, Passing::Adapted, target, "infobind::moved(*(" + pointer + ")@)"};
  } else if (is_value || (written.has("ByPtrRef") && !is_result)) {
    native = {Carrier::Address, Passing::Referent, target};
  }
  if (value.transfer == Transfer::Cell && java.form != Form::Pointer) {
    throw Unbindable("only a Pointer can receive a new address");
  }
  return {native, {value}, {}, {}};
}

Crossing WrittenCrossings::by_value(const std::string& target, const JavaType& java) {
  if (java.form != Form::Pointer || language_ == Language::C) {
    throw Unbindable("a result @ByVal needs a Pointer class, and headers that are valid C++");
  }
  const std::string type = target.starts_with("const ") ? target.substr(6) : target;
  return owned_crossing(java, type, helpers_);
}

// @Cast({"char*", "std::string*"}) gives the elements' type, and then how C++ has the whole.
Crossing WrittenCrossings::adapted(const AnnotatedType& written, const JavaType& java,
                                   bool is_result) {
  const Annotation* cast = written.find("Cast");
  const std::vector<std::string> casts =
      cast != nullptr ? cast->strings : std::vector<std::string>{};
  Adapted adapted{adapter_in(written), Holding::Value, "", ""};
  std::string element =
      without_last(casts.empty() || casts[0].empty() ? pointer_to(java) : casts[0], '*');
  for (const char* name : {"StdVector", "SharedPtr", "UniquePtr"}) {
    if (!written.value_of(name).empty()) element = written.value_of(name);
  }
  if (is_smart_pointer(adapted.adapter)) {
    const char* smart =
        adapted.adapter == Adapter::Shared ? "std::shared_ptr<" : "std::unique_ptr<";
    adapted.cpp_type = smart + std::string(written.has("Const") ? "const " : "") + element + ">";
  } else if (adapted.adapter == Adapter::Text) {
    element = written.has("StdWString")     ? "wchar_t"
              : written.has("StdU16String") ? "char16_t"
              : written.has("StdU32String") ? "char32_t"
                                            : "char";
    adapted.cpp_type = "std::basic_string<" + element + ">";
  } else {
    if (element.starts_with("const ")) element.erase(0, 6);
    adapted.cpp_type = "std::vector<" + element + ">";
    adapted.holds_objects = !element_size(java);
  }
  adapted.element_type = element;
  const bool may_change = !is_result && !is_smart_pointer(adapted.adapter) &&
                          !written.has("Const") && java.form != Form::String;
  if (may_change) adapted.holding = Holding::Reference;
  if (casts.size() > 1 && !casts[1].empty()) {
    const std::string& whole = casts[1];
    const bool is_constant = whole.starts_with("const ");
    adapted.cpp_type =
        without_last(without_last(without_last(whole, '*'), '&'), '&').substr(is_constant ? 6 : 0);
    if (whole.ends_with('*'))
      adapted.holding = is_constant ? Holding::ConstPointer : Holding::Pointer;
    if (whole.ends_with('&'))
      adapted.holding = is_constant ? Holding::ConstReference : Holding::Reference;
    if (whole.ends_with("&&")) adapted.holding = Holding::Value;
  }
  if (is_result && written.has("MemberGetter")) adapted.holding = Holding::ConstReference;
  JavaValue value = adapted_form(adapted, java, is_result);
  if (!is_result && is_smart_pointer(adapted.adapter)) {
    if (classes_.classes().facts_of(java.name).knows_size) value.cast_to = java.name;
    if (adapted.adapter == Adapter::Shared) value.helper = helpers_.sharer(adapted.cpp_type);
  }
  return {is_result ? adapted_result(adapted) : adapted_parameter(adapted, false), {value}, {}, {}};
}

}  // namespace infobind
