package org.example.presets;

import org.bytedeco.javacpp.annotation.*;
import org.bytedeco.javacpp.presets.javacpp;
import org.bytedeco.javacpp.tools.*;

@Properties(
    inherit = javacpp.class, target = "org.example.Units", value = @Platform(include = "<units.h>"))
public class units implements InfoMapper {
  static void rename(InfoMap infoMap, String from, String to) {
    infoMap.put(new Info(from).pointerTypes(to));
  }

  @Override
  public void map(InfoMap infoMap) {
    rename(infoMap, "length_t", "Length");
  }
}
