#pragma once

#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "generator/model/type.h"

namespace infobind {

// A file of runtime/support/c that glue may need.
enum class Support { Objects, Arguments, Containers, Upcalls, Exceptions, Printing };

}  // namespace infobind

// The work of a wrapper, as a tree of C or C++ expressions.
namespace infobind::cpp {

struct Node;
using Expression = std::shared_ptr<const Node>;
using Expressions = std::vector<Expression>;

// A parameter of the wrapper, converted to the library's type.
struct Value {
  std::string parameter;
};
// A parameter as it arrives, in its carrier.
struct Raw {
  std::string parameter;
};
// The address of the library's function, which the wrapper is given.
struct Target {};
// A function, variable or macro of the library, or a literal.
struct Name {
  std::string text;
};
// A function of the support files.
struct Helper {
  Support support;
  std::string name;
  std::vector<TypePtr> template_arguments;
};
struct Call {
  Expression callee;
  Expressions arguments;
};
struct MemberOf {
  Expression object;
  std::string name;
};
struct Element {
  Expression array;
  Expression index;
};
struct Prefix {
  std::string sign;
  Expression operand;
};
struct Infix {
  Expression left;
  std::string sign;
  Expression right;
};
struct Conditional {
  Expression condition;
  Expression if_true;
  Expression if_false;
};
enum class CastKind { Plain, Static, Dynamic };
struct Cast {
  CastKind kind;
  TypePtr type;
  Expression operand;
};
// A cast to the type of `model`, for a type without a name.
struct CastLike {
  Expression model;
  Expression operand;
};
struct Temporary {
  TypePtr type;
  Expressions arguments;
};
struct New {
  TypePtr type;
  Expressions arguments;
};
struct NewArray {
  TypePtr type;
  Expression count;
};
// Parentheses that only a macro needs. The emitter adds those that precedence asks for.
struct Grouped {
  Expression operand;
};

// Text that a hand-written @Name puts after an expression, such as ".x".
struct Suffix {
  Expression operand;
  std::string text;
};

// A lambda for box_printed, which writes an object of `type` to a stream with operator<<. A
// template could not do this, since it would not see an operator that is declared after it.
struct Printer {
  TypePtr type;
};

struct Node {
  std::variant<Value, Raw, Target, Name, Helper, Call, MemberOf, Element, Prefix, Infix,
               Conditional, Cast, CastLike, Temporary, New, NewArray, Grouped, Suffix, Printer>
      form;
};

template <typename Form>
Expression make(Form form) {
  return std::make_shared<const Node>(Node{std::move(form)});
}

// Shorthands for the common forms.
Expression value(std::string parameter);
Expression raw(std::string parameter);
Expression name(std::string text);
Expression call(Expression callee, Expressions arguments);
Expression call(Support support, std::string helper, Expressions arguments);
Expression member(Expression object, std::string member_name);
Expression method(Expression object, std::string method_name, Expressions arguments = {});
Expression element(Expression array, Expression index);
Expression address_of(Expression object);
Expression dereference(Expression pointer);
Expression assign(Expression place, Expression new_value);
Expression cast(TypePtr type, Expression operand, CastKind kind = CastKind::Plain);
Expression new_object(TypePtr type, Expressions arguments);
Expression grouped(Expression operand);

Expressions operands_of(const Expression& expression);

}  // namespace infobind::cpp
