package org.infobind.annotation;

import java.lang.annotation.*;

/** C++ has a {@code std::string}. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.PARAMETER})
public @interface StdString {
  String value() default "char";
}
