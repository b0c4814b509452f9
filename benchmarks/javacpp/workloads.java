package by_javacpp.presets;

import org.bytedeco.javacpp.annotation.Platform;
import org.bytedeco.javacpp.annotation.Properties;
import org.bytedeco.javacpp.tools.Info;
import org.bytedeco.javacpp.tools.InfoMap;
import org.bytedeco.javacpp.tools.InfoMapper;

@Properties(
        target = "by_javacpp",
        global = "by_javacpp.global.workloads",
        value = @Platform(include = {"workloads.hpp", "inlined.hpp", "bulk.hpp"}, link = "workloads", compiler = "cpp17"))
public class workloads implements InfoMapper {
    @Override
    public void map(InfoMap infoMap) {
        infoMap.put(new Info("std::int64_t").cast().valueTypes("long").pointerTypes("LongPointer", "LongBuffer", "long[]"))
                .put(new Info("workloads::Visitor").virtualize())
                .put(new Info("std::size_t").cast().valueTypes("long"))
                .put(new Info("workloads::ends_critical").annotations("@CriticalRegion"))
                .put(new Info("std::vector<std::string>").pointerTypes("StringVector").define())
                .put(new Info("std::vector<workloads::Point>").pointerTypes("PointVector").define())
                // How JavaCPP's own presets pass an array for a view.
                .put(new Info("workloads::sum_view")
                        .javaText("""
                                @Namespace("workloads") public static native @Cast("std::int64_t") long sum_view(
                                        @ByVal @Cast({"std::int64_t*", "workloads::LongRef", "std::vector<std::int64_t>&"})
                                        @StdVector("std::int64_t") long[] values);
                                """));
    }
}
