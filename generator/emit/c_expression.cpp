#include "generator/emit/c_expression.h"

#include <fmt/core.h>

#include "generator/emit/c_values.h"
#include "generator/emit/native_abi.h"
#include "infomap/text.h"

namespace infobind {
namespace {

// How tightly an expression holds together, the tightest first.
enum class Binds { Postfix, Prefix, Infix };

class ExpressionWriter {
 public:
  explicit ExpressionWriter(const NativeFunction& native) : native_(native) {}

  // In parentheses if it is looser than its place allows.
  std::string write(const cpp::Expression& expression, Binds loosest) const {
    const auto [text, binds] = std::visit(*this, expression->form);
    return binds > loosest ? "(" + text + ")" : text;
  }

  std::vector<std::string> write_all(const cpp::Expressions& arguments) const {
    std::vector<std::string> texts;
    for (const cpp::Expression& argument : arguments) texts.push_back(operand(argument));
    return texts;
  }

  struct Code {
    std::string text;
    Binds binds = Binds::Postfix;
  };

  Code operator()(const cpp::Value& node) const {
    const auto found =
        std::ranges::find(native_.parameters, node.parameter, &NativeParameter::name);
    return {from_carrier(found->value, c_name_of(*found)), Binds::Prefix};
  }
  Code operator()(const cpp::Raw& node) const { return {c_name_of_argument(node.parameter)}; }
  Code operator()(const cpp::Target& /*node*/) const { return {kTargetName}; }
  Code operator()(const cpp::Name& node) const { return {node.text}; }
  Code operator()(const cpp::Helper& node) const {
    std::vector<std::string> types;
    for (const TypePtr& type : node.template_arguments) types.push_back(spell(*type));
    return {"infobind::" + node.name + (types.empty() ? "" : "<" + join(types, ", ") + ">")};
  }
  Code operator()(const cpp::Call& node) const {
    return {subject(node.callee) + list(node.arguments)};
  }
  Code operator()(const cpp::MemberOf& node) const {
    return {subject(node.object) + "." + node.name};
  }
  Code operator()(const cpp::Element& node) const {
    return {subject(node.array) + "[" + operand(node.index) + "]"};
  }
  Code operator()(const cpp::Prefix& node) const {
    return {node.sign + operand(node.operand), Binds::Prefix};
  }
  Code operator()(const cpp::Infix& node) const {
    return {operand(node.left) + " " + node.sign + " " + operand(node.right), Binds::Infix};
  }
  Code operator()(const cpp::Conditional& node) const {
    return {
        operand(node.condition) + " ? " + operand(node.if_true) + " : " + operand(node.if_false),
        Binds::Infix};
  }
  Code operator()(const cpp::Cast& node) const {
    if (node.kind == cpp::CastKind::Plain)
      return {"(" + spell(*node.type) + ")" + operand(node.operand), Binds::Prefix};
    return {fmt::format("{}_cast<{}>({})",
                        node.kind == cpp::CastKind::Static ? "static" : "dynamic",
                        spell(*node.type), operand(node.operand))};
  }
  Code operator()(const cpp::CastLike& node) const {
    return {"(decltype(" + operand(node.model) + "))" + operand(node.operand), Binds::Prefix};
  }
  Code operator()(const cpp::Temporary& node) const {
    return {spell(*node.type) + list(node.arguments)};
  }
  Code operator()(const cpp::New& node) const {
    return {"new " + spell(*node.type) + list(node.arguments), Binds::Prefix};
  }
  Code operator()(const cpp::NewArray& node) const {
    return {"new " + spell(*node.type) + "[" + operand(node.count) + "]()", Binds::Prefix};
  }
  Code operator()(const cpp::Printer& node) const {
    return {"[](void* ib_to, void* ib_object) { *(std::ostream*)ib_to << *(" + spell(*node.type) +
            "*)ib_object; }"};
  }
  Code operator()(const cpp::Suffix& node) const { return {subject(node.operand) + node.text}; }
  Code operator()(const cpp::Grouped& node) const {
    return {"(" + write(node.operand, Binds::Infix) + ")"};
  }

 private:
  std::string subject(const cpp::Expression& expression) const {
    return write(expression, Binds::Postfix);
  }
  std::string operand(const cpp::Expression& expression) const {
    return write(expression, Binds::Prefix);
  }
  std::string list(const cpp::Expressions& arguments) const {
    return "(" + join(write_all(arguments), ", ") + ")";
  }

  const NativeFunction& native_;
};

}  // namespace

std::string work_text(const NativeFunction& native, const Surround& surround) {
  constexpr size_t kWrapperMargin = 4;
  const ExpressionWriter writer(native);
  const cpp::Expression& work = wrapper_of(native)->work;
  if (const auto* call = std::get_if<cpp::Call>(&work->form)) {
    return wrapped_call(surround.before + writer.write(call->callee, Binds::Postfix),
                        writer.write_all(call->arguments), surround.after, kWrapperMargin);
  }
  return surround.around(
      writer.write(work, surround.before.empty() ? Binds::Infix : Binds::Prefix));
}

}  // namespace infobind
