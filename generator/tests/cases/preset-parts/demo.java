package demo.presets;

import dev.gatun.runtime.annotation.Part;
import org.bytedeco.javacpp.annotation.*;

@Properties(target = "demo.base", global = "demo.global.base", value = @Platform(include = "demo.hpp", library = "demo"))
@Part(headers = "paint/", target = "demo.paint", global = "demo.global.paint")
@Part(headers = "text.hpp", target = "demo.text", global = "demo.global.text")
public class demo {}
