package org.infobind.annotation;

import java.lang.annotation.*;

/** A function pointer's calling convention and linkage. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Convention {
  String value();
  String extern() default "C";
}
