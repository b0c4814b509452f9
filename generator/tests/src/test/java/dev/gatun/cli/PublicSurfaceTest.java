package dev.gatun.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.gatun.pipeline.Binder;
import java.io.IOException;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

/**
 * What programs and their generated code may use, and so what every later release must keep. A line of {@code
 * surface.txt} is never removed. {@code -Dgolden.update} adds the new ones.
 */
class PublicSurfaceTest {
    private static final Path PROMISED = Path.of("golden/surface.txt");

    @Test
    void nothingIsLostAndNothingIsAddedByAccident() throws IOException {
        List<String> now = Stream.concat(runtime(), flags()).sorted().toList();
        if (Boolean.getBoolean("golden.update")) {
            Files.write(
                    PROMISED,
                    Stream.concat(Files.readAllLines(PROMISED).stream(), now.stream())
                            .distinct()
                            .sorted()
                            .toList());
        }
        assertThat(now).containsExactlyInAnyOrderElementsOf(Files.readAllLines(PROMISED));
    }

    private static Stream<String> runtime() {
        return new ClassFileImporter()
                        .withImportOption(location -> !location.contains("/test-classes/"))
                        .importPackages("dev.gatun.runtime")
                        .stream()
                        .map(JavaClass::reflect)
                        .filter(type -> Modifier.isPublic(type.getModifiers()))
                        .flatMap(type -> Stream.concat(Stream.of(type.toGenericString()), members(type)))
                        .map(line -> line.replaceAll("dev\\.gatun\\.runtime\\.|java\\.lang\\.|public ", ""));
    }

    private static Stream<String> members(Class<?> type) {
        return Stream.<Member[]>of(type.getDeclaredConstructors(), type.getDeclaredMethods(), type.getDeclaredFields())
                .flatMap(Stream::of)
                .filter(member ->
                        !member.isSynthetic() && (member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0)
                .map(Object::toString);
    }

    private static Stream<String> flags() {
        return Stream.of(new BindCommand(Binder::bind), new StubsCommand(), new DiffCommand(), new DoctorCommand())
                .map(command -> new CommandLine(command).getCommandSpec())
                .flatMap(command ->
                        command.optionsMap().keySet().stream().map(flag -> "gatun " + command.name() + " " + flag));
    }
}
