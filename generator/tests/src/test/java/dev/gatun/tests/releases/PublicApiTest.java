package dev.gatun.tests.releases;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** A filter that dropped too much would let every comparison with a release pass. */
class PublicApiTest {
    @Test
    void keepsWhatProgramsMayUseAndNothingElse() {
        String javap = """
                Compiled from "Gate.java"
                public class demo.Gate<T> extends demo.Door {
                  public static final dev.gatun.runtime.glue.NativeType<demo.Gate> $TYPE;
                  public static final java.lang.String TOLL = "$5 (each)";
                  public static final demo.Gate$Side LEFT;
                  public demo.Gate$Side side(int) throws java.io.IOException;
                  public static demo.Gate $of(int);
                }
                Compiled from "Gate.java"
                public final class demo.Gate$Side implements java.lang.Iterable<demo.Door>,demo.To$Door {
                  protected demo.Gate$Side();
                }
                Compiled from "Gate.java"
                class demo.Gate$1 {
                  public void run();
                }
                Compiled from "Gate.java"
                public final class demo.Gate$$Native {
                }
                Compiled from "demo$Library.java"
                public final class demo.global.demo$Library {
                }
                """;

        assertThat(PublicApi.parse(javap))
                .containsExactlyInAnyOrder(
                        "public class demo.Gate<T> extends demo.Door {",
                        "demo.Gate: public static final java.lang.String TOLL = \"$5 (each)\";",
                        "demo.Gate: public static final demo.Gate$Side LEFT;",
                        "demo.Gate: public demo.Gate$Side side(int) throws java.io.IOException;",
                        "public final class demo.Gate$Side {",
                        "demo.Gate$Side: is a java.lang.Iterable<demo.Door>",
                        "demo.Gate$Side: protected demo.Gate$Side();");
    }
}
