package presets;

import org.bytedeco.javacpp.annotation.*;

@Properties(inherit = BasePreset.class, target = "heir", global = "heir.global.heir", value = @Platform(include = "heir.hpp"))
public class HeirPreset {}
