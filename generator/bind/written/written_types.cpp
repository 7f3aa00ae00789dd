#include "generator/bind/written/written_types.h"

#include "generator/model/type_text.h"
#include "infomap/text.h"

namespace infobind {
namespace {

using Form = JavaType::Form;
using Kind = Type::Kind;

JavaType java_type(const std::string& name, const std::string& scope, const ClassTable& classes) {
  if (name == "void") return {};
  if (const auto standard = standard_type(name)) return *standard;
  // A buffer of no primitive stands for a void*.
  if (name == "java.nio.Buffer" || (name == "Buffer" && !classes.find(name)))
    return {Form::Buffer, ""};
  if (name.ends_with("[]"))
    throw Unbindable(SkipCode::InvalidJavaText, "an array of '" + name + "' cannot cross");
  std::string found = classes.find(name).value_or(name);
  for (std::string outer = scope; !outer.empty(); outer = qualifier_of(outer)) {
    if (classes.generated(qualify(outer, name)) == nullptr) continue;
    found = qualify(outer, name);
    break;
  }
  const std::string& primitive = classes.facts_of(found).enum_primitive;
  return primitive.empty() ? pointer_type(found) : JavaType{Form::Primitive, primitive, {}, found};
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

TypePtr standard_class_for(const AnnotatedType& written, TypePtr element) {
  if (const TypePtr cast = cast_entry(written, 0)) {
    element = cast->kind == Kind::Pointer ? cast->inner : cast;
  }
  for (const char* name : {"StdVector", "SharedPtr", "UniquePtr"}) {
    if (!written.value_of(name).empty()) element = read_type_text(written.value_of(name));
  }

  const Adapter adapter = adapter_in(written);
  if (adapter == Adapter::Elements) return instance_of("std::vector", unqualified(*element));
  if (adapter == Adapter::Text) {
    const char* unit = written.has("StdWString")     ? "wchar_t"
                       : written.has("StdU16String") ? "char16_t"
                       : written.has("StdU32String") ? "char32_t"
                                                     : "char";
    return instance_of("std::basic_string", named_type(unit));
  }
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
  const bool may_change = use == WrittenUse::Parameter && !is_smart_pointer(adapter_in(written)) &&
                          !written.has("Const") && java.form != Form::String;
  return may_change ? reference_to(copy_of(value)) : copy_of(value);
}

GivenValue written_value(const AnnotatedType& written, WrittenUse use, const std::string& scope,
                         const BindContext& context) {
  const bool is_result = use != WrittenUse::Parameter;
  GivenValue given{java_type(written.type, scope, context.classes), nullptr};
  const JavaType& java = given.java;
  if (!is_result) given.java.annotations = copied_annotations(written);
  if (java.form == Form::Void || java.form == Form::Primitive) {
    given.type = number_type(written, java, context.classes);
    return given;
  }

  const TypePtr pointee = pointee_of(java, context.classes);
  given.adapter = adapter_in(written);
  if (java.name.empty() && (is_result || given.adapter != Adapter::None)) {
    throw Unbindable(
        SkipCode::InvalidJavaText,
        "a Buffer can only be passed as an address; name its kind, such as ByteBuffer");
  }
  if (given.adapter != Adapter::None) {
    given.type = adapted_type(written, use, java, pointee);
    return given;
  }

  const Annotation* reference = written.find("ByRef");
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
  } else if (is_moved || (reference != nullptr && reference->text.ends_with("(true)"))) {
    given.type = rvalue_reference_to(target);
  } else if (is_passed_whole(written) || (written.has("ByPtrRef") && !is_result)) {
    given.type = reference_to(target);
  } else {
    given.type = pointer;
  }
  if (given.is_cell && !is_result && java.form != Form::Pointer) {
    throw Unbindable(SkipCode::InvalidJavaText, "only a Pointer can receive a new address");
  }
  return given;
}

}  // namespace

Crossing plan_written(const AnnotatedType& written, WrittenUse use, const JavaClass& scope,
                      const BindContext& context, CrossingPlanner& crossings) {
  return crossings.plan_given(
      written_value(written, use, scope.qualified_name, context),
      use == WrittenUse::Parameter ? Site::Use::Parameter : Site::Use::ToJava);
}

}  // namespace infobind
