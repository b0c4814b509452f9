package dev.gatun.pipeline;

import dev.gatun.cpp.Directives;
import dev.gatun.model.Addition;
import dev.gatun.model.Api;
import dev.gatun.request.Directive;
import dev.gatun.request.Directive.Kind;
import dev.gatun.request.InputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Settles the style of a reading: the one that is asked for, or else that of the earlier API or of an inherited one. */
public final class Styles {
    private static final Set<Kind> OF_JAVA_STYLE = Set.of(
            Kind.PREFIX, Kind.STATUS, Kind.ERROR_PARAMETER, Kind.OUTPUT, Kind.LENGTH, Kind.PLAIN, Kind.ERROR_TEXT);

    private Styles() {}

    static Optional<Addition.Styled> of(Api api) {
        return api.entries().stream()
                .map(Api.Entry::declaration)
                .filter(Addition.Styled.class::isInstance)
                .map(Addition.Styled.class::cast)
                .findFirst();
    }

    /** Returns the directives with one for the Java style if that holds, and with none for the plain style. */
    public static List<Directive> settle(List<Directive> given, @Nullable Api earlier, List<Api> inherited) {
        List<String> asked = given.stream()
                .filter(each -> each.kind() == Kind.STYLE)
                .map(Directive::cppName)
                .toList();
        if (!Set.of("java", "plain").containsAll(asked)) {
            throw new InputException("the style is java or plain, and not " + String.join(" or ", asked));
        }
        boolean java = asked.isEmpty()
                ? Stream.concat(Stream.ofNullable(earlier), inherited.stream()).anyMatch(api -> of(api).isPresent())
                : asked.getLast().equals("java");
        for (Api base : inherited) {
            if (of(base).isPresent() != java) {
                throw new InputException(
                        "the inherited " + base.name() + " has another style. Bind both in one style.");
            }
        }
        List<Directive> settled = new ArrayList<>(given);
        settled.removeIf(each -> each.kind() == Kind.STYLE);
        if (java) {
            settled.add(new Directive(Kind.STYLE, "java"));
        } else if (given.stream().anyMatch(each -> OF_JAVA_STYLE.contains(each.kind()))) {
            throw new InputException(
                    "prefixes, statuses, outputs and lengths belong to the Java style: add --style java, or @Style(\"java\")");
        }
        return settled;
    }

    /** Returns the API whose names are pinned. One in another style has none that would fit. */
    static @Nullable Api pinning(@Nullable Api earlier, Directives directives) {
        return earlier == null || of(earlier).isPresent() != directives.isJavaStyle() ? null : earlier;
    }
}
