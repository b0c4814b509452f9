package presets;

import dev.gatun.runtime.annotation.*;
import org.bytedeco.javacpp.annotation.*;
import org.bytedeco.javacpp.tools.*;

@Properties(target = "base", global = "base.global.base", value = @Platform(include = "base.hpp", define = "LEVEL 9"))
@Instantiate("base::seven<double>")
@SmartPointer("base::Ref")
@OwnedResult("base::create")
@Keeps(functions = "base::set_label", parameters = {"text", "txet"})
@CallScoped("base::apply")
@ThreadBound("base::Guard")
@DevicePointer(functions = "base::launch")
@Critical("base::add")
public class BasePreset implements InfoMapper {
    @Override
    public void map(InfoMap infoMap) {
        infoMap.put(new Info("BASE_API").cppTypes().annotations())
                .put(new Info("WITH_EXTRA").define())
                .put(new Info("base::secret", "base::no_such_thing").skip())
                .put(new Info("base::old_name").javaNames("newName"))
                .put(new Info("base::seven<int>").javaNames("sevenInt"))
                .put(new Info("base::Box<float>").pointerTypes("Floats").define())
                .put(new Info("CLAMP").cppTypes("int", "int", "int"))
                .put(new Info("base::sum").cppTypes("int", "int", "int", "int"))
                .put(new Info("base::Speaker", "base::Meter").virtualize())
                .put(new Info("base::Registry").purify())
                .put(new Info("base::Settings").immutable())
                .put(new Info("base::scaled").skipDefaults());
    }
}
