package dev.gatun.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.emit.JavaEmitter;
import java.io.IOException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Files that earlier releases wrote must read forever, so no sample is ever edited. A new record needs a new sample, and
 * {@code records.txt} may only gain lines, or words at the end of one.
 */
class FormatTest {
    private static final Path FORMATS = Path.of("src/test/resources/formats");

    static List<Path> samples() throws IOException {
        try (Stream<Path> files = Files.list(FORMATS)) {
            return files.filter(file -> file.toString().endsWith(".api"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("samples")
    void aSampleReadsWithNothingLostAndGeneratesJava(Path sample) throws IOException {
        Api api = ApiFile.read(sample);

        assertThat(ApiFile.write(api).lines().skip(1))
                .isEqualTo(Files.readString(sample).lines().skip(1).toList());
        assertThat(JavaEmitter.emit(api, Map.of()))
                .containsKey(api.globalClass().replace('.', '/') + ".java");
    }

    @Test
    void everyRecordIsInASample() throws IOException {
        StringBuilder all = new StringBuilder();
        for (Path sample : samples()) {
            all.append(Files.readString(sample).replaceAll("\"(?:[^\"\\\\\n]|\\\\.)*+\"", ""));
        }
        List<String> missing = typesOfTheFormat().values().stream()
                .filter(Class::isRecord)
                .map(Class::getSimpleName)
                .filter(name -> Stream.of(" ", "(", "[", "\n").allMatch(before -> all.indexOf(before + name + "(") < 0))
                .toList();

        assertThat(missing).as("records that no file in %s has", FORMATS).isEmpty();
    }

    /** Two components of one type could change places, and a sample would still read. */
    @Test
    void componentsAndConstantsKeepTheirNamesAndPlaces() throws IOException {
        List<String> now = typesOfTheFormat().entrySet().stream()
                .map(type -> type.getKey() + ": " + partsOf(type.getValue()).collect(Collectors.joining(" ")))
                .map(String::strip)
                .toList();

        assertThat(now).isEqualTo(Files.readAllLines(FORMATS.resolve("records.txt")));
    }

    private static Stream<String> partsOf(Class<?> type) {
        return type.isEnum()
                ? Stream.of(type.getEnumConstants()).map(Object::toString)
                : Stream.of(type.getRecordComponents()).map(RecordComponent::getName);
    }

    private static Map<String, Class<?>> typesOfTheFormat() {
        Map<String, Class<?>> types = new TreeMap<>();
        List.of(ApiFile.Library.class, Api.Reading.class, Declaration.class, Omission.class)
                .forEach(root -> collect(root, types));
        return types;
    }

    private static void collect(Type type, Map<String, Class<?>> types) {
        Class<?> raw = Terms.raw(type);
        if (type instanceof ParameterizedType collection) {
            collect(collection.getActualTypeArguments()[0], types);
        } else if (raw.isEnum()) {
            types.put(nameOf(raw), raw);
        } else {
            Terms.recordsOf(raw).forEach(record -> {
                if (types.put(nameOf(record), record) == null) {
                    Stream.of(record.getRecordComponents())
                            .forEach(component -> collect(component.getGenericType(), types));
                }
            });
        }
    }

    private static String nameOf(Class<?> type) {
        return type.getName().substring(type.getPackageName().length() + 1).replace('$', '.');
    }
}
