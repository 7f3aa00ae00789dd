package org.infobind.annotation;

import java.lang.annotation.*;

/** C++ has a {@code std::basic_string} of this character type. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.PARAMETER})
public @interface StdBasicString {
  String value() default "";
}
