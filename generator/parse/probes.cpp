#include "generator/parse/probes.h"

#include <fmt/core.h>

#include "generator/parse/expressions.h"
#include "infomap/text.h"

namespace infobind {
namespace {

// A form that a name can follow. typeof would hide a typedef, so it is used only where needed.
std::string declarable(const std::string& type) {
  return type.find_first_of("([") == std::string::npos ? type : "__typeof__(" + type + ")";
}

}  // namespace

Probes::Probes(std::vector<MacroTable::Entry> macros, const ParseRequest& request,
               Language language, std::string& main_text)
    : language_(language),
      text_(main_text),
      lines_(static_cast<unsigned>(std::ranges::count(main_text, '\n'))) {
  // A macro built on one of these has no single value.
  for (const char* name : {"__COUNTER__", "__DATE__", "__FILE__", "__FILE_NAME__", "__BASE_FILE__",
                           "__LINE__", "__TIME__", "__TIMESTAMP__", "__INCLUDE_LEVEL__"}) {
    add_line(fmt::format("#undef {}", name));
  }
  for (const char* name : {"__func__", "__FUNCTION__", "__PRETTY_FUNCTION__"}) {
    add_line(fmt::format("#define {} infobind_undeclared", name));
  }
  for (const Setting& type : request.type_texts) {
    type_lines_.emplace_back(
        type, add_line(fmt::format("typedef {} infobind_{};", declarable(type.value), lines_)));
  }
  for (MacroTable::Entry& entry : macros) {
    MacroProbe& probe = macros_.emplace_back();
    if (request.macro_signature) probe.signature = request.macro_signature(entry.macro.name);
    probe.entry = std::move(entry);
    add_line("#ifdef " + probe.entry.macro.name);
    ask(probe);
    add_line("#endif");
  }
}

unsigned Probes::add_line(const std::string& code) {
  text_ += code + "\n";
  return ++lines_;
}

// Inside a function, C accepts an initialiser that is not constant.
unsigned Probes::add_variable(const std::string& declaration) {
  return add_line(fmt::format("static void infobind_{}(void) {{ {}; }}", lines_, declaration));
}

void Probes::ask(MacroProbe& probe) {
  const Macro& macro = probe.entry.macro;
  const std::vector<Setting>& signature = probe.signature;
  probe.defined = add_line(fmt::format("typedef int infobind_{};", lines_));
  if (signature.size() > 1 || (macro.is_function_like && !signature.empty())) {
    if (!probe.entry.is_balanced) return;
    std::vector<std::string> parameters;
    std::vector<std::string> arguments;
    for (size_t i = 1; i < signature.size(); ++i) {
      arguments.push_back(fmt::format("infobind_argument{}", i));
      parameters.push_back(declarable(signature[i].value) + " " + arguments.back());
    }
    const std::string result = declarable(signature[0].value);
    probe.call = add_line(fmt::format("static {} infobind_{}({}) {{ {}{}({}); }}", result, lines_,
                                      parameters.empty() ? "void" : join(parameters, ", "),
                                      trim(result) == "void" ? "" : "return (" + result + ")",
                                      macro.name, join(arguments, ", ")));
    return;
  }
  if (macro.is_function_like || macro.is_empty || !probe.entry.may_be_expression) return;
  const std::string expression =
      signature.empty() ? macro.name : fmt::format("({})({})", signature[0].value, macro.name);
  const bool is_c = language_ == Language::C;
  probe.value = add_variable(
      fmt::format("{} infobind_value = {}", is_c ? "__auto_type" : "auto", expression));
  probe.constant = add_variable(fmt::format(
      "{} infobind_value = {}", is_c ? "static __auto_type" : "constexpr auto", expression));
  probe.bits = add_variable(fmt::format("long long infobind_value = (long long)({})", expression));
}

void Probes::read(const TranslationUnit& unit, TypeReader& types, Model& model,
                  Diagnostics& diagnostics) {
  for (const Diagnostic& error : unit.errors()) {
    if (error.severity == Severity::Error && error.location.file == kMainFile) {
      errors_.emplace(error.location.line, error.message);
    }
  }
  for (const CXCursor& cursor : unit.cursors()) {
    if (cursor.kind != CXCursor_FunctionDecl && cursor.kind != CXCursor_TypedefDecl) continue;
    const Position position = position_of(cursor);
    if (unit.is_main(position.file)) declarations_.emplace(position.line, cursor);
  }
  const auto explain = [&](unsigned line) {
    return errors_.contains(line) ? errors_.at(line) : "it is not an expression";
  };

  for (const auto& [text, line] : type_lines_) {
    if (const auto cursor = answer(line)) {
      model.named_types[text.value] =
          types.read(clang_getTypedefDeclUnderlyingType(*cursor), *cursor);
    }
  }
  for (MacroProbe& probe : macros_) {
    if (!answer(probe.defined)) continue;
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

std::optional<CXCursor> Probes::answer(unsigned line) const {
  const auto found = declarations_.find(line);
  if (found == declarations_.end() || errors_.contains(line)) return {};
  return found->second;
}

std::optional<CXCursor> Probes::variable(unsigned line) const {
  const auto function = answer(line);
  if (!function) return {};
  std::vector<CXCursor> variables = descendants_of(*function);
  std::erase_if(variables, [](const CXCursor& part) { return part.kind != CXCursor_VarDecl; });
  // "a, b" would declare a second one.
  if (variables.size() != 1) return {};
  return variables.front();
}

void Probes::read_value(MacroProbe& probe, TypeReader& types) const {
  const auto value = variable(probe.value);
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
    const auto bits = variable(probe.bits);
    if (!macro.value && bits && core_of(*macro.type).kind == Type::Kind::Pointer) {
      macro.value = value_of(*bits);
    }
  }
  macro.is_constant = macro.value || answer(probe.constant) || is_address_of_global(expression);
}

void Probes::read_call(MacroProbe& probe, TypeReader& types) const {
  const auto cursor = answer(probe.call);
  if (!cursor) return;
  Type type = *types.read(clang_getCursorType(*cursor), *cursor);
  const std::vector<std::string>& names = probe.entry.parameters;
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
