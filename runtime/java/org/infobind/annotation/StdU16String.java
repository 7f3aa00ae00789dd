package org.infobind.annotation;

import java.lang.annotation.*;

/** C++ has a {@code std::u16string}. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.PARAMETER})
public @interface StdU16String {
  String value() default "char16_t";
}
