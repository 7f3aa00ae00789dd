package org.bytedeco.javacpp.annotation;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

@Retention(RetentionPolicy.RUNTIME)
public @interface Platform {
  String[] value() default {};
  String[] not() default {};
  String[] pattern() default {};
  String[] extension() default {};
  String[] compiler() default {};
  String[] define() default {};
  String[] pragma() default {};
  String[] include() default {};
  String[] cinclude() default {};
  String[] exclude() default {};
  String[] includepath() default {};
  String[] includeresource() default {};
  String[] link() default {};
  String[] linkpath() default {};
  String[] linkresource() default {};
  String[] framework() default {};
  String[] frameworkpath() default {};
  String[] preload() default {};
  String[] preloadpath() default {};
  String[] preloadresource() default {};
  String[] resource() default {};
  String[] resourcepath() default {};
  String[] executable() default {};
  String[] executablepath() default {};
  String library() default "";
}
