package org.infobind.annotation;

import java.lang.annotation.*;

/** The scope in C++. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.METHOD})
public @interface Namespace {
  String value() default "";
}
