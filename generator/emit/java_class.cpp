#include "generator/emit/java_class.h"

#include <fmt/core.h>

#include <array>

#include "generator/emit/java_accessor.h"
#include "generator/emit/java_casts.h"
#include "generator/emit/java_container.h"
#include "generator/emit/java_method.h"
#include "generator/emit/java_text.h"
#include "generator/emit/java_upcall.h"
#include "generator/emit/java_values.h"
#include "generator/emit/source_text.h"
#include "generator/plan/java_types.h"
#include "infomap/text.h"

namespace infobind {
namespace {

using Kind = JavaClass::Kind;
using Form = JavaType::Form;
using Nesting = std::map<std::string, std::vector<const JavaClass*>>;

// Pointer's chaining methods and PointerPointer are generic, and a header may deprecate its own
// types.
constexpr std::string_view kSuppressedWarnings =
    R"({"deprecation", "overloads", "rawtypes", "this-escape", "unchecked"})";

// Writes one top-level class with all that is nested in it.
class ClassWriter {
 public:
  ClassWriter(const Plan& plan, const Nesting& nesting, const std::string& checksum,
              JavaImports& imports)
      : plan_(plan), nesting_(nesting), checksum_(checksum), imports_(imports) {}

  std::string write(const JavaClass& java) {
    if (java.kind == Kind::Enum) return enumeration(java);
    AccessorWriter accessors(java, imports_);
    std::map<std::string, std::string> values{
        {"head", head(java)},
        {"name", simple_name(java.qualified_name)},
        {"key", java_string(java.key)},
        {"binding", imports_.refer(plan_.classes.front().qualified_name + ".Glue$") + ".BINDING"},
        {"members", members(java, accessors)}};
    constexpr std::array kPlain{Kind::Global, Kind::GlobalPart, Kind::Helpers, Kind::Written,
                                Kind::Callable};
    if (contains(kPlain, java.kind)) {
      const bool is_optional = java.kind == Kind::Written || java.kind == Kind::Callable;
      values["has_natives"] = flag(!is_optional || !natives_of(java).empty());
      return render("plain_class", values);
    }
    values["Pointer"] = imports_.refer(kPointerClass);
    if (java.kind == Kind::CallbackAlias) return render("callback_alias", values);
    if (java.kind == Kind::Callback) {
      values["CallbackType"] = imports_.internal("CallbackType");
      return render("callback_class", values);
    }
    const bool makes_memory = java.is_constructible && java.allocates;
    values.insert({{"is_struct", flag(java.kind == Kind::Struct)},
                   {"is_opaque", flag(!java.allocates)},
                   {"has_size", flag(java.allocates)},
                   {"makes_null", flag(java.is_constructible && !java.allocates)},
                   {"makes_memory", flag(makes_memory)},
                   {"alignment", std::to_string(java.alignment)},
                   {"places", accessors.places()},
                   {"Override", imports_.refer("java.lang.Override")}});
    if (java.kind == Kind::Struct) values["Layout"] = imports_.internal("Layout");
    if (makes_memory) values["Glue"] = imports_.internal("Glue");
    return render("pointer_class", values);
  }

 private:
  std::string head(const JavaClass& java) {
    if (java.kind == Kind::Written) return java.written_head;
    std::string text = javadoc(java.doc);
    if (java.kind == Kind::GlobalPart)
      text = "/** Internal: holds members that its subclass has no room for. */\n";
    if (java.kind == Kind::Helpers)
      text = "/** Internal: natives that the classes of this binding share. */\n";
    if (java.kind == Kind::Callable)
      text = "/** A lambda for C++ to call. It lives as long as any copy of the function. */\n";
    for (const std::string& annotation : java.annotations) text += annotation + "\n";
    const bool has_own_list = text.find("@SuppressWarnings") != std::string::npos;
    if (java.outer.empty() && !has_own_list) {
      text += fmt::format("@{}({})\n", imports_.refer("java.lang.SuppressWarnings"),
                          kSuppressedWarnings);
    }
    const char* keyword = java.outer.empty() ? "class" : "static class";
    if (java.kind == Kind::Enum) keyword = "enum";
    if (java.kind == Kind::Callable) keyword = "interface";
    text += fmt::format("public {} {}", keyword, simple_name(java.qualified_name));
    if (!java.base.empty()) text += " extends " + imports_.refer(java.base);
    const std::string iterable = java.container ? iterable_of(*java.container, imports_) : "";
    return iterable.empty() ? text : text + " implements " + iterable;
  }

