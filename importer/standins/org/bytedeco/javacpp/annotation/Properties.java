package org.bytedeco.javacpp.annotation;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

@Retention(RetentionPolicy.RUNTIME)
public @interface Properties {
  Class<?>[] inherit() default {};
  String[] names() default {};
  Platform[] value() default {};
  String target() default "";
  String global() default "";
  String helper() default "";
}
