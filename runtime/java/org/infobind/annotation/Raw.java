package org.infobind.annotation;

import java.lang.annotation.*;

/** C++ gets the JNI reference itself. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.PARAMETER})
public @interface Raw {
  boolean withEnv() default false;
}
