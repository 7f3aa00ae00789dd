#include "generator/bind/written/written_types.h"

#include <fmt/core.h>

#include "generator/bind/written/declared_functions.h"
#include "generator/model/type_text.h"
#include "infomap/text.h"

namespace infobind {
namespace {

using Form = JavaType::Form;
using Kind = Type::Kind;

// The class that Java finds by this name in `scope`, in the classes above it, or in those around
// it.
std::string nested_class(const std::string& name, const std::string& scope,
                         const ClassTable& classes) {
  for (std::string outer = scope; !outer.empty(); outer = qualifier_of(outer)) {
    for (const std::string& owner : classes.shared().lineage_of(outer)) {
      if (classes.generated(qualify(owner, name)) != nullptr) return qualify(owner, name);
    }
  }
  return "";
}

// An import can bring in any nested class, so one that alone has the name is taken to be meant.
std::string imported_class(const std::string& name, const ClassTable& classes) {
  std::vector<std::string> found;
  for (const auto& [qualified_name, facts] : classes.shared().facts) {
    if (facts.type && qualified_name.ends_with("." + name)) found.push_back(qualified_name);
  }
  return found.size() == 1 ? found.front() : name;
}

// For a primitive or a typed pointer. These are JavaCPP's choices, which its users' casts count on.
TypePtr javacpp_type_for(const std::string& java_name) {
  static const std::map<std::string, std::string> kTypes{{"boolean", "bool"},
                                                         {"byte", "signed char"},
                                                         {"char", "unsigned short"},
                                                         {"long", "long long"},
                                                         {"BooleanPointer", "bool"},
                                                         {"BoolPointer", "bool"},
                                                         {"BytePointer", "signed char"},
                                                         {"CharPointer", "unsigned short"},
                                                         {"ShortPointer", "short"},
                                                         {"IntPointer", "int"},
                                                         {"LongPointer", "long long"},
                                                         {"FloatPointer", "float"},
                                                         {"DoublePointer", "double"},
                                                         {"CLongPointer", "long"},
                                                         {"SizeTPointer", "size_t"},
                                                         {"PointerPointer", "void*"},
                                                         {"Pointer", "void"},
                                                         {"String", "const char"}};
  const auto found = kTypes.find(java_name);
  return read_type_text(found == kTypes.end() ? java_name : found->second);
}

TypePtr number_type(const AnnotatedType& written, const JavaType& java, const ClassTable& classes) {
  if (java.form == Form::Void) {
    Type nothing = *named_type("void");
    nothing.kind = Kind::Void;
    return copy_of(std::move(nothing));
  }
  if (const std::string cast = written.value_of("Cast"); !cast.empty()) {
    return copy_of(without_reference(*read_type_text(cast)));
  }
  return java.enum_class.empty() ? javacpp_type_for(java.name)
                                 : classes.facts_of(java.enum_class).type;
}

TypePtr pointee_of(const JavaType& java, const ClassTable& classes) {
  if (java.name.empty()) return javacpp_type_for("Pointer");
  if (java.form != Form::Pointer || standard_type(java.name)) {
    return javacpp_type_for(simple_name(java.name));
  }
  const TypePtr& known = classes.facts_of(java.name).type;
  return known ? known : named_type(simple_name(java.name));
}

// @Const speaks of what lies at the end of all pointers.
TypePtr with_const_target(const Type& type) {
  return type.kind == Kind::Pointer ? pointer_to(with_const_target(*type.inner)) : with_const(type);
}

bool is_passed_whole(const AnnotatedType& written) {
  return written.has("ByVal") || written.has("ByRef") || written.has("StdMove");
}

// The type of the address that Java has. A @Cast may give that, or the type of what it points to.
TypePtr pointer_type_of(const AnnotatedType& written, const TypePtr& pointee) {
  if (const std::string text = written.value_of("Cast"); !text.empty()) {
    TypePtr cast = read_type_text(text);
    if (cast->kind == Kind::Reference) return pointer_to(cast->inner);
    return is_passed_whole(written) && cast->kind != Kind::Pointer ? pointer_to(cast) : cast;
  }
  const TypePtr pointer = pointer_to(written.has("Const") ? with_const_target(*pointee) : pointee);
  return written.has("ByPtrPtr") || written.has("ByPtrRef") ? pointer_to(pointer) : pointer;
}

// @Cast({"char*", "std::string*"}) gives the elements' type, and then how C++ has the whole. Null
// where that entry is missing.
TypePtr cast_entry(const AnnotatedType& written, size_t index) {
  const Annotation* cast = written.find("Cast");
  const bool is_given =
      cast != nullptr && index < cast->strings.size() && !cast->strings[index].empty();
  return is_given ? read_type_text(cast->strings[index]) : nullptr;
}

std::string unit_of_text(const AnnotatedType& written) {
  if (written.has("StdWString")) return "wchar_t";
  if (written.has("StdU16String")) return "char16_t";
  if (written.has("StdU32String")) return "char32_t";
  const std::string given = written.value_of("StdBasicString");
  return given.empty() ? "char" : given;
}

// Whether Java has the text in UTF-16, and C++ in whole code points.
bool needs_transcoding(const AnnotatedType& written, const JavaType& java, const Target& target) {
  const std::map<std::string, int64_t> widths{{"char", 1},
                                              {"char8_t", 1},
                                              {"char16_t", 2},
                                              {"char32_t", 4},
                                              {"wchar_t", target.wchar_bytes}};
  const auto unit = widths.find(unit_of_text(written));
  const std::optional<int64_t> width = written.has("AsUtf16") ? 2 : element_size(java, target);
  if (unit == widths.end() || !width || unit->second == width) return false;
  if (width == 2 && unit->second == 4) return true;
  throw Unbindable(SkipCode::WrongJavaType,
                   fmt::format("a {} cannot hold a string of {}{}", simple_name(java), unit->first,
                               java.form == Form::String ? " without @AsUtf16" : ""));
}

TypePtr standard_class_for(const AnnotatedType& written, TypePtr element) {
  if (const TypePtr cast = cast_entry(written, 0)) {
    element = cast->kind == Kind::Pointer ? cast->inner : cast;
  }
  for (const char* name : {"StdVector", "SharedPtr", "UniquePtr"}) {
    if (!written.value_of(name).empty()) element = read_type_text(written.value_of(name));
  }

  const Adapter adapter = written_adapter(written);
  if (adapter == Adapter::Elements) return instance_of("std::vector", unqualified(*element));
  if (adapter == Adapter::Text)
    return instance_of("std::basic_string", named_type(unit_of_text(written)));
  return instance_of(adapter == Adapter::Shared ? "std::shared_ptr" : "std::unique_ptr",
                     written.has("Const") ? with_const_target(*element) : element);
}

TypePtr adapted_type(const AnnotatedType& written, WrittenUse use, const JavaType& java,
                     const TypePtr& pointee) {
  Type value = *standard_class_for(written, pointee);
  const TypePtr whole = cast_entry(written, 1);
  if (whole) {
    const Type& named = is_indirect(*whole) ? *whole->inner : *whole;
    value.name = value.spelling = spell(*unqualified(named));
    value.is_const = named.is_const && is_indirect(*whole);
  }

  if (use == WrittenUse::GetterResult) return reference_to(with_const(value));
  if (whole && is_indirect(*whole)) {
    Type holder = *whole;
    holder.inner = copy_of(value);
    return copy_of(holder);
  }
  const bool may_change = use == WrittenUse::Parameter &&
                          !is_smart_pointer(written_adapter(written)) && !written.has("Const") &&
                          java.form != Form::String;
  return may_change ? reference_to(copy_of(value)) : copy_of(value);
}

GivenValue written_value(const AnnotatedType& written, WrittenUse use, const JavaClass& scope,
                         const BindContext& context) {
  const bool is_result = use != WrittenUse::Parameter;
  GivenValue given{written_java_type(written.type, scope, context.classes), nullptr};
  const JavaType& java = given.java;
  if (!is_result) given.java.annotations = copied_annotations(written);
  if (java.form == Form::Void || java.form == Form::Primitive) {
    given.type = number_type(written, java, context.classes);
    return given;
  }

  const TypePtr pointee =
      written.has("AsUtf16") ? read_type_text("const char16_t") : pointee_of(java, context.classes);
  given.adapter = written_adapter(written);
  if (java.name.empty() && (is_result || given.adapter != Adapter::None)) {
    throw Unbindable(
        SkipCode::InvalidJavaText,
        "a Buffer can only be passed as an address; name its kind, such as ByteBuffer");
  }
  if (given.adapter != Adapter::None) {
    given.type = adapted_type(written, use, java, pointee);
    return given;
  }

  // A function pointer serves as a function object too.
  const JavaClass* own = context.classes.generated(java.name);
  if (own != nullptr && own->is<CallbackClass>() && is_passed_whole(written) && !is_result) {
    given.type = pointer_to(pointee);
    return given;
  }

  const bool is_moved = written.has("StdMove");
  const TypePtr pointer = pointer_type_of(written, pointee);
  const TypePtr target = pointer->kind == Kind::Pointer ? pointer->inner : pointer;
  given.is_by_value = is_result && (written.has("ByVal") || is_moved);
  given.is_cell = written.has("ByPtrPtr") || (written.has("ByPtrRef") && !is_result);
  if (given.is_by_value) {
    if (java.form != Form::Pointer || context.model.language == Language::C) {
      throw Unbindable(SkipCode::InvalidJavaText,
                       "a result @ByVal needs a Pointer class, and headers that are valid C++");
    }
    given.type = target;
  } else if (is_moved || written.value_of("ByRef") == "true") {
    given.type = rvalue_reference_to(target);
  } else if (is_passed_whole(written) || (written.has("ByPtrRef") && !is_result)) {
    given.type = reference_to(target);
  } else {
    given.type = pointer;
  }
  if (given.is_cell && !is_result && java.form == Form::String) {
    throw Unbindable(SkipCode::InvalidJavaText, "a String cannot receive a new address");
  }
  return given;
}

}  // namespace

void require_cast_constructor(const JavaType& type, const ClassTable& classes) {
  for (const std::string& name : classes.shared().lineage_of(type.name)) {
    JavaClass* java = classes.generated(name);
    if (java != nullptr && java->written) java->written->is_wrapped = true;
  }
}

Adapter written_adapter(const AnnotatedType& written) {
  return written.has("StdBasicString") ? Adapter::Text : adapter_in(written);
}

JavaType written_java_type(const std::string& name, const JavaClass& scope,
                           const ClassTable& classes) {
  if (name == "void") return {};
  if (const auto standard = standard_type(name)) return *standard;
  // A buffer of no primitive stands for a void*.
  if (name == "java.nio.Buffer" || (name == "Buffer" && !classes.find(name)))
    return {Form::Buffer, ""};
  if (name.ends_with("[]") || simple_name(name) == "Object")
    throw Unbindable(SkipCode::InvalidJavaText, "the type '" + name + "' cannot cross");
  std::string found = nested_class(name, scope.qualified_name, classes);
  if (found.empty()) found = classes.find(name).value_or("");
  if (found.empty()) found = imported_class(name, classes);
  const std::string& primitive = classes.facts_of(found).enum_primitive;
  return primitive.empty() ? pointer_type(found) : JavaType{Form::Primitive, primitive, {}, found};
}

WrittenValue plan_written(const AnnotatedType& written, WrittenUse use, const JavaClass& scope,
                          const Type* declared, const WrittenTools& tools) {
  const BindContext& context = tools.context;
  GivenValue given = written_value(written, use, scope, context);
  const bool is_utf16 = written.has("AsUtf16");
  if (is_utf16 && given.java.form != Form::String)
    throw Unbindable(SkipCode::InvalidJavaText, "@AsUtf16 is for a String");
  if (declared != nullptr && given.adapter == Adapter::None && !given.is_cell && !is_utf16 &&
      element_size(given.java) == 1 && is_byte_string(*declared, context.model)) {
    given = {given.java, copy_of(*declared), Adapter::Text};
    declared = nullptr;
  }
  const bool is_transcoded = given.adapter == Adapter::Text &&
                             needs_transcoding(written, given.java, *context.model.target);
  if (declared != nullptr && can_stand_for(written, given, *declared, context))
    given.type = copy_of(*declared);
  if (use != WrittenUse::Parameter && given.java.form == Form::Pointer)
    require_cast_constructor(given.java, context.classes);

  Crossing crossing = tools.crossings.plan_given(
      given, use == WrittenUse::Parameter ? Site::Use::Parameter : Site::Use::ToJava);
  crossing.forms.front().is_utf16 = is_utf16;
  if (is_transcoded) {
    auto& adapted = std::get<Adapted>(crossing.native.passing);
    adapted.is_utf16 = true;
    adapted.element = named_type("char16_t");
  }
  return {std::move(crossing), given.type};
}

}  // namespace infobind
