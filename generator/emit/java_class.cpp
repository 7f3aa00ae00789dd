#include "generator/emit/java_class.h"

#include <fmt/core.h>

#include "generator/emit/java_accessor.h"
#include "generator/emit/java_casts.h"
#include "generator/emit/java_container.h"
#include "generator/emit/java_conversions.h"
#include "generator/emit/java_method.h"
#include "generator/emit/java_natives.h"
#include "generator/emit/java_text.h"
#include "generator/emit/java_upcall.h"
#include "generator/emit/java_values.h"
#include "generator/emit/java_written.h"
#include "generator/emit/native_abi.h"
#include "generator/emit/source_text.h"
#include "generator/plan/variants.h"
#include "infomap/text.h"

namespace infobind {
namespace {

using Form = JavaType::Form;
using Nesting = std::map<std::string, std::vector<const JavaClass*>>;

// Pointer's chaining methods and PointerPointer are generic, and a header may deprecate its own
// types.
constexpr std::string_view kSuppressedWarnings =
    R"({"deprecation", "overloads", "rawtypes", "this-escape", "unchecked"})";

// With an empty line between members, except between those of one line.
std::string spaced_out(const std::vector<std::string>& members) {
  std::string text;
  bool after_short_line = false;
  for (const std::string& member : members) {
    const bool is_short = !contains(member, '\n');
    if (!text.empty()) text += is_short && after_short_line ? "\n" : "\n\n";
    text += member;
    after_short_line = is_short;
  }
  return text;
}

std::string written_import_lines(const WrittenImports& imports) {
  std::set<std::string> statements = imports.statements;
  for (const std::string& package : imports.packages)
    statements.insert("import " + package + ".*;");
  return join({statements.begin(), statements.end()}, "\n");
}

// Writes one top-level class with all that is nested in it.
class ClassWriter {
 public:
  ClassWriter(const Plan& plan, const Nesting& nesting, const std::string& checksum,
              JavaImports& imports)
      : plan_(plan), nesting_(nesting), checksum_(checksum), imports_(imports) {}

  std::string write(const JavaClass& java) {
    if (java.written) return written_class(java);
    if (java.is<EnumClass>()) return enumeration(java);
    AccessorWriter accessors(java, imports_);
    std::map<std::string, std::string> values{{"head", head(java)},
                                              {"name", simple_name(java.qualified_name)},
                                              {"key", java_string(java.key)},
                                              {"binding", binding()},
                                              {"members", spaced_out(members(java, accessors))}};
    if (java.is<PointerClass>()) return pointer_class(java.as<PointerClass>(), accessors, values);
    if (java.is<CallbackClass, CallbackAlias>()) {
      values["Pointer"] = imports_.refer(kPointerClass);
      if (java.is<CallbackAlias>()) return render("callback_alias", values);
      values["CallbackType"] = imports_.internal("CallbackType");
      return render("callback_class", values);
    }
    values["links"] = flag(!java.is<CallableInterface, ConvertibleInterface, NativesClass>());
    return render("plain_class", values);
  }

 private:
  std::string binding() {
    return imports_.refer(plan_.classes.front().qualified_name + "." + kBindingHolder) + ".BINDING";
  }

  // Generated text, in the form that the class takes it.
  static std::string fitted(const std::string& text, const JavaClass& java) {
    return java.written && !java.written->file.empty() ? on_one_line(text) : text;
  }

  std::string written_class(const JavaClass& java) {
    AccessorWriter accessors(java, imports_);
    std::vector<std::string> texts{fitted(written_class_opening(java, binding(), imports_), java)};
    append(texts, members(java, accessors));
    append(texts, {java.written->tail, fitted(written_class_closing(java, imports_), java)});
    if (!java.written->file.empty()) return java.written->head + "{" + join(texts, "") + "}";
    std::erase(texts, "");
    return java.written->head + " {\n" + indented(spaced_out(texts), 2) + "\n}";
  }

  std::string pointer_class(const PointerClass& pointer, const AccessorWriter& accessors,
                            std::map<std::string, std::string>& values) {
    const bool makes_memory = pointer.is_constructible && pointer.has_size;
    values.insert({{"Pointer", imports_.refer(kPointerClass)},
                   {"is_struct", flag(pointer.layout.has_value())},
                   {"links_itself", flag(pointer.layout && accessors.link_class().empty())},
                   {"link_class", accessors.link_class()},
                   {"is_opaque", flag(!pointer.has_size)},
                   {"has_size", flag(pointer.has_size)},
                   {"makes_null", flag(pointer.is_constructible && !pointer.has_size)},
                   {"makes_memory", flag(makes_memory)},
                   {"alignment", std::to_string(pointer.alignment)},
                   {"places", accessors.places()},
                   {"Override", imports_.refer("java.lang.Override")}});
    if (pointer.layout) values["Layout"] = imports_.internal("Layout");
    if (makes_memory) values["Glue"] = imports_.internal("Glue");
    return render("pointer_class", values);
  }

