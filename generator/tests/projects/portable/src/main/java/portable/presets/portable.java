package portable.presets;

import org.bytedeco.javacpp.annotation.Platform;
import org.bytedeco.javacpp.annotation.Properties;

@Properties(target = "portable", global = "portable.global.lib", value = @Platform(include = "portable.hpp"))
public class portable {}
