package org.infobind.annotation;

import java.lang.annotation.*;

/** The name in C++. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.METHOD})
public @interface Name {
  String[] value();
}
