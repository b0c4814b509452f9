package dev.gatun.map;

import dev.gatun.cpp.Directives;
import dev.gatun.cpp.Function;
import dev.gatun.model.Method;
import dev.gatun.request.Directive;
import dev.gatun.request.InputException;
import java.util.List;
import java.util.Map;

/** Checks that a program can make the calls that {@code --instantiate} asked for. */
final class RequestedCalls {
    private RequestedCalls() {}

    /** Throws if every method of a requested name needs an object that nothing gives. */
    static void requireCallable(Directives directives, Map<Method, Function> called, Usability usability) {
        for (Directive directive : directives.all(Directive.Kind.INSTANTIATE)) {
            String call = directive.cppName().replaceFirst("\\(.*\\)$", "");
            List<Method> methods = called.entrySet().stream()
                    .filter(each -> isInstanceOf(call, each.getValue()))
                    .map(Map.Entry::getKey)
                    .toList();
            if (!methods.isEmpty() && methods.stream().noneMatch(usability::isCallable)) {
                throw new InputException("Cannot instantiate " + directive.cppName()
                        + ": Java could not call it, since nothing makes or returns a "
                        + methods.stream()
                                .flatMap(usability::unobtainable)
                                .sorted()
                                .findFirst()
                                .orElseThrow()
                        + ". For a callable, give its signature, such as std::function<void(int)>."
                        + " For a class, bind the header that defines it.");
            }
        }
    }

    private static boolean isInstanceOf(String call, Function function) {
        String name = function.name().display();
        return Directives.isSameName(call, name) || (call.startsWith(name + "<") && call.endsWith(">"));
    }
}
