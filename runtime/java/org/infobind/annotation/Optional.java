package org.infobind.annotation;

import java.lang.annotation.*;

/** C++ has a {@code std::optional} of the value. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.PARAMETER})
public @interface Optional {
  String value() default "";
}
