#include "generator/parse/expressions.h"

#include <array>
#include <memory>

#include "infomap/text.h"

namespace infobind {
namespace {

// libclang's evaluator stops at a NUL, but it spells a literal whole: with these escapes and octal.
std::optional<Constant> decode_literal(std::string_view spelling) {
  constexpr std::string_view kEscapes = "abfnrtv";
  constexpr std::string_view kMeanings = "\a\b\f\n\r\t\v";
  if (spelling.starts_with("u8")) spelling.remove_prefix(2);
  if (!spelling.starts_with('"')) return {};
  std::string bytes;
  for (size_t i = 1; i + 1 < spelling.size(); ++i) {
    if (spelling[i] != '\\') {
      bytes += spelling[i];
    } else if (const char next = spelling[++i]; next >= '0' && next <= '7') {
      bytes += static_cast<char>(std::stoi(std::string(spelling.substr(i, 3)), nullptr, 8));
      i += 2;
    } else {
      const size_t known = kEscapes.find(next);
      bytes += known == std::string_view::npos ? next : kMeanings[known];
    }
  }
  return bytes;
}

}  // namespace

CXCursor initializer_of(CXCursor variable) {
  CXCursor expression = clang_Cursor_getVarDeclInitializer(variable);
  while (expression.kind == CXCursor_UnexposedExpr || expression.kind == CXCursor_ParenExpr) {
    const std::vector<CXCursor> inside = children_of(expression);
    if (inside.size() != 1) break;
    expression = inside.front();
  }
  return expression;
}

std::optional<Constant> value_of(CXCursor variable) {
  const CXCursor expression = initializer_of(variable);
  if (clang_Cursor_isNull(expression) != 0) return {};
  if (expression.kind == CXCursor_StringLiteral) return decode_literal(name_of(expression));
  const std::unique_ptr<void, void (*)(CXEvalResult)> result(clang_Cursor_Evaluate(variable),
                                                             clang_EvalResult_dispose);
  if (result == nullptr) return {};
  if (clang_EvalResult_getKind(result.get()) == CXEval_Float) {
    return clang_EvalResult_getAsDouble(result.get());
  }
  if (clang_EvalResult_getKind(result.get()) != CXEval_Int) return {};
  return clang_EvalResult_isUnsignedInt(result.get()) != 0
             ? static_cast<int64_t>(clang_EvalResult_getAsUnsigned(result.get()))
             : static_cast<int64_t>(clang_EvalResult_getAsLongLong(result.get()));
}

bool is_address_of_global(CXCursor expression) {
  constexpr std::array kTransparent{CXCursor_UnexposedExpr,          CXCursor_ParenExpr,
                                    CXCursor_CStyleCastExpr,         CXCursor_CXXStaticCastExpr,
                                    CXCursor_CXXReinterpretCastExpr, CXCursor_CXXConstCastExpr};
  int addresses = 0;
  while (expression.kind != CXCursor_DeclRefExpr) {
    const bool takes_address =
        clang_getCursorUnaryOperatorKind(expression) == CXUnaryOperator_AddrOf;
    const std::vector<CXCursor> inside = children_of(expression);
    if (inside.empty() || !(takes_address || contains(kTransparent, expression.kind))) return false;
    addresses += takes_address ? 1 : 0;
    expression = inside.back();
  }
  return addresses == 1 &&
         clang_getCursorTLSKind(clang_getCursorReferenced(expression)) == CXTLS_None;
}

}  // namespace infobind
