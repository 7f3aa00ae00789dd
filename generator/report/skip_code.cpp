#include "generator/report/skip_code.h"

#include <algorithm>
#include <array>

namespace infobind {
namespace {

constexpr auto kCatalogue = std::to_array<SkipKind>({
    {SkipCode::SkippedByRule, "skipped-by-rule", "a rule skips it", Cause::Rule, Fix::None},
    {SkipCode::UsesSkippedType, "uses-skipped-type", "it uses a type that a rule skips",
     Cause::Rule, Fix::None},
    {SkipCode::NotSeenByCompiler, "not-seen-by-compiler", "the glue's compiler does not see it",
     Cause::Limit, Fix::None},
    {SkipCode::Deleted, "deleted", "it is deleted or marked unavailable", Cause::Limit, Fix::None},
    {SkipCode::MissingSymbol, "missing-symbol", "the linked libraries do not define it",
     Cause::Limit, Fix::None},
    {SkipCode::UsesMissingSymbol, "uses-missing-symbol",
     "it uses something that the linked libraries do not define", Cause::Limit, Fix::None},
    {SkipCode::GlueDoesNotCompile, "glue-does-not-compile", "its glue does not compile",
     Cause::Limit, Fix::None},
    {SkipCode::Template, "template", "a template is bound by its instances", Cause::Limit,
     Fix::NameInstance},
    {SkipCode::NoInstance, "no-instance", "a template could not be instantiated", Cause::Limit,
     Fix::None},
    {SkipCode::UnsupportedType, "unsupported-type", "one of its types cannot cross", Cause::Limit,
     Fix::None},
    {SkipCode::IncompleteType, "incomplete-type", "it passes a type of unknown size by value",
     Cause::Limit, Fix::None},
    {SkipCode::UnnamedType, "unnamed-type", "glue cannot name one of its types", Cause::Limit,
     Fix::None},
    {SkipCode::UnsupportedSignature, "unsupported-signature",
     "Java cannot make or receive such a call", Cause::Limit, Fix::None},
    {SkipCode::NeedsCast, "needs-cast", "a rule gives it a Java type that needs a cast",
     Cause::Mistake, Fix::AllowCast},
    {SkipCode::WrongJavaType, "wrong-java-type", "a rule gives it a Java type that does not fit",
     Cause::Mistake, Fix::None},
    {SkipCode::NothingToOwn, "nothing-to-own", "a rule makes Java own a result that is no pointer",
     Cause::Mistake, Fix::None},
    {SkipCode::NameClash, "name-clash",
     "another declaration has its Java name; rename one with javaNames", Cause::Mistake,
     Fix::Rename},
    {SkipCode::Repeat, "repeat", "it repeats another declaration", Cause::Limit, Fix::None},
    {SkipCode::ReservedSignature, "reserved-signature",
     "in Java its signature is that of the cast from Pointer", Cause::Limit, Fix::None},
    {SkipCode::UnnamedOperator, "unnamed-operator", "this operator has no Java name", Cause::Limit,
     Fix::Rename},
    {SkipCode::FunctionLikeMacro, "function-like-macro",
     "a function-like macro needs its signature", Cause::Limit, Fix::GiveSignature},
    {SkipCode::NotAnExpression, "not-an-expression", "it is not an expression", Cause::Limit,
     Fix::None},
    {SkipCode::Hidden, "hidden", "something else of the same name hides it", Cause::Limit,
     Fix::None},
    {SkipCode::UnboundFunction, "unbound-function", "it stands for a function that is not bound",
     Cause::Limit, Fix::None},
    {SkipCode::CannotOverride, "cannot-override", "Java cannot override it", Cause::Limit,
     Fix::None},
    {SkipCode::InvalidJavaText, "invalid-java-text", "a native in a javaText rule makes no sense",
     Cause::Limit, Fix::None},
});

}  // namespace

std::span<const SkipKind> skip_catalogue() { return kCatalogue; }

const SkipKind& skip_kind(SkipCode code) {
  return *std::ranges::find(kCatalogue, code, &SkipKind::code);
}

}  // namespace infobind
