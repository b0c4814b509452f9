package demo.presets;

import org.bytedeco.javacpp.annotation.*;
import org.bytedeco.javacpp.tools.*;

@Properties(target = "demo", global = "demo.global.demo", value = @Platform(cinclude = "demo.h"))
public class demo implements InfoMapper {
    public void map(InfoMap map) {
        map.put(new Info("CORNER").cppTypes("Point"));
    }
}
