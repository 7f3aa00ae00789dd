package org.infobind.annotation;

import java.lang.annotation.*;

/** C++ has a {@code std::u32string}. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.PARAMETER})
public @interface StdU32String {
  String value() default "int, char32_t";
}
