#pragma once

#include <span>
#include <string_view>

// The catalogue of reasons for leaving something out.
namespace infobind {

enum class SkipCode {
  SkippedByRule,
  UsesSkippedType,
  NotSeenByCompiler,
  Deleted,
  MissingSymbol,
  UsesMissingSymbol,
  GlueDoesNotCompile,
  Template,
  NoInstance,
  UnsupportedType,
  IncompleteType,
  UnnamedType,
  UnsupportedSignature,
  NeedsCast,
  WrongJavaType,
  NothingToOwn,
  NameClash,
  Repeat,
  ReservedSignature,
  UnnamedOperator,
  FunctionLikeMacro,
  NotAnExpression,
  Hidden,
  UnboundFunction,
  CannotOverride,
  InvalidJavaText,
};

enum class Cause {
  // Infobind or Java cannot do it.
  Limit,
  // A rule asked for it.
  Rule,
  // The user most likely wanted something else, and is warned.
  Mistake,
};

// The kind of rule that would bind it.
enum class Fix { None, Rename, GiveSignature, NameInstance, AllowCast };

struct SkipKind {
  SkipCode code;
  // As report.json has it. A released word never changes.
  std::string_view word;
  // What all skips with this code have in common.
  std::string_view summary;
  Cause cause;
  Fix fix;
};

std::span<const SkipKind> skip_catalogue();
const SkipKind& skip_kind(SkipCode code);

}  // namespace infobind
