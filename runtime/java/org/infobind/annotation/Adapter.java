package org.infobind.annotation;

import java.lang.annotation.*;

/** The C++ helper template that converts the value. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.PARAMETER, ElementType.ANNOTATION_TYPE})
public @interface Adapter {
  String value();
  int argc() default 1;
}
