package dev.gatun.map;

import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Directives;
import dev.gatun.cpp.Function;
import dev.gatun.model.Method;
import dev.gatun.request.Directive;
import dev.gatun.request.InputException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Checks that a program can make the calls that {@code --instantiate} asked for. */
final class RequestedCalls {
    private RequestedCalls() {}

    /** Throws if every method of a requested name needs an object that nothing gives. */
    static void requireCallable(Directives directives, Map<Method, Function> called, Usability usability) {
        for (Directive directive : directives.all(Directive.Kind.INSTANTIATE)) {
            String call = directive.cppName().replaceFirst("\\(.*\\)$", "");
            // The template may have other instances, which Gatun guessed. A typedef can hide which one was meant.
            boolean isKnown = called.values().stream().anyMatch(function -> isWrittenAs(call, function));
            List<Method> methods = called.entrySet().stream()
                    .filter(each -> isKnown ? isWrittenAs(call, each.getValue()) : isInstanceOf(call, each.getValue()))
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

    private static boolean isWrittenAs(String call, Function function) {
        return call.contains(function.name().simple() + "<")
                && Stream.of(
                                function.templateArguments(),
                                function.parameterTypes().stream()
                                        .map(CppType::bare)
                                        .toList())
                        .anyMatch(arguments -> Directives.isSameName(
                                call, function.name().display() + "<" + CppType.display(arguments) + ">"));
    }

    private static boolean isInstanceOf(String call, Function function) {
        String name = function.name().display();
        return Directives.isSameName(call, name) || (call.startsWith(name + "<") && call.endsWith(">"));
    }
}
