#include "generator/plan/expression.h"

#include "generator/plan/variants.h"

namespace infobind::cpp {

Expression value(std::string parameter) { return make(Value{std::move(parameter)}); }

Expression raw(std::string parameter) { return make(Raw{std::move(parameter)}); }

Expression name(std::string text) { return make(Name{std::move(text)}); }

Expression call(Expression callee, Expressions arguments) {
  return make(Call{std::move(callee), std::move(arguments)});
}

Expression call(Support support, std::string helper, Expressions arguments) {
  return call(make(Helper{support, std::move(helper), {}}), std::move(arguments));
}

Expression member(Expression object, std::string member_name) {
  return make(MemberOf{std::move(object), std::move(member_name)});
}

Expression method(Expression object, std::string method_name, Expressions arguments) {
  return call(member(std::move(object), std::move(method_name)), std::move(arguments));
}

Expression element(Expression array, Expression index) {
  return make(Element{std::move(array), std::move(index)});
}

Expression address_of(Expression object) { return make(Prefix{"&", std::move(object)}); }

Expression dereference(Expression pointer) { return make(Prefix{"*", std::move(pointer)}); }

Expression assign(Expression place, Expression new_value) {
  return make(Infix{std::move(place), "=", std::move(new_value)});
}

Expression cast(TypePtr type, Expression operand, CastKind kind) {
  return make(Cast{kind, std::move(type), std::move(operand)});
}

Expression new_object(TypePtr type, Expressions arguments) {
  return make(New{std::move(type), std::move(arguments)});
}

Expression grouped(Expression operand) { return make(Grouped{std::move(operand)}); }

Expressions operands_of(const Expression& expression) {
  return match(
      expression->form,
      [](const Call& node) {
        Expressions all = node.arguments;
        all.insert(all.begin(), node.callee);
        return all;
      },
      [](const MemberOf& node) { return Expressions{node.object}; },
      [](const Element& node) { return Expressions{node.array, node.index}; },
      [](const Prefix& node) { return Expressions{node.operand}; },
      [](const Infix& node) { return Expressions{node.left, node.right}; },
      [](const Conditional& node) {
        return Expressions{node.condition, node.if_true, node.if_false};
      },
      [](const Cast& node) { return Expressions{node.operand}; },
      [](const CastLike& node) { return Expressions{node.model, node.operand}; },
      [](const Temporary& node) { return node.arguments; },
      [](const New& node) { return node.arguments; },
      [](const NewArray& node) { return Expressions{node.count}; },
      [](const Suffix& node) { return Expressions{node.operand}; },
      [](const Grouped& node) { return Expressions{node.operand}; },
      [](const Value&) { return Expressions{}; }, [](const Raw&) { return Expressions{}; },
      [](const Target&) { return Expressions{}; }, [](const Name&) { return Expressions{}; },
      [](const Helper&) { return Expressions{}; }, [](const Printer&) { return Expressions{}; });
}

}  // namespace infobind::cpp