  std::string head(const JavaClass& java) {
    std::string text = javadoc(java.doc);
    if (java.is<GlobalPart>())
      text = "/** Internal: holds members that its subclass has no room for. */\n";
    if (java.is<NativesClass>())
      text =
          "/** Internal: the native methods of this binding, in groups that link at first use. "
          "*/\n";
    if (java.is<CallableInterface>())
      text = "/** A lambda for C++ to call. It lives as long as any copy of the function. */\n";
    if (java.is<ConvertibleInterface>()) {
      text = fmt::format("/** A {{@link {}}}, or what C++ converts to one by itself. */\n",
                         imports_.refer(java.as<ConvertibleInterface>().target));
    }
    text += annotation_lines(java.annotations);

    const bool has_own_list = std::ranges::any_of(java.annotations, [](const Annotation& one) {
      return simple_name(one.name) == "SuppressWarnings";
    });
    if (java.outer.empty() && !has_own_list) {
      text += fmt::format("@{}({})\n", imports_.refer("java.lang.SuppressWarnings"),
                          kSuppressedWarnings);
    }
    return text + class_declaration(java, imports_);
  }

  std::string enumeration(const JavaClass& java) {
    const std::string& primitive = java.as<EnumClass>().primitive;
    const std::string cast =
        primitive == "byte" || primitive == "short" ? "(" + primitive + ") " : "";
    std::vector<std::string> constants;
    for (const Member& member : java.members) {
      const auto& field = std::get<ConstantField>(member);
      std::string opening = javadoc(field.doc);
      for (const Annotation& annotation : field.annotations) opening += annotation.text + " ";
      constants.push_back(fmt::format("{}{}({}{})", opening, field.name, cast,
                                      java_number(*field.value, primitive)));
    }
    return render("enum_class", {{"head", head(java)},
                                 {"name", simple_name(java.qualified_name)},
                                 {"primitive", primitive},
                                 {"constants", join(constants, ",\n") + ";"},
                                 {"IllegalArgumentException",
                                  imports_.refer("java.lang.IllegalArgumentException")}});
  }

  std::string equality(const JavaClass& java) {
    return render("equality", {{"name", simple_name(java.qualified_name)},
                               {"Override", imports_.refer("java.lang.Override")},
                               {"Object", imports_.refer("java.lang.Object")},
                               {"Instances", imports_.internal("Instances")},
                               {"equals", kEqualsMethod},
                               {"hash", kHashMethod}});
  }

  std::vector<std::string> members(const JavaClass& java, AccessorWriter& accessors) {
    std::vector<const JavaClass*> nested;
    if (const auto found = nesting_.find(java.qualified_name); found != nesting_.end()) {
      nested = found->second;
    }

    std::vector<std::string> texts;
    if (java.is<CallbackClass>()) {
      const auto& callback = java.as<CallbackClass>();
      if (!callback.has_own_body)
        texts.push_back(fitted(routine_text(callback.call, java, imports_), java));
      texts.push_back(fitted(callback_text(java, imports_), java));
    }
    // Classes and members come in the order of the headers.
    auto next = nested.begin();
    for (const Member& member : java.members) {
      for (; next != nested.end() && (*next)->order <= head_of(member).order; ++next)
        texts.push_back(write(**next));
      const std::string text = member_text(member, java, accessors);
      texts.push_back(std::holds_alternative<WrittenText>(member) ? text : fitted(text, java));
    }
    for (; next != nested.end(); ++next) texts.push_back(write(**next));
    std::vector<std::string> of_kind;
    add_members_of_kind(java, of_kind);
    for (const std::string& text : of_kind) texts.push_back(fitted(text, java));
    return texts;
  }

  std::string member_text(const Member& member, const JavaClass& java, AccessorWriter& accessors) {
    return match(
        member, [&](const Routine& routine) { return routine_text(routine, java, imports_); },
        [&](const Accessor& accessor) { return accessors.write(accessor); },
        [&](const ConstantField& field) {
          return member_opening(field, field.type) + constant_declaration(field, java, imports_);
        },
        [&](const AddressAccessor& accessor) {
          using Role = AddressAccessor::Role;
          return render("function_address",
                        {{"name", simple_name(java.qualified_name)},
                         {"opening", modifiers_of(accessor)},
                         {"Pointer", imports_.refer(kPointerClass)},
                         {"is_getter", flag(accessor.role == Role::Getter)},
                         {"is_setter", flag(accessor.role == Role::Setter)},
                         {"allocator", accessor.role == Role::Allocator ? accessor.name : ""}});
        },
        [&](const Refusal& refusal) {
          return fmt::format("{}{} {{\n  throw new {}({});\n}}", member_opening(refusal, {}),
                             refusal.signature,
                             imports_.refer("java.lang.UnsupportedOperationException"),
                             java_string(refusal.message));
        },
        [](const WrittenText& written) { return written.text; });
  }

