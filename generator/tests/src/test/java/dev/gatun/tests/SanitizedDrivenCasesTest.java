package dev.gatun.tests;

import java.util.Map;
import org.junit.jupiter.api.Tag;

/** The same with an instrumented shim, whose report would change the output or the exit status. */
@Tag("platforms")
@Tag("full")
class SanitizedDrivenCasesTest extends DrivenCasesTest {
    @Override
    Map<String, String> building() {
        return Sanitizer.BUILDING;
    }

    @Override
    Map<String, String> running() {
        return Sanitizer.running();
    }
}
