package dev.gatun.read.templates;

import dev.gatun.clang.Cursor;
import dev.gatun.clang.CursorKind;
import dev.gatun.clang.Type;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Named;
import dev.gatun.read.context.InstantiationChain;
import dev.gatun.read.context.ReadContext;
import dev.gatun.read.declarations.FunctionReader;
import dev.gatun.read.probes.Probes;
import dev.gatun.read.types.TypeReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The instances that {@code --instantiate} or a preset names: classes, functions, and calls with parameter types. */
public final class RequestedInstances {
    /** A function whose name is overloaded, so that each template of that name must be given the arguments. */
    private record Overloaded(String name, String arguments, List<CppType> given, String error) {}

    private final ReadContext context;
    private final TypeReader types;
    private final TemplateReader templates;
    private final List<Overloaded> overloaded = new ArrayList<>();

    /** The functions that were found, and have further instances if they forward a pack. */
    private final List<String> factories = new ArrayList<>();

    public RequestedInstances(ReadContext context, TypeReader types, TemplateReader templates) {
        this.context = context;
        this.types = types;
        this.templates = templates;
    }

    public void add(String cppName) {
        if (cppName.endsWith(")") && cppName.indexOf('(') > 0) {
            addCall(cppName, cppName.indexOf('('));
        } else {
            askForClass(cppName, true, () -> addFunction(cppName));
        }
    }

    /** Adds an instance that nobody asked for, so it is no error if it does not compile. */
    void offer(ExportedInstances.Instance instance) {
        if (instance.isClass()) {
            askForAlias(instance.template() + instance.arguments(), alias -> alias.ifPresent(this::reachExported));
        } else {
            askForArguments(
                    instance.arguments(),
                    types::readCanonical,
                    given -> templates
                            .undefined(instance.template())
                            .forEach(template -> template.offer(instance.arguments(), given)));
        }
    }

    /** A symbol says {@code long} for {@code int64_t} too, which is what it most often was. */
    private void reachExported(Cursor alias) {
        CppType asWritten = types.read(alias.aliasedType());
        boolean named = asWritten instanceof Named type && context.worklist().has(type);
        if ((named ? asWritten : types.readCanonical(alias.aliasedType())) instanceof Named type) {
            context.worklist().reach(type, InstantiationChain.START, true);
        }
    }

    private void askForAlias(String cppName, Consumer<Optional<Cursor>> then) {
        context.probes()
                .ask(
                        "using gatun_t = " + cppName + ";",
                        answer -> then.accept(answer.declared("gatun_t")
                                .filter(_ -> answer.error().isEmpty())));
    }

    private void askForClass(String cppName, boolean whole, Runnable otherwise) {
        askForAlias(cppName, alias -> {
            if (alias.isPresent() && types.read(alias.get().aliasedType()) instanceof Named type) {
                context.worklist().reach(type, InstantiationChain.START, whole);
            } else {
                otherwise.run();
            }
        });
    }

    private void addCall(String cppName, int parameters) {
        context.probes().ask("void gatun_f" + cppName.substring(parameters) + ";", answer -> {
            List<CppType> given = parametersOf(answer).orElse(null);
            if (given == null) {
                fail(cppName, answer.error().orElse(""));
                return;
            }
            String arguments = given.stream().map(FunctionReader::given).collect(Collectors.joining(", ", "(", ")"));
            String name = cppName.substring(0, parameters);
            int owner = name.lastIndexOf("::");
            askForCall(name + arguments, given, error -> {
                if (owner <= 0) {
                    fail(cppName, error);
                    return;
                }
                String onObject = "gatun::given<" + name.substring(0, owner) + "&>()." + name.substring(owner + 2);
                askForCall(onObject + arguments, given, _ -> fail(cppName, error));
            });
        });
    }

    private void askForCall(String call, List<CppType> given, Consumer<String> otherwise) {
        context.probes()
                .askCall(
                        call,
                        answer -> answer.callee()
                                .ifPresentOrElse(
                                        callee -> templates.addInstance(callee, types.within(given), given),
                                        () -> otherwise.accept(answer.error().orElse("it calls nothing"))));
    }

    private void addFunction(String cppName) {
        context.probes().ask("using gatun_t = decltype(&" + cppName + ");", answer -> {
            Optional<Cursor> use = answer.find(cursor -> cursor.kind() == CursorKind.DECLARATION_REFERENCE
                    && cursor.referenced().kind().isFunction());
            if (answer.error().isEmpty() && use.isPresent()) {
                templates.addInstance(use.get().referenced(), templates.hintedBy(use.get()));
                if (argumentsStart(cppName) > 0) {
                    factories.add(cppName);
                }
            } else {
                addOverloaded(cppName, answer.error().orElse("it is no class or function"));
            }
        });
    }

    /** Returns where the last list of template arguments opens, or zero if the name ends in none. */
    private static int argumentsStart(String cppName) {
        int open = cppName.length() - 1;
        for (int depth = cppName.endsWith(">") ? 1 : 0; depth > 0 && open > 0; ) {
            open--;
            depth += cppName.charAt(open) == '>' ? 1 : cppName.charAt(open) == '<' ? -1 : 0;
        }
        return open > 0 && cppName.charAt(open) == '<' ? open : 0;
    }

    private void addOverloaded(String cppName, String error) {
        int open = argumentsStart(cppName);
        if (open == 0) {
            fail(cppName, error);
            return;
        }
        String name = cppName.substring(0, open);
        String arguments = cppName.substring(open);
        if (name.contains("::")) {
            askForClass(name.substring(0, name.lastIndexOf("::")), false, () -> {});
        }
        askForArguments(arguments, types::read, given -> overloaded.add(new Overloaded(name, arguments, given, error)));
    }

    private void askForArguments(String arguments, Function<Type, CppType> read, Consumer<List<CppType>> then) {
        context.probes().ask("using gatun_t = gatun::List" + arguments + ";", answer -> {
            List<CppType> given = answer
                    .declared("gatun_t")
                    .filter(found -> answer.error().isEmpty())
                    .stream()
                    .flatMap(list ->
                            list.aliasedType().templateArguments().stream().map(read))
                    .toList();
            then.accept(given);
        });
    }

    private Optional<List<CppType>> parametersOf(Probes.Answer answer) {
        return answer.declared("gatun_f")
                .filter(found -> answer.error().isEmpty())
                .map(declared -> declared.type().parameters().stream()
                        .map(types::readParameter)
                        .toList());
    }

    /** Tries the templates that have been read since the last time. */
    public void advance() {
        for (String factory : factories) {
            int open = argumentsStart(factory);
            templates.named(factory.substring(0, open)).forEach(template -> template.forward(factory.substring(open)));
        }
        overloaded.forEach(wanted -> templates
                .named(wanted.name())
                .forEach(template -> template.instantiate(wanted.arguments(), wanted.given())));
    }

    public void requireAllFound() {
        for (Overloaded wanted : overloaded) {
            if (templates.named(wanted.name()).stream()
                    .noneMatch(template -> template.hasInstance(wanted.arguments()))) {
                fail(wanted.name() + wanted.arguments(), wanted.error());
            }
        }
    }

    private void fail(String cppName, String error) {
        context.reject(
                cppName,
                "Cannot instantiate " + cppName + ": " + error
                        + ". Give a qualified name with its template arguments, such as ns::Box<float> or ns::read<int>.");
    }
}
