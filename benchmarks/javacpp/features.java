package by_javacpp.presets;

import org.bytedeco.javacpp.annotation.Platform;
import org.bytedeco.javacpp.annotation.Properties;
import org.bytedeco.javacpp.tools.Info;
import org.bytedeco.javacpp.tools.InfoMap;
import org.bytedeco.javacpp.tools.InfoMapper;

/** The containers get the names that Gatun gives them, so that most rows have one text for both. */
@Properties(
        target = "by_javacpp.features",
        global = "by_javacpp.features.global.features",
        value = @Platform(include = {"common.hpp", "lock.h"}, link = "features", compiler = "cpp17"))
public class features implements InfoMapper {
    private static final String[][] CONTAINERS = {
        {"std::vector<int>", "IntVector"},
        {"std::vector<features::Point>", "PointVector"},
        {"std::vector<std::string>", "StringVector"},
        {"std::vector<std::shared_ptr<features::Shared> >", "SharedVector"},
        {"std::vector<std::vector<int> >", "IntVectorVector"},
        {"std::deque<int>", "IntDeque"},
        {"std::list<int>", "IntList"},
        {"std::set<int>", "IntSet"},
        {"std::map<int,int>", "IntIntMap"},
        {"std::unordered_map<std::string,int>", "StringIntUnorderedMap"},
        {"std::pair<int,double>", "IntDoublePair"},
        {"std::tuple<int,double,int>", "IntDoubleIntTuple"},
        {"std::variant<int,double>", "IntDoubleVariant"},
        {"std::optional<int>", "IntOptional"},
        {"std::function<int(int)>", "IntFunction"}
    };

    @Override
    public void map(InfoMap infoMap) {
        for (String[] container : CONTAINERS) {
            infoMap.put(new Info(container[0]).pointerTypes(container[1]).define());
        }
        infoMap.put(new Info("std::size_t").cast().valueTypes("long"))
                .put(new Info("features::Tide").enumerate())
                .put(new Info("features::Visitor").virtualize())
                .put(new Info("std::shared_ptr<features::Shared>")
                        .annotations("@SharedPtr")
                        .pointerTypes("Shared"))
                .put(new Info("std::unique_ptr<features::Unique>")
                        .annotations("@UniquePtr")
                        .valueTypes("@Cast({\"\", \"std::unique_ptr<features::Unique>&&\"}) Unique")
                        .pointerTypes("Unique"))
                .put(new Info("std::wstring")
                        .annotations("@StdWString")
                        .valueTypes("IntPointer")
                        .pointerTypes("IntPointer"));
    }
}
