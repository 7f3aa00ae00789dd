package org.infobind.annotation;

import java.lang.annotation.*;

/** C++ has a {@code std::vector} of the elements. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.PARAMETER})
public @interface StdVector {
  String value() default "";
}
