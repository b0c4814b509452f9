package presets;

import org.bytedeco.javacpp.annotation.*;
import org.bytedeco.javacpp.tools.*;

@Properties(inherit = BasePreset.class, target = "heir", global = "heir.global.heir", value = @Platform(include = "heir.hpp"))
public class HeirPreset implements InfoMapper {
    @Override
    public void map(InfoMap infoMap) {
        infoMap.put(new Info("Doubler").virtualize());
    }
}
