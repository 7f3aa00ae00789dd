#include "generator/parse/template_probes.h"

#include <fmt/core.h>

#include <utility>

#include "generator/parse/function_reader.h"
#include "infomap/rule_key.h"
#include "infomap/text.h"

namespace infobind {
namespace {

std::string usr_of(CXCursor cursor) { return take(clang_getCursorUSR(cursor)); }

bool is_member(CXCursor function) {
  return clang_getTemplateCursorKind(function) != CXCursor_FunctionDecl;
}

std::string template_head(CXCursor declaration) {
  std::vector<std::string> parameters;
  for (const CXCursor& child : children_of(declaration)) {
    if (child.kind == CXCursor_TemplateTypeParameter ||
        child.kind == CXCursor_NonTypeTemplateParameter ||
        child.kind == CXCursor_TemplateTemplateParameter) {
      parameters.push_back(printed(child, CXPrintingPolicy_TerseOutput));
    }
  }
  return "template <" + (parameters.empty() ? "class = void" : join(parameters, ", ")) + ">";
}

std::string twin_declaration(CXCursor function) {
  std::vector<std::string> parameters;
  for (const CXCursor& parameter : parameters_of(function)) {
    parameters.push_back(printed(parameter, CXPrintingPolicy_SuppressInitializers));
  }
  return fmt::format("{} static auto infobind_twin({}) -> {};", template_head(function),
                     join(parameters, ", "),
                     take(clang_getTypeSpelling(clang_getCursorResultType(function))));
}

std::optional<CXCursor> function_in(const ProbeSheet& sheet, unsigned line) {
  const auto variable = sheet.variable(line);
  if (!variable) return {};
  for (const CXCursor& part : descendants_of(*variable)) {
    if (part.kind == CXCursor_DeclRefExpr) return clang_getCursorReferenced(part);
  }
  return {};
}

}  // namespace

TemplateProbes::TemplateProbes(const std::vector<std::string>& keys) {
  for (const std::string& key : keys) probes_.push_back({key, {}});
}

bool TemplateProbes::extend(const std::vector<CXCursor>& templates) {
  if (std::exchange(is_extended_, true)) return false;
  for (Probe& probe : probes_) {
    const std::string wanted = normalize_key(without_template_arguments(probe.key));
    for (const CXCursor& function : templates) {
      if (normalize_key(without_template_arguments(qualified_name_of(function))) != wanted)
        continue;
      const CXCursor parent = clang_getCursorSemanticParent(function);
      Twin twin;
      twin.usr = usr_of(function);
      twin.opening = template_head(is_member(function) ? parent : clang_getNullCursor());
      twin.closing = "{ " + replace_all(twin_declaration(function), "\n", " ") + " };";
      twin.outer_arguments = template_arguments_of(scope_of(probe.key));
      if (parent.kind != CXCursor_ClassTemplate) twin.outer_arguments = "<>";
      for (CXCursor outer = parent; clang_isDeclaration(outer.kind) != 0;
           outer = clang_getCursorSemanticParent(outer)) {
        if (outer.kind != CXCursor_Namespace || name_of(outer).empty()) continue;
        twin.opening = "namespace " + name_of(outer) + " { " + twin.opening;
        twin.closing += " }";
        twin.scope = name_of(outer) + "::" + twin.scope;
      }
      probe.twins.push_back(std::move(twin));
    }
  }
  return std::ranges::any_of(probes_, [](const Probe& probe) { return !probe.twins.empty(); });
}

void TemplateProbes::ask(ProbeSheet& sheet) {
  for (Probe& probe : probes_) {
    if (probe.twins.empty()) continue;
    const std::string owner = sheet.next_name();
    probe.owner = sheet.add_typedef(scope_of(probe.key).empty() ? "void" : scope_of(probe.key));
    probe.direct = sheet.add_variable("auto infobind_value = &" + probe.key);
    for (Twin& twin : probe.twins) {
      twin.lines.clear();
      for (const std::string& base : {": ::" + owner, std::string()}) {
        const std::string name = sheet.next_name();
        sheet.add_line(fmt::format("{} struct {} {} {}", twin.opening, name, base, twin.closing));
        twin.lines.push_back(sheet.add_variable(
            fmt::format("auto infobind_value = &{}{}{}::infobind_twin{}", twin.scope, name,
                        twin.outer_arguments, template_arguments_of(probe.key))));
      }
    }
  }
}

void TemplateProbes::read(const ProbeSheet& sheet, const std::vector<CXCursor>& templates,
                          const Describer& describer, TypeReader& types, Model& model) const {
  for (const Probe& probe : probes_) {
    for (const Twin& twin : probe.twins) {
      const CXCursor pattern = *std::ranges::find(templates, twin.usr, usr_of);
      // The instance itself is best, since it knows a deduced result.
      auto signature = probe.twins.size() == 1 ? function_in(sheet, probe.direct) : std::nullopt;
      for (const unsigned line : twin.lines) {
        if (!signature && sheet.error(line - 1).empty()) signature = function_in(sheet, line);
      }
      const auto owner = sheet.answer(probe.owner);
      if (!signature || (is_member(pattern) && !owner)) {
        Unsupported failed{describer.describe(pattern), Unsupported::Kind::FailedInstance};
        failed.error = sheet.error(twin.lines.back());
        failed.qualified_name = probe.key;
        model.unsupported.push_back(std::move(failed));
        continue;
      }
      Function function = read_function(pattern, *signature, describer, types);
      function.template_arguments = template_arguments_of(probe.key);
      function.instance_key = probe.key;
      if (!is_member(pattern)) {
        model.functions.push_back(std::move(function));
        continue;
      }
      function.parent = core_of(*types.read(clang_getTypedefDeclUnderlyingType(*owner))).record;
      Record& record = model.records[*function.parent];
      function.qualified_name = record.qualified_name + "::" + function.name;
      record.methods.push_back(std::move(function));
    }
  }
}

}  // namespace infobind
