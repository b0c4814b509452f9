import dev.gatun.runtime.annotation.Instantiate;
import dev.gatun.runtime.annotation.Internal;
import dev.gatun.runtime.annotation.PreferredNamespace;
import dev.gatun.runtime.annotation.SmartPointer;
import org.bytedeco.javacpp.annotation.Platform;
import org.bytedeco.javacpp.annotation.Properties;
import org.bytedeco.javacpp.tools.Info;
import org.bytedeco.javacpp.tools.InfoMap;
import org.bytedeco.javacpp.tools.InfoMapper;

@Properties(target = "large", global = "large.global.large", value = @Platform(include = {"large.hpp", "large.cpp"}))
@Internal("detail")
@PreferredNamespace("api")
@SmartPointer(value = "core::Ref", retain = "again")
@Instantiate("core::Chain::forward(int, double)")
public class LargePreset implements InfoMapper {
    @Override
    public void map(InfoMap infoMap) {
        infoMap.put(new Info("core::twice<>").skip())
                .put(new Info("core::is_set(const std::shared_ptr<core::Chain>&)").define());
    }
}
