package demo.presets;

import org.bytedeco.javacpp.annotation.*;
import org.bytedeco.javacpp.tools.*;

@Properties(inherit = org.bytedeco.javacpp.presets.javacpp.class, target = "demo", global = "demo.global.demo", value = @Platform(include = "demo.hpp"))
public class demo implements InfoMapper {
    public void map(InfoMap map) {
        map.put(new Info("CUSTOM_NUMBER").define()).put(new Info("absent<half>").javaNames("absentHalf"));
    }
}
