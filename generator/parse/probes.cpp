#include "generator/parse/probes.h"

#include <fmt/core.h>

#include "generator/parse/expressions.h"
#include "generator/parse/symbol_graph.h"
#include "infomap/text.h"

namespace infobind {

Probes::Probes(std::vector<MacroTable::Entry> macros, const ParseRequest& request,
               Language language, ProbeSheet& sheet)
    : language_(language), sheet_(sheet) {
  // A macro built on one of these has no single value.
  for (const char* name : {"__COUNTER__", "__DATE__", "__FILE__", "__FILE_NAME__", "__BASE_FILE__",
                           "__LINE__", "__TIME__", "__TIMESTAMP__", "__INCLUDE_LEVEL__"}) {
    sheet_.add_line(fmt::format("#undef {}", name));
  }
  for (const char* name : {"__func__", "__FUNCTION__", "__PRETTY_FUNCTION__"}) {
    sheet_.add_line(fmt::format("#define {} infobind_undeclared", name));
  }
  for (const std::string& type : request.type_texts) {
    type_lines_.emplace_back(type, sheet_.add_typedef(type));
  }
  for (MacroTable::Entry& entry : macros) {
    MacroProbe& probe = macros_.emplace_back();
    if (request.macro_signature) probe.signature = request.macro_signature(entry.macro.name);
    probe.entry = std::move(entry);
    sheet_.add_line("#ifdef " + probe.entry.macro.name);
    ask(probe);
    sheet_.add_line("#endif");
  }
}

void Probes::ask(MacroProbe& probe) {
  const Macro& macro = probe.entry.macro;
  const std::vector<Setting>& signature = probe.signature;
  probe.defined = sheet_.add_typedef("int");
  if (signature.size() > 1 || (macro.is_function_like && !signature.empty())) {
    if (!probe.entry.is_balanced) return;
    std::vector<std::string> parameters;
    std::vector<std::string> arguments;
    for (size_t i = 1; i < signature.size(); ++i) {
      arguments.push_back(fmt::format("infobind_argument{}", i));
      parameters.push_back(declarable(signature[i].value) + " " + arguments.back());
    }
    const std::string result = declarable(signature[0].value);
    probe.call =
        sheet_.add_line(fmt::format("static {} {}({}) {{ {}{}({}); }}", result, sheet_.next_name(),
                                    parameters.empty() ? "void" : join(parameters, ", "),
                                    trim(result) == "void" ? "" : "return (" + result + ")",
                                    macro.name, join(arguments, ", ")));
    return;
  }
  if (macro.is_function_like || macro.is_empty || !probe.entry.may_be_expression) return;
  const std::string expression =
      signature.empty() ? macro.name : fmt::format("({})({})", signature[0].value, macro.name);
  const bool is_c = language_ == Language::C;
  probe.value = sheet_.add_variable(
      fmt::format("{} infobind_value = {}", is_c ? "__auto_type" : "auto", expression));
  probe.constant = sheet_.add_variable(fmt::format(
      "{} infobind_value = {}", is_c ? "static __auto_type" : "constexpr auto", expression));
  probe.bits =
      sheet_.add_variable(fmt::format("long long infobind_value = (long long)({})", expression));
}

void Probes::read(TypeReader& types, Model& model, Diagnostics& diagnostics) {
  const auto explain = [&](unsigned line) {
    return sheet_.error(line).empty() ? "it is not an expression" : sheet_.error(line);
  };

  for (const auto& [text, line] : type_lines_) {
    if (const auto cursor = sheet_.answer(line)) {
      model.named_types[text] = types.read(clang_getTypedefDeclUnderlyingType(*cursor), *cursor);
    }
  }
  for (MacroProbe& probe : macros_) {
    if (!sheet_.answer(probe.defined)) continue;
    read_value(probe, types);
    read_call(probe, types);
    const Macro& macro = probe.entry.macro;
    if (!probe.signature.empty() && !macro.type && !macro.as_function) {
      diagnostics.error(probe.signature[0].location,
                        fmt::format("the macro '{}' does not compile with these cppTypes: {}",
                                    macro.name, explain(std::max(probe.call, probe.value))));
    }
    model.macros.push_back(macro);
  }
}

void Probes::read_value(MacroProbe& probe, TypeReader& types) const {
  const auto value = sheet_.variable(probe.value);
  if (!value) return;
  Macro& macro = probe.entry.macro;
  const CXCursor expression = initializer_of(*value);
  if (expression.kind == CXCursor_DeclRefExpr) {
    const CXCursor named = clang_getCursorReferenced(expression);
    if (named.kind == CXCursor_FunctionDecl) macro.aliased_function = qualified_name_of(named);
  }
  // The expression keeps the typedef of a cast, which deduction may drop.
  const bool is_cast = expression.kind == CXCursor_CStyleCastExpr;
  macro.type = types.read(clang_getCursorType(is_cast ? expression : *value));
  macro.uses = symbols_used_by(*value);
  if (macro.uses.empty()) {
    macro.value = value_of(*value);
    const auto bits = sheet_.variable(probe.bits);
    if (!macro.value && bits && core_of(*macro.type).kind == Type::Kind::Pointer) {
      macro.value = value_of(*bits);
    }
  }
  macro.has_effect =
      macro.value && !sheet_.answer(probe.constant) &&
      std::ranges::count(descendants_of(*value), CXCursor_CallExpr, &CXCursor::kind) > 0;
  macro.is_constant =
      macro.value || sheet_.answer(probe.constant) || is_address_of_global(expression);
}

void Probes::read_call(MacroProbe& probe, TypeReader& types) const {
  const auto cursor = sheet_.answer(probe.call);
  if (!cursor) return;
  Type type = *types.read(clang_getCursorType(*cursor), *cursor);
  const std::vector<std::string>& names = probe.entry.macro.parameters;
  for (size_t i = 0; i < type.parameters.size(); ++i) {
    type.parameters[i].name = i < names.size() ? names[i] : "";
  }
  Function function;
  static_cast<Declaration&>(function) = probe.entry.macro;
  function.type = std::make_shared<const Type>(std::move(type));
  function.uses = symbols_used_by(*cursor);
  function.is_macro = true;
  probe.entry.macro.as_function = std::move(function);
}

}  // namespace infobind
