package org.infobind.annotation;

import java.lang.annotation.*;

/** A preset's parents, platforms and generated classes. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Properties {
  Class<?>[] inherit() default {};
  String[] names() default {};
  Platform[] value() default {};
  String target() default "";
  String global() default "";
  String helper() default "";
}
