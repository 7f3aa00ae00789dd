package org.infobind.annotation;

import java.lang.annotation.*;

/** C++ has a copy of the value. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.PARAMETER})
public @interface ByVal {
  String nullValue() default "";
}
