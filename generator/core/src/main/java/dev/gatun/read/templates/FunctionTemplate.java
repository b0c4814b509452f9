package dev.gatun.read.templates;

import dev.gatun.clang.Cursor;
import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Directives;
import dev.gatun.cpp.Enumeration;
import dev.gatun.cpp.Function;
import dev.gatun.cpp.Name;
import dev.gatun.cpp.Named;
import dev.gatun.cpp.Origin;
import dev.gatun.cpp.StandardTypes;
import dev.gatun.cpp.Unbound;
import dev.gatun.read.context.DeclarationsBuilder;
import dev.gatun.read.context.InstantiationChain;
import dev.gatun.read.context.SearchBudget;
import dev.gatun.read.context.TypeWorklist;
import dev.gatun.read.declarations.FunctionReader;
import dev.gatun.read.types.TypePattern;
import dev.gatun.request.Directive;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * One function template, and the search for its instances. Each parameter such as {@code const Box<T>&} is matched with
 * the instances of {@code Box} found so far, and each combination becomes a probe that calls the template.
 */
final class FunctionTemplate {
    private static final int MOST_CALLS = 400;

    /** Programs use these for {@code char}, though no signature may name that instance. */
    private static final Set<String> OF_CHARACTERS = Set.of("basic_ostream", "basic_istream", "basic_string");

    private final FunctionReader reader;
    private final Name name;
    private final Function.Kind kind;
    private final Map<String, CppType> outerArguments;
    private final TemplateSignature signature;
    private final List<TypePattern> patterns;
    private final Origin origin;
    private final String display;
    private final Optional<Forwarder> forwarder;
    private final BareParameter bareParameter;
    private final CallWorth worth;

    private final Set<String> asked = new HashSet<>();
    private final Set<String> instances = new HashSet<>();
    private final Set<String> offered = new HashSet<>();
    private String whyNot =
            "no parameter is a pattern that a bound type fits. Name an instance with --instantiate or @Instantiate";
    private List<Integer> choicesTried = List.of();
    private int mainCalls;
    private boolean faulted;
    private boolean overLimit;
    private boolean overBudget;

    /**
     * One way to fill in the parameters so far.
     *
     * @param cores the class chosen for each parameter that is an instance pattern
     * @param bound what the template's parameters then stand for
     */
    private record Call(List<CppType> cores, Map<String, CppType> bound, InstantiationChain chain) {}

    /** Starts on a template, or on a friend of a class template, whose arguments are {@code outerArguments}. */
    FunctionTemplate(
            FunctionReader reader,
            Cursor template,
            TemplateSignature signature,
            Name name,
            Function.Kind kind,
            Map<String, CppType> outerArguments) {
        this.reader = reader;
        this.name = name;
        this.kind = kind;
        this.outerArguments = outerArguments;
        this.signature = signature;
        patterns = signature.patterns();
        origin = signature.origin();
        worth = new CallWorth(reader.context().worklist(), name, kind, patterns, outerArguments);
        bareParameter = kind == Function.Kind.CONSTRUCTOR
                ? patterns.stream()
                        .flatMap(pattern ->
                                pattern.core() instanceof TypePattern.Variable(String id) ? Stream.of(id) : null)
                        .distinct()
                        .map(id -> BareParameter.of(template, id, patterns))
                        .max(Comparator.naturalOrder())
                        .orElse(BareParameter.ANY_VALUE)
                : BareParameter.ANY_VALUE;
        forwarder = Forwarder.of(reader, template, name, kind, signature.all());
        display = new Name(name.namespaces(), name.outer(), template.displayName()).display();
    }

    /** Asks about each call that the types found since the last time allow. */
    void advance() {
        guarded(this::askNewCalls);
    }

    /** After a fault the template is left alone, or each round would have the same one. */
    private void guarded(Runnable work) {
        if (!faulted) {
            faulted = true;
            reader.context().guard().declaration(origin, display, () -> {
                work.run();
                faulted = false;
            });
        }
    }

