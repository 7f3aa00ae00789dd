#include "generator/emit/java_text.h"

#include <gtest/gtest.h>

#include "generator/bind/rules/doc_comment.h"

namespace infobind {
namespace {

TEST(JavadocTest, DoxygenBecomesJavadoc) {
  EXPECT_EQ(javadoc(parse_doc_comment(
                "/**\r\n * \\brief Adds a < b.\r\n *\r\n * More.\r\n * @param[in] a the first\r\n"
                " *     of two\r\n * @returns the sum\r\n * @note Fast.\r\n */")),
            "/**\n * Adds a &lt; b.\n *\n * <p>More.\n *\n * <p>Note: Fast.\n *\n * @param a the "
            "first of two\n"
            " * @return the sum\n */\n");
  EXPECT_EQ(javadoc(parse_doc_comment("///< Trailing.")), "/** Trailing. */\n");
  EXPECT_EQ(javadoc(parse_doc_comment("/**********/")), "");
}

TEST(JavadocTest, MarkupReadsWell) {
  EXPECT_EQ(javadoc(parse_doc_comment(R"(/** @brief Blurs @p src by \f$2^k\f$, see @cite Gauss.
      @ingroup filters
      - <b>fast</b>
 * @code{.cpp}
 * if (a < b)
 *   blur(a);
 * @endcode
 * @sa erode
 * @param k The `size`; mail me@a b. */)")),
            R"(/**
 * Blurs <code>src</code> by <code>2^k</code>, see Gauss.
 * <br>- fast
 * <pre>
 * if (a &lt; b)
 *   blur(a);
 * </pre>
 *
 * <p>See: erode
 *
 * @param k The <code>size</code>; mail me&#64;a b.
 */
)");
}

TEST(JavadocTest, NoTextEndsTheComment) {
  EXPECT_EQ(javadoc(parse_doc_comment("/// a */ b \\u002a/ {@code caf\xE9")),
            "/** a *&#47; b &#92;u002a/ {&#64;code caf&#233; */\n");
}

TEST(JavaLiteralTest, StringsAndNumbersAreExact) {
  EXPECT_EQ(java_string("\"\\\n\r\x01😀"), R"("\"\\\n\r\u0001\ud83d\ude00")");
  EXPECT_EQ(java_number(0.1, "float"), "0.1f");
  EXPECT_EQ(java_number(1e300, "float"), "1.0f / 0.0f");
  EXPECT_EQ(java_number(-0.0, "double"), "-0.0");
  EXPECT_EQ(java_number(INT64_MIN, "long"), "-9223372036854775808L");
}

}  // namespace
}  // namespace infobind
