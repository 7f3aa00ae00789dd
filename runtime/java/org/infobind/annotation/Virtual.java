package org.infobind.annotation;

import java.lang.annotation.*;

/** C++ calls a Java override of the method; with {@code true} it is pure. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Virtual {
  boolean value() default false;
  boolean subclasses() default true;
  String method() default "";
}
