package org.infobind.annotation;

import java.lang.annotation.*;

/** The call throws no C++ exception. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.METHOD})
public @interface NoException {
  boolean value() default false;
}
