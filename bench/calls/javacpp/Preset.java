package bench;

import org.bytedeco.javacpp.annotation.Platform;
import org.bytedeco.javacpp.annotation.Properties;
import org.bytedeco.javacpp.tools.Info;
import org.bytedeco.javacpp.tools.InfoMap;
import org.bytedeco.javacpp.tools.InfoMapper;

@Properties(target = "bench.Calls",
    value = @Platform(include = {"calls.h", "counter.h"}, link = {"bench_calls", "bench_counter"}))
public class Preset implements InfoMapper {
  @Override
  public void map(InfoMap map) {
    map.put(new Info("Stepper").virtualize());
  }
}
