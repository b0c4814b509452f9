package dev.gatun.preset;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.bytedeco.javacpp.tools.Info;
import org.bytedeco.javacpp.tools.InfoMap;
import org.bytedeco.javacpp.tools.InfoMapper;

/**
 * One of JavaCPP's {@link Info} objects, whose fields are package-private. Reading them all by reflection means that an
 * option added to JavaCPP later shows up here and is refused, not overlooked.
 *
 * @param options those that are set, each with its values; a flag has none
 */
record InfoEntry(List<String> cppNames, SortedMap<String, List<String>> options) {
    static List<InfoEntry> of(InfoMapper mapper) {
        InfoMap map = new InfoMap();
        mapper.map(map);
        // The map files one object under several keys, in no order.
        Set<Info> infos = Collections.newSetFromMap(new IdentityHashMap<>());
        map.values().forEach(infos::addAll);
        return infos.stream()
                .map(InfoEntry::read)
                .sorted(Comparator.comparing(InfoEntry::toString))
                .toList();
    }

    boolean has(String option) {
        return options.containsKey(option);
    }

    String describe(String option) {
        return "Info(" + String.join(", ", cppNames) + ")." + option;
    }

    private static InfoEntry read(Info info) {
        SortedMap<String, List<String>> options = new TreeMap<>();
        for (Field field : Info.class.getDeclaredFields()) {
            if (!Modifier.isStatic(field.getModifiers())) {
                readInto(options, field, info);
            }
        }
        return new InfoEntry(Objects.requireNonNullElse(options.remove("cppNames"), List.of()), options);
    }

    private static void readInto(Map<String, List<String>> options, Field field, Info info) {
        field.setAccessible(true);
        try {
            switch (field.get(info)) {
                case String[] values -> options.put(field.getName(), Arrays.asList(values));
                case String value -> options.put(field.getName(), List.of(value));
                case Boolean set when set -> options.put(field.getName(), List.of());
                case null, default -> {}
            }
        } catch (IllegalAccessException e) {
            throw new IllegalStateException("Cannot read " + field, e);
        }
    }
}
