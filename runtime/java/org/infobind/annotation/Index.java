package org.infobind.annotation;

import java.lang.annotation.*;

/** The first parameters are subscripts. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Index {
  int value() default 1;
  String function() default "";
}
