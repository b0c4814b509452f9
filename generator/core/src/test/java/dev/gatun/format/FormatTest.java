package dev.gatun.format;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.Dependency;
import dev.gatun.crossing.Instance;
import dev.gatun.diff.ApiDiff;
import dev.gatun.emit.JavaEmitter;
import dev.gatun.map.PlatformMerger;
import dev.gatun.model.Access;
import dev.gatun.model.Api;
import dev.gatun.model.ClassType;
import dev.gatun.model.Declaration;
import dev.gatun.model.Expression;
import dev.gatun.model.Method;
import dev.gatun.model.Parameter;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Files that a release wrote must read for ever, so no sample is ever edited. What a format gains needs a new sample. */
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
    void aSampleSurvivesBeingWrittenAgainAndGeneratesJava(Path sample) throws IOException {
        Api api = ApiFile.read(sample);
        Api again = ApiFile.parse(ApiFile.write(api), "again.api");

        assertThat(again).isEqualTo(api);
        assertThat(ApiDiff.of(api, again).changes()).isEmpty();
        assertThat(JavaEmitter.emit(PlatformMerger.merge(api), Map.of()))
                .containsKey(api.globalClass().replace('.', '/') + ".java");
    }

    @Test
    void format1GivesWhatItsMigrationDoes() throws IOException {
        assertThat(ApiFile.read(FORMATS.resolve("1.api"))).isEqualTo(ApiFile.read(FORMATS.resolve("2.api")));
    }

    @Test
    void aGetterOfFormat1IsAnOrdinaryCall() throws IOException {
        String stored = Files.readString(FORMATS.resolve("1-getter.api"));

        assertThat(stored).contains("Getter(Field(");
        assertThat(ApiFile.write(ApiFile.parse(stored, "demo.api"))).doesNotContain(" field ", " via call(member");
    }

    @Test
    void everyKindOfRecordAndEveryConstantIsInASample() throws IOException, ReflectiveOperationException {
        Set<Object> found = new HashSet<>();
        for (Path sample : samples()) {
            collect(ApiFile.read(sample), found);
        }
        Stream<Class<?>> records = Stream.of(Declaration.class, Crossing.class, Access.class, Expression.class)
                .flatMap(RandomApi::recordsOf)
                .filter(type -> type != Expression.Arguments.class);
        Stream<Object> constants = Stream.of(
                        Method.Flag.values(),
                        Parameter.Effect.values(),
                        Dependency.values(),
                        Instance.Mode.values(),
                        ClassType.Trait.values())
                .flatMap(Stream::of);

        assertThat(Stream.concat(records, constants))
                .filteredOn(each -> !found.contains(each))
                .isEmpty();
    }

    private static void collect(@Nullable Object value, Set<Object> found) throws ReflectiveOperationException {
        if (value instanceof Collection<?> all) {
            for (Object each : all) {
                collect(each, found);
            }
        } else if (value instanceof Record) {
            found.add(value.getClass());
            for (RecordComponent component : value.getClass().getRecordComponents()) {
                collect(component.getAccessor().invoke(value), found);
            }
        } else if (value instanceof Enum<?>) {
            found.add(value);
        }
    }
}
