package org.infobind.annotation;

import java.lang.annotation.*;

/** Whether the value, the pointer and the method are const. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.METHOD, ElementType.PARAMETER})
public @interface Const {
  boolean[] value() default {true, false};
}