    private void askNewCalls() {
        forwarder.ifPresent(Forwarder::advance);
        // Matching every pattern again in each round would take most of a large library's search.
        List<Integer> now = choices();
        if (now.equals(choicesTried)) {
            return;
        }
        choicesTried = now;
        boolean packed = patterns.stream().anyMatch(pattern -> pattern instanceof TypePattern.Pack);
        if (kind == Function.Kind.CONVERSION
                || (packed && (forwarder.isPresent() || signature.defaulted().isEmpty()))) {
            return;
        }
        if (name.simple().startsWith("operator") && patterns.stream().anyMatch(this::isOwnSmartPointer)) {
            whyNot = "it is an operator of a smart pointer, which in Java is the object that it points to";
            return;
        }
        for (Call call : withPatternsFilled(new Call(List.of(), outerArguments, reader.chain()))) {
            List<String> unknown = patterns.stream()
                    .flatMap(
                            pattern -> pattern.core() instanceof TypePattern.Variable(String id) ? Stream.of(id) : null)
                    .filter(id -> !call.bound().containsKey(id))
                    .toList();
            if (unknown.isEmpty()
                    || (kind != Function.Kind.CONSTRUCTOR
                            && signature.defaulted().containsAll(unknown))) {
                ask(call, "");
            } else if (kind == Function.Kind.CONSTRUCTOR && !packed) {
                for (CppType guess : guesses(unknown)) {
                    Map<String, CppType> bound = new HashMap<>(call.bound());
                    unknown.forEach(id -> bound.put(id, guess));
                    ask(
                            new Call(call.cores(), bound, call.chain()),
                            "",
                            StandardTypes.isString(guess)
                                    ? new Function.Trait[] {Function.Trait.GUESSED, Function.Trait.FOREIGN}
                                    : new Function.Trait[] {Function.Trait.GUESSED});
                }
            }
        }
    }

    /** Returns counts that change when a call may have become possible. */
    private List<Integer> choices() {
        TypeWorklist worklist = reader.context().worklist();
        DeclarationsBuilder builder = reader.context().builder();
        Named owner = name.outer();
        List<Integer> counts = new ArrayList<>(List.of(owner != null && worklist.isUndemanded(owner) ? 1 : 0));
        if (kind == Function.Kind.CONSTRUCTOR) {
            counts.addAll(List.of(builder.viewElements().size(), builder.enums().size()));
        }
        for (TypePattern pattern : patterns) {
            if (pattern.core() instanceof TypePattern.Instance instance) {
                counts.add(worklist.changesTo(instance.template().generic()));
            }
        }
        return counts;
    }

    private boolean isOwnSmartPointer(TypePattern pattern) {
        return pattern.core() instanceof TypePattern.Instance instance
                && reader.context().directives().say(Directive.Kind.SMART_POINTER, instance.template());
    }

    private List<Call> fits(TypePattern.Instance instance, Call call, Map<String, CppType> given) {
        TypeWorklist worklist = reader.context().worklist();
        List<TypeWorklist.Item> candidates =
                new ArrayList<>(worklist.instancesOf(instance.template().generic()));
        // A pattern such as std::vector<int, A> names a type that nothing else may mention. Only the standard's
        // containers are worth that for every instance of a class, or for whatever an earlier parameter matched.
        Map<String, CppType> known = instance.template().isStandard() ? call.bound() : given;
        boolean ofInstance = name.outer() != null && name.outer().isInstantiated() && given.equals(outerArguments);
        if ((instance.template().isStandard() || !ofInstance)
                && instance.resolve(known).orElse(null) instanceof Named implied) {
            candidates.addFirst(new TypeWorklist.Item(implied, call.chain(), false));
        }
        if (instance.template().isStandard()
                && OF_CHARACTERS.contains(instance.template().simple())) {
            candidates.addFirst(new TypeWorklist.Item(
                    Named.instance(instance.template(), List.of(Builtin.CHAR)), call.chain(), false));
        }
        List<Call> calls = new ArrayList<>();
        Set<Named> seen = new HashSet<>();
        for (TypeWorklist.Item candidate : candidates) {
            Map<String, CppType> bound = new HashMap<>(call.bound());
            if (candidate.chain().allowsDeduction()
                    && seen.add(candidate.type())
                    && !worklist.isTurnedAway(candidate.type())
                    && instance.match(candidate.type(), bound)) {
                List<CppType> cores = new ArrayList<>(call.cores());
                cores.add(candidate.type());
                InstantiationChain longer = Collections.max(
                        List.of(call.chain(), candidate.chain()),
                        Comparator.comparingInt(chain -> chain.steps().size()));
                calls.add(new Call(cores, bound, longer));
            }
        }
        return calls;
    }

