package org.infobind.annotation;

import java.lang.annotation.*;

/** C++ has a {@code std::shared_ptr} to the object. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.PARAMETER})
public @interface SharedPtr {
  String value() default "";
}
