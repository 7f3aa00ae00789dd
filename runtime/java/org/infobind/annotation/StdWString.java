package org.infobind.annotation;

import java.lang.annotation.*;

/** C++ has a {@code std::wstring}. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.PARAMETER})
public @interface StdWString {
  String value() default "wchar_t";
}
