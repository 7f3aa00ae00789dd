package org.infobind.annotation;

import java.lang.annotation.*;

/** The method constructs the C++ object. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.METHOD})
public @interface Allocator {
  int max() default 10;
}