  std::string enumeration(const JavaClass& java) {
    const std::string& primitive = java.enum_primitive;
    const std::string cast =
        primitive == "byte" || primitive == "short" ? "(" + primitive + ") " : "";
    std::vector<std::string> constants;
    for (const Member& member : java.members) {
      const auto& field = std::get<ConstantField>(member);
      constants.push_back(
          fmt::format("{}{}{}({}{})", javadoc(field.doc),
                      join(field.annotations, " ") + (field.annotations.empty() ? "" : " "),
                      field.name, cast, java_number(*field.value, primitive)));
    }
    return render("enum_class", {{"head", head(java)},
                                 {"name", simple_name(java.qualified_name)},
                                 {"primitive", primitive},
                                 {"constants", join(constants, ",\n") + ";"},
                                 {"IllegalArgumentException",
                                  imports_.refer("java.lang.IllegalArgumentException")}});
  }

  std::string failure() {
    std::vector<std::string> cases;
    for (const ExceptionMapping& mapping : plan_.exceptions) {
      cases.push_back(fmt::format("case {} -> throw new {}({}.text(message$));", cases.size() + 1,
                                  imports_.refer(mapping.java_class), imports_.internal("Glue")));
    }
    return render("failure", {{"cases", join(cases, "\n")},
                              {"Glue", imports_.internal("Glue")},
                              {"Throwable", imports_.refer("java.lang.Throwable")}});
  }

  std::string members(const JavaClass& java, AccessorWriter& accessors) {
    std::vector<const JavaClass*> nested;
    if (const auto found = nesting_.find(java.qualified_name); found != nesting_.end()) {
      nested = found->second;
    }
    std::string text;
    bool after_short_line = false;
    const auto add = [&](const std::string& member) {
      const bool is_short = !contains(member, '\n');
      if (!text.empty()) text += is_short && after_short_line ? "\n" : "\n\n";
      text += member;
      after_short_line = is_short;
    };
    // Classes and members come in the order of the headers.
    auto next = nested.begin();
    for (const Member& member : java.members) {
      for (; next != nested.end() && (*next)->order <= head_of(member).order; ++next)
        add(write(**next));
      if (const auto* routine = std::get_if<Routine>(&member)) {
        add(routine_text(*routine, java, imports_));
        if (java.upcall) add(callback_text(*routine, java, imports_));
      } else if (const auto* accessor = std::get_if<Accessor>(&member)) {
        add(accessors.write(*accessor));
      } else if (const auto* written = std::get_if<WrittenText>(&member)) {
        add(written->text);
      } else {
        add(constant(std::get<ConstantField>(member)));
      }
    }
    for (; next != nested.end(); ++next) add(write(**next));
    if (java.container) add(container_text(java, imports_));
    if (java.upcast || !java.downcasts.empty()) add(casts_text(java, imports_));
    if (java.subclass) add(overrides_text(java, imports_));
    if (java.kind == Kind::Helpers && !plan_.exceptions.empty()) add(failure());
    if (java.kind == Kind::Global) add(binding_holder(java));
    return text;
  }

  std::string constant(const ConstantField& field) {
    std::string value = field.name + "()";
    if (field.value && field.type.form == Form::String) {
      value = java_string(std::get<std::string>(*field.value));
    } else if (field.value && field.type.form == Form::Pointer) {
      value = fmt::format("{}.wrap({}, {})", imports_.internal("Glue"),
                          imports_.new_wrapper(field.type), java_number(*field.value, "long"));
      if (field.value == Constant(int64_t{0})) value = "null";
    } else if (field.value) {
      value = java_number(*field.value, field.type.name);
    }
    return fmt::format("{}final {} {} = {};", member_opening(field, field.type),
                       imports_.refer(field.type), field.name, value);
  }

  std::string binding_holder(const JavaClass& global) {
    std::vector<std::string> arguments{java_string(global.qualified_name),
                                       java_string(plan_.library), checksum_};
    for (const std::string& preload : plan_.preloads) arguments.push_back(java_string(preload));
    return render("binding_holder", {{"Binding", imports_.internal("Binding")},
                                     {"arguments", join(arguments, ", ")}});
  }

  const Plan& plan_;
  const Nesting& nesting_;
  const std::string& checksum_;
  JavaImports& imports_;
};

}  // namespace

void emit_java(const Plan& plan, const std::string& checksum, Files& files) {
  Nesting nesting;
  for (const JavaClass& java : plan.classes) nesting[java.outer].push_back(&java);
  for (auto& entry : nesting) std::ranges::stable_sort(entry.second, {}, &JavaClass::order);

  const DeclaredNames declared(plan);
  for (const JavaClass* java : nesting[""]) {
    JavaImports imports(declared, java->qualified_name);
    const std::string body = ClassWriter(plan, nesting, checksum, imports).write(*java);
    std::string import_lines = imports.import_lines();
    for (const std::string& line : plan.java_imports) import_lines += line + "\n";
    const std::string source = render("java_file", {{"package", qualifier_of(java->qualified_name)},
                                                    {"imports", import_lines},
                                                    {"body", body}});
    files["java/" + replace_all(java->qualified_name, ".", "/") + ".java"] =
        ascii_only(source) + "\n";
  }
}

}  // namespace infobind