    /**
     * Returns the types to try for a constructor's parameter that is just {@code T}. Scoped enums are among them if the
     * template has a second parameter, since that is often an {@code enable_if} that asks for one.
     */
    private List<CppType> guesses(List<String> unknown) {
        if (bareParameter == BareParameter.NO_VALUE) {
            return List.of();
        }
        List<CppType> guesses = new ArrayList<>(bareParameter == BareParameter.TEXT ? List.of() : LikelyUse.PRIMITIVES);
        Named owner = name.outer();
        if (unknown.size() == 1
                && worth.isOfDemandedClass()
                && patterns.stream().anyMatch(pattern -> LikelyUse.takesValue(pattern, unknown.getFirst()))) {
            guesses.add(StandardTypes.STRING);
        }
        // A class that wraps a view takes one in this way, as template <class U = View<T>> Wrapper(U&&) does.
        if (owner != null && patterns.size() == 1) {
            reader.context().builder().viewElements().forEach((view, element) -> {
                if (!view.equals(owner) && owner.arguments().equals(List.of(element.unqualified()))) {
                    guesses.add(view);
                }
            });
        }
        if (signature.variables().size() > 1 && patterns.size() == 1) {
            reader.context().builder().enums().values().stream()
                    .filter(Enumeration::scoped)
                    .filter(scoped -> owner == null
                            || owner.arguments().isEmpty()
                            || owner.arguments().contains(scoped.type()))
                    .limit(MOST_CALLS / 2)
                    .forEach(scoped -> guesses.add(scoped.type()));
        }
        return guesses;
    }

    /**
     * Asks about an instance that the user named.
     *
     * @param text its leading template arguments, such as {@code <float>}
     * @param given the same as types, or empty if one is a value
     */
    void instantiate(String text, List<CppType> given) {
        forward(text);
        guarded(() -> askInstance(text, given));
    }

    /** Likewise for one that a library exports. */
    void offer(String text, List<CppType> given) {
        offered.add(text);
        instantiate(text, given);
    }

    private void askInstance(String text, List<CppType> given) {
        Map<String, CppType> bound = new HashMap<>(outerArguments);
        for (int i = 0; i < Math.min(given.size(), signature.variables().size()); i++) {
            bound.put(signature.variables().get(i), given.get(i));
        }
        withPatternsFilled(new Call(List.of(), bound, InstantiationChain.START)).forEach(call -> ask(call, text));
    }

    /** If the template is a factory, gives it the overloads of the class that the arguments {@code text} name. */
    void forward(String text) {
        forwarder.ifPresent(factory -> guarded(() -> factory.instantiate(text)));
    }

    boolean isNamed(String cppName) {
        // The first test is only quicker. An operator's name may be written with spaces.
        return (cppName.contains(name.simple()) || cppName.contains("operator"))
                && Directives.isSameName(name.display(), cppName);
    }

    /** Returns whether an instance with the template arguments {@code text} was found. */
    boolean hasInstance(String text) {
        return instances.contains(text);
    }

    private List<Call> withPatternsFilled(Call start) {
        List<Call> calls = List.of(start);
        List<String> filled = new ArrayList<>();
        for (int i = 0; i < patterns.size(); i++) {
            if (patterns.get(i).core() instanceof TypePattern.Instance instance) {
                // A pattern does not match values, so two that are written alike would be tried with every pair.
                int twin = filled.indexOf(signature.written().get(i));
                filled.add(signature.written().get(i));
                calls = calls.stream()
                        .flatMap(call -> fits(instance, call, start.bound()).stream())
                        .filter(call -> twin < 0
                                || call.cores().getLast().equals(call.cores().get(twin)))
                        .limit(worth.converts() ? Long.MAX_VALUE : MOST_CALLS + 1)
                        .toList();
            }
        }
        return calls;
    }

