package dev.gatun.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Nothing is dropped in silence: {@code NAME.unbound.txt} gives each declaration's place, name and reason. */
class UnboundReportTest {
    private static final Path FOLDER = BoundProgram.PROGRAMS.resolve("unbound");

    private static List<String> header;
    private static List<String> report;

    @BeforeAll
    static void bind(@TempDir Path out) throws IOException {
        BoundProgram.bind(BoundProgram.resource("unbound"), out, Map.of());
        header = Files.readAllLines(FOLDER.resolve("demo.hpp"));
        report = Files.readAllLines(out.resolve("demo.unbound.txt"));
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            LAB_MAX(     | LAB_MAX                 | macro that is not a constant
            LAB_RETURN   | LAB_RETURN              | macro that is not a constant
            dangerous    | lab::dangerous          | skipped on request
            log_line     | lab::log_line           | variadic
            not_exported | lab::not_exported       | not in any linked library
            release      | lab::Sample::release    | no Java form
            Sample&&     | lab::Sample::add        | covered by another overload
            operator,    | lab::Sample::operator,  | no Java form
            T item       | lab::Sample::item       | template with no instance
            read_member  | lab::read_member        | unsupported type
            widest       | lab::widest             | unsupported type
            Unused       | lab::Unused             | template with no instance
            discard      | lab::discard            | template with no instance
            kZero        | lab::kZero              | template with no instance
            length       | lab::Box<int>::length   | does not compile: member reference base type
            deeper       | lab::Nest<lab::Nest<    | past a limit
            struct Bag     | the members of lab::Bag<const int> | does not compile
            struct Holder  | the members of lab::Holder<const int> | does not compile
            bool equals    | lab::Span<lab::Sample>::equals | does not compile: invalid operands
            """)
    void listsItsPlaceNameAndReason(String declaration, String cppName, String reason) {
        assertThat(entriesAt(declaration))
                .as("in the report:%n%s", String.join("\n", report))
                .singleElement()
                .asString()
                .startsWith(place(declaration) + cppName)
                .contains(": " + reason);
    }

    @Test
    void statesTheDepthAtWhichDiscoveryStops() {
        assertThat(entriesAt("deeper")).singleElement().asString().containsPattern("past a limit: .*\\b\\d+\\b");
    }

    @ParameterizedTest
    @CsvSource({"bound()", "int value", "add(const", "T content", "boxed_number", "nest()"})
    void leavesOutWhatIsBound(String declaration) {
        assertThat(entriesAt(declaration)).isEmpty();
    }

    @Test
    void pointsOnlyIntoTheHeader() {
        assertThat(report).isNotEmpty().allMatch(entry -> entry.startsWith(FOLDER.resolve("demo.hpp") + ":"));
    }

    private static List<String> entriesAt(String declaration) {
        return report.stream()
                .filter(entry -> entry.startsWith(place(declaration)))
                .toList();
    }

    /** Returns the start of an entry for the first line of the header that holds this text. */
    private static String place(String declaration) {
        int index = IntStream.range(0, header.size())
                .filter(i -> header.get(i).contains(declaration))
                .findFirst()
                .orElseThrow();
        return FOLDER.resolve("demo.hpp") + ":" + (index + 1) + ": ";
    }
}