  void add_members_of_kind(const JavaClass& java, std::vector<std::string>& texts) {
    if (const auto* pointer = std::get_if<PointerClass>(&java.kind)) {
      if (pointer->container) texts.push_back(container_text(java, imports_));
      if (std::string casts = casts_text(java, imports_); !casts.empty())
        texts.push_back(std::move(casts));
      if (pointer->has_equality) texts.push_back(equality(java));
      for (const ImplicitConversion& conversion : pointer->conversions)
        texts.push_back(conversion_text(conversion, java, imports_));
    }
    if (java.is<ConvertibleInterface>())
      texts.push_back(conversion_declaration(java.as<ConvertibleInterface>(), imports_));
    if (overrides_of(java) != nullptr) texts.push_back(overrides_text(java, imports_));
    if (java.is<NativesClass>()) {
      for (const auto& [number, natives] : imports_.declared().groups)
        texts.push_back(group_class_text(number, natives, binding(), imports_));
    }
    if (java.is<GlobalClass>()) texts.push_back(binding_holder(java));
  }

  std::string binding_holder(const JavaClass& global) {
    std::vector<std::string> arguments{java_string(global.qualified_name),
                                       java_string(plan_.library), checksum_};
    for (const std::string& preload : plan_.preloads) arguments.push_back(java_string(preload));
    std::vector<std::string> mapped;
    for (const ExceptionMapping& mapping : plan_.exceptions) {
      mapped.push_back(fmt::format(
          "if (kind$ == {0}) throw {1}.caused(new {2}({1}.text(message$)), message$, box$);",
          mapped.size() + 1, imports_.internal("Glue"), imports_.refer(mapping.java_class)));
    }
    return render("binding_holder", {{"Binding", imports_.internal("Binding")},
                                     {"Glue", imports_.internal("Glue")},
                                     {"Throwable", imports_.refer("java.lang.Throwable")},
                                     {"mapped", join(mapped, "\n")},
                                     {"arguments", join(arguments, ", ")}});
  }

  const Plan& plan_;
  const Nesting& nesting_;
  const std::string& checksum_;
  JavaImports& imports_;
};

}  // namespace

std::string class_declaration(const JavaClass& java, JavaImports& imports) {
  const char* keyword = java.outer.empty() ? "class" : "static class";
  if (java.is<EnumClass>()) keyword = "enum";
  if (java.is<CallableInterface, ConvertibleInterface>()) keyword = "interface";
  std::string text = fmt::format("public {} {}", keyword, simple_name(java.qualified_name));
  if (!java.base.empty()) text += " extends " + imports.refer(java.base);
  const auto* pointer = std::get_if<PointerClass>(&java.kind);
  if (pointer == nullptr) return text;
  std::vector<std::string> interfaces{pointer->container ? iterable_of(*pointer->container, imports)
                                                         : ""};
  std::erase(interfaces, "");
  for (const ImplicitConversion& conversion : pointer->conversions)
    interfaces.push_back(imports.refer(conversion.interface));
  return interfaces.empty() ? text : text + " implements " + join(interfaces, ", ");
}

std::string constant_declaration(const ConstantField& field, const JavaClass& owner,
                                 JavaImports& imports) {
  std::string value = callee_name(field, owner, imports) + "()";
  if (field.value && field.type.form == Form::String) {
    value = java_string(std::get<std::string>(*field.value));
  } else if (field.value && field.type.form == Form::Pointer) {
    value = fmt::format("{}.wrap({}, {})", imports.internal("Glue"),
                        imports.new_wrapper(field.type), java_number(*field.value, "long"));
    if (field.value == Constant(int64_t{0})) value = "null";
  } else if (field.value) {
    value = java_number(*field.value, field.type.name);
  }
  return fmt::format("final {} {} = {};", imports.refer(field.type), field.name, value);
}

void emit_java(const Plan& plan, const std::string& checksum, Files& files) {
  Nesting nesting;
  for (const JavaClass& java : plan.classes) nesting[java.outer].push_back(&java);
  for (auto& entry : nesting) std::ranges::stable_sort(entry.second, {}, &JavaClass::order);

  const DeclaredNames declared(plan);
  for (const JavaClass* java : nesting[""]) {
    JavaImports imports(declared, java->qualified_name);
    const std::string own_file = java->written ? java->written->file : "";
    if (!own_file.empty()) imports.qualify_all();
    const std::string body = ClassWriter(plan, nesting, checksum, imports).write(*java);
    if (!own_file.empty()) {
      files[java_file_of(own_file)] += ascii_only(body);
      continue;
    }
    const std::string import_lines =
        imports.import_lines() + written_import_lines(plan.written_imports);
    const std::string source = render("java_file", {{"package", qualifier_of(java->qualified_name)},
                                                    {"imports", import_lines},
                                                    {"body", body}});
    files[java_file_of(java->qualified_name)] = ascii_only(source) + "\n";
  }
}

}  // namespace infobind
