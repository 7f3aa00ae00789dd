package org.infobind.annotation;

import java.lang.annotation.*;

/** The C++ type of the value. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.PARAMETER, ElementType.ANNOTATION_TYPE})
public @interface Cast {
  String[] value();
}
