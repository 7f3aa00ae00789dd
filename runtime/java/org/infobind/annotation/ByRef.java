package org.infobind.annotation;

import java.lang.annotation.*;

/** C++ has the value by reference, or with {@code true} by rvalue reference. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.PARAMETER})
public @interface ByRef {
  boolean value() default false;
  String nullValue() default "";
}
