package org.infobind.annotation;

import java.lang.annotation.*;

/** The object is moved. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.PARAMETER})
public @interface StdMove {
  String value() default "";
}
