package heir.presets;

import dev.gatun.cuda.presets.cudart;
import org.bytedeco.javacpp.annotation.Platform;
import org.bytedeco.javacpp.annotation.Properties;

@Properties(inherit = cudart.class, target = "heir", global = "heir.global.heir", value = @Platform(include = "heir.hpp"))
public class Heir {}
