package dev.gatun.pipeline;

import dev.gatun.model.Api;
import dev.gatun.model.Declaration;
import dev.gatun.request.InputException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Presets may generate into one package, where one's class would silently replace another's of the same name. */
final class SharedPackages {
    private SharedPackages() {}

    static void requireDistinctTypes(List<Api> apis) {
        Map<String, String> generators = new HashMap<>();
        for (Api api : apis) {
            for (Api.Entry entry : api.entries()) {
                if (entry.declaration() instanceof Declaration.Type type) {
                    String name = api.packageOf(type.name()) + "." + type.name();
                    String first = generators.computeIfAbsent(name, _ -> api.name());
                    if (!first.equals(api.name())) {
                        throw new InputException("the presets " + first + " and " + api.name() + " both generate "
                                + name + ". Have one inherit the other, or give them different targets.");
                    }
                }
            }
        }
    }
}
