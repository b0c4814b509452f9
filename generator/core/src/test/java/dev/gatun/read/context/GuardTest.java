package dev.gatun.read.context;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppClass;
import dev.gatun.cpp.Declarations;
import dev.gatun.cpp.Name;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.Origin;
import dev.gatun.cpp.Unbound;
import dev.gatun.cpp.Variable;
import dev.gatun.read.types.NameTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class GuardTest {
    private static final Origin PLACE = new Origin("demo.h", 7, "", false);
    private static final Named BOX = new Named(Name.global("Box"), Named.Kind.CLASS, List.of(), "::Box");

    private final DeclarationsBuilder builder = new DeclarationsBuilder();

    /** The tests run with a {@code Faults} that lets everything through. */
    private final Guard guard = new Guard(builder, (work, report) -> {
        try {
            work.run();
        } catch (IllegalStateException fault) {
            report.accept(fault.toString());
        }
    });

    private void add(String variable) {
        builder.add(new Variable(Name.global(variable), Variable.Kind.STATIC, Builtin.INT, null, PLACE));
    }

    private void addBox() {
        builder.classes().put(BOX, new CppClass(BOX, Set.of(), List.of(), 0, PLACE));
    }

    private static void fail() {
        throw new IllegalStateException("a bug");
    }

    private Declarations built() {
        return builder.build(new NameTable(), Set.of(), Map.of());
    }

    private List<String> variables() {
        return built().globals().variables().stream()
                .map(variable -> variable.name().simple())
                .toList();
    }

    @Test
    void aFaultLeavesOnlyItsLine() {
        guard.declaration(PLACE, "before", () -> add("before"));
        guard.declaration(PLACE, "broken", () -> {
            add("broken");
            builder.unbound(PLACE, "its part", Unbound.Reason.TYPE, "");
            fail();
        });
        guard.declaration(PLACE, "after", () -> add("after"));

        assertThat(variables()).containsExactly("before", "after");
        assertThat(built().unbound())
                .map(Unbound::report)
                .singleElement()
                .asString()
                .contains("demo.h:7: broken: Gatun's fault", "a bug");
    }

    @Test
    void aFaultInAMemberSparesItsClass() {
        guard.type(BOX, () -> {
            addBox();
            guard.declaration(PLACE, "Box::broken", GuardTest::fail);
        });

        assertThat(built().classes()).containsOnlyKeys(BOX);
        assertThat(built().refusals()).isEmpty();
        assertThat(built().unbound()).map(Unbound::cppName).containsExactly("Box::broken");
    }

    @Test
    void aFaultInAClassRefusesItAndUndoesItsMembers() {
        guard.type(BOX, () -> {
            addBox();
            guard.declaration(PLACE, "member", () -> add("member"));
            fail();
        });

        assertThat(built().classes()).isEmpty();
        assertThat(variables()).isEmpty();
        assertThat(built().refusals()).containsOnlyKeys(BOX);
    }

    @Test
    void anAnswerIsHandledForWhateverAsked() {
        List<Consumer<String>> probes = new ArrayList<>();
        guard.declaration(PLACE, "sound", () -> probes.add(guard.later(this::add)));
        guard.declaration(
                PLACE,
                "faultsLater",
                () -> probes.add(guard.later(_ -> {
                    add("half");
                    fail();
                })));
        guard.declaration(PLACE, "faultsNow", () -> {
            probes.add(guard.later(_ -> add("forgotten")));
            fail();
        });

        probes.forEach(handler -> handler.accept("answer"));

        assertThat(variables()).containsExactly("answer");
        assertThat(built().unbound()).map(Unbound::cppName).containsExactly("faultsNow", "faultsLater");
    }
}