    private void ask(Call call, String templateArguments, Function.Trait... traits) {
        var cores = call.cores().iterator();
        List<CppType> known = new ArrayList<>();
        List<String> arguments = new ArrayList<>();
        for (TypePattern pattern : patterns) {
            if (pattern instanceof TypePattern.Pack && templateArguments.isEmpty()) {
                continue;
            }
            var type = pattern.core() instanceof TypePattern.Instance
                    ? Optional.of(pattern.around(cores.next()))
                    : pattern.resolve(call.bound());
            type.ifPresent(known::add);
            arguments.add(type.map(FunctionReader::given)
                    .orElse(signature.isDefaulted(pattern) ? "{}" : "gatun::Anything()"));
        }
        String text = FunctionReader.call(
                name, kind, name.simple() + " " + templateArguments, signature.onConst(), arguments);
        if (asked.contains(text)) {
            return;
        }
        SearchBudget.Priority priority = worth.priorityOf(call.cores());
        boolean main = priority == SearchBudget.Priority.MAIN;
        if ((main ? mainCalls : asked.size() - mainCalls) >= MOST_CALLS) {
            overLimit = true;
            return;
        }
        if (templateArguments.isEmpty()
                && worth.isSpeculative(call.cores())
                && !reader.context().worklist().budget().payForCall(name.generic(), priority, origin)) {
            overBudget = true;
            return;
        }
        asked.add(text);
        mainCalls += main ? 1 : 0;
        var deduced = new FunctionReader(
                reader.context(),
                reader.types().within(known).within(List.copyOf(call.bound().values())),
                call.chain().throughDeduction());
        reader.context().probes().askCall(text, answer -> {
            answer.error().ifPresent(error -> whyNot = error);
            answer.callee()
                    .filter(callee -> signature.hasInstance(callee, kind))
                    .ifPresent(callee -> {
                        if (traits.length > 0) {
                            // Whether a guess is an instance shows only when its thunk is tried.
                            deduced.add(
                                    callee,
                                    name,
                                    kind,
                                    f -> signature
                                            .withDeclaredParameters(f)
                                            .declaredAt(origin)
                                            .with(traits));
                            return;
                        }
                        instances.add(templateArguments);
                        // A symbol has lost its typedefs, so an instance that was named keeps the types of that name.
                        if (offered.contains(templateArguments)
                                && reader.context().builder().hasFunction(name, callee.usr())) {
                            return;
                        }
                        deduced.add(callee, name, kind, signature::withDeclaredParameters);
                        // If a later declaration omits the defaults, the instance seems to need arguments,
                        // and this call had none.
                        if (templateArguments.isEmpty()
                                && !signature.defaulted().isEmpty()) {
                            deduced.add(
                                    callee,
                                    name,
                                    kind,
                                    f -> signature.withDeclaredParameters(f).withoutTemplateArguments());
                        }
                    });
        });
    }

    /**
     * Reports what was left out, once nothing more can be found; {@code named} are the functions bound by other means.
     */
    void report(Set<String> named) {
        DeclarationsBuilder builder = reader.context().builder();
        if (overLimit) {
            builder.unbound(
                    origin, display, Unbound.Reason.LIMIT, "only the first " + MOST_CALLS + " calls were tried");
        } else if (overBudget) {
            builder.unbound(
                    origin,
                    name.generic() + "<>",
                    Unbound.Reason.LIMIT,
                    "the search had ended before all its calls were tried");
        } else if (!faulted
                && instances.isEmpty()
                && !named.contains(name.display())
                && forwarder.filter(Forwarder::hasOverloads).isEmpty()) {
            builder.unbound(origin, display, Unbound.Reason.NO_INSTANCE, whyNot);
        }
    }
}
