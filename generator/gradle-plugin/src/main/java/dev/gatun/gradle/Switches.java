package dev.gatun.gradle;

import dev.gatun.client.PropertyNames;
import java.util.HashSet;
import java.util.Set;
import org.gradle.api.InvalidUserDataException;
import org.gradle.api.provider.Provider;
import org.gradle.api.provider.ProviderFactory;

/** Maven's properties, given with {@code -P} or {@code -D}, so that the generator's advice holds for both tools. */
record Switches(ProviderFactory providers) {
    Provider<String> text(String name) {
        return providers.gradleProperty(name).orElse(providers.systemProperty(name));
    }

    /** As in Maven, the name alone means true. */
    Provider<Boolean> flag(String name) {
        return text(name)
                .map(value -> switch (value) {
                    case "", "true" -> true;
                    case "false" -> false;
                    default -> throw new InvalidUserDataException(name + " is '" + value + "'. Use true or false.");
                })
                .orElse(false);
    }

    Set<String> namesOfGatuns() {
        Set<String> names = new HashSet<>(
                providers.gradlePropertiesPrefixedBy(PropertyNames.PREFIX).get().keySet());
        names.addAll(
                providers.systemPropertiesPrefixedBy(PropertyNames.PREFIX).get().keySet());
        return names;
    }
}
