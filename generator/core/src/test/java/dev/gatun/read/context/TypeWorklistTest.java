package dev.gatun.read.context;

import static dev.gatun.read.context.InstantiationChain.START;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Directives;
import dev.gatun.cpp.Name;
import dev.gatun.cpp.Named;
import dev.gatun.map.standard.StandardMappings;
import dev.gatun.read.context.TypeWorklist.Item;
import java.util.List;
import org.junit.jupiter.api.Test;

class TypeWorklistTest {
    private static final Named POINT = new Named(Name.global("Point"), Named.Kind.CLASS, List.of(), "::Point");
    private static final Named BOX = Named.instance(Name.global("Box"), List.of(Builtin.INT));

    private final DeclarationsBuilder builder = new DeclarationsBuilder();
    private final TypeWorklist worklist =
            new TypeWorklist(builder, new Directives(List.of()), StandardMappings.registry());

    @Test
    void aClassIsReadOnceHoweverItIsMentioned() {
        worklist.reach(CppType.constReference(POINT), START);
        assertThat(worklist.takeUnread()).extracting(Item::type).containsExactly(POINT);

        worklist.reach(new CppType.Pointer(POINT), START);
        assertThat(worklist.takeUnread()).isEmpty();
    }

    @Test
    void aClassIsReadAgainWhenAllItsMembersAreWanted() {
        worklist.reach(POINT, START, false);
        worklist.reach(POINT, START, true);
        worklist.reach(POINT, START, true);

        assertThat(worklist.takeUnread()).extracting(Item::whole).containsExactly(false, true);
    }

    @Test
    void aContainerBringsItsElements() {
        Named vector = Named.standard("vector", POINT);

        worklist.reach(vector, START);

        assertThat(worklist.takeUnread()).extracting(Item::type).containsExactly(vector, POINT);
    }

    @Test
    void anInstanceThatWasTooDeepIsReadIfAShorterChainLeadsToIt() {
        String box = BOX.name().generic();
        worklist.reach(BOX, START.through(box).through(box).through(box));
        assertThat(worklist.takeUnread()).isEmpty();
        assertThat(builder.refusals()).containsOnlyKeys(BOX);

        worklist.reach(BOX, START);
        assertThat(worklist.takeUnread()).containsExactly(new Item(BOX, START.through(box), false));
        assertThat(builder.refusals()).isEmpty();
    }
}
