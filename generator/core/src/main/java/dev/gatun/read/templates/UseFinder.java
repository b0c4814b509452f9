package dev.gatun.read.templates;

import dev.gatun.clang.Cursor;
import dev.gatun.cpp.Builtin;
import dev.gatun.cpp.CppType;
import dev.gatun.cpp.StandardTypes;
import dev.gatun.read.types.TypePattern;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Tells a function template's {@link LikelyUse}s from its signature and its body. */
record UseFinder(Cursor template, TemplateSignature signature, TypePattern result) {
    /** Returns whether a parameter is a pattern of one of the library's templates, which a bound instance must fill. */
    static boolean needsInstance(TypePattern pattern) {
        return pattern.core() instanceof TypePattern.Instance instance
                && !instance.template().isStandard();
    }

    List<LikelyUse> uses() {
        if (isFormat()) {
            return List.of(new LikelyUse.Format());
        }
        String first =
                signature.variables().isEmpty() ? "" : signature.variables().getFirst();
        if (!first.startsWith("type-parameter") || signature.defaulted().contains(first)) {
            return List.of();
        }
        if (open().isEmpty()) {
            return isSettled(first) ? List.of() : valueOut(first).stream().toList();
        }
        if (open().stream()
                .anyMatch(pattern -> signature.variables().stream()
                        .anyMatch(variable -> pattern.reveals(variable) && isSettled(variable)))) {
            return List.of();
        }
        return shaped(first)
                .orElseGet(() ->
                        Stream.concat(valueIn().stream(), ownClass().stream()).toList());
    }

    /** Returns the parameters that a guess must fill. */
    private List<TypePattern> open() {
        return signature.patterns().stream()
                .filter(pattern -> !(pattern instanceof TypePattern.Known) && !needsInstance(pattern))
                .toList();
    }

    private boolean isSettled(String variable) {
        return signature.patterns().stream().anyMatch(pattern -> needsInstance(pattern) && pattern.reveals(variable));
    }

    private Optional<LikelyUse> valueOut(String first) {
        boolean mayBeValue = result.core() instanceof TypePattern.Other
                || (result.reveals(first)
                        && result.resolve(Map.of(first, Builtin.INT))
                                .filter(type -> LikelyUse.gives(type, Builtin.INT))
                                .isPresent());
        boolean onlyNamed = result instanceof TypePattern.Known(CppType type)
                && type != Builtin.VOID
                && signature.variables().size() == 1
                && BareParameter.mayNameAValue(template, first);
        return mayBeValue || onlyNamed ? Optional.of(new LikelyUse.ValueOut(onlyNamed)) : Optional.empty();
    }

    /** Returns the uses that the shape of the parameters decides, or nothing if it decides none. */
    private Optional<List<LikelyUse>> shaped(String first) {
        var samples = new LikelyUse.Samples(
                first,
                BareParameter.isNamedAsVector(template, first)
                        && open().stream().noneMatch(pattern -> LikelyUse.takesValue(pattern, first)));
        if (open().stream()
                .allMatch(pattern -> samples.holding(Builtin.INT, pattern).isPresent())) {
            return Optional.of(List.of(samples));
        }
        var into = new LikelyUse.ValueInto(first);
        if (into.fits(template, open()) && judge(first) == BareParameter.ANY_VALUE) {
            return Optional.of(List.of(into));
        }
        var nested = new LikelyUse.MemberType(first);
        return open().stream().allMatch(pattern -> nested.memberOf(pattern).isPresent())
                ? Optional.of(List.of(nested))
                : Optional.empty();
    }

    private Optional<LikelyUse> valueIn() {
        Set<String> keys = new LinkedHashSet<>();
        Set<String> values = new LinkedHashSet<>();
        for (int i = 0; i < signature.patterns().size(); i++) {
            TypePattern pattern = signature.patterns().get(i);
            if (pattern.core() instanceof TypePattern.Variable(String id) && LikelyUse.takesValue(pattern, id)) {
                (signature.parameterNames().get(i).matches("(?i)_*(key|name)_?") ? keys : values).add(id);
            } else if (open().contains(pattern)) {
                return Optional.empty();
            }
        }
        Set<String> varied = values.isEmpty() ? keys : values;
        if (varied.size() != 1 || result.core() instanceof TypePattern.Instance) {
            return Optional.empty();
        }
        String variable = varied.iterator().next();
        keys.remove(variable);
        BareParameter use = judge(variable);
        return use == BareParameter.NO_VALUE
                ? Optional.empty()
                : Optional.of(new LikelyUse.ValueIn(variable, keys, use == BareParameter.TEXT));
    }

    /** The first bare parameter is the class. One more may follow it, which is taken for a string. */
    private Optional<LikelyUse> ownClass() {
        List<String> variables = new ArrayList<>();
        for (TypePattern pattern : open()) {
            if (!(pattern.core() instanceof TypePattern.Variable(String id))
                    || !(variables.isEmpty() || variables.getFirst().equals(id) || LikelyUse.takesValue(pattern, id))) {
                return Optional.empty();
            }
            variables.add(id);
        }
        String variable = variables.getFirst();
        Set<String> texts = new LinkedHashSet<>(variables);
        texts.remove(variable);
        return texts.size() > 1
                        || texts.stream().anyMatch(text -> judge(text) == BareParameter.NO_VALUE)
                        || BareParameter.isNamedAsNoValue(template, variable)
                ? Optional.empty()
                : Optional.of(new LikelyUse.OwnClass(
                        variable,
                        BareParameter.membersAskedOf(template, variable, signature.patterns()),
                        BareParameter.nounOf(template, variable),
                        texts));
    }

    private BareParameter judge(String variable) {
        return BareParameter.of(template, variable, signature.patterns());
    }

    private boolean isFormat() {
        List<TypePattern> patterns = signature.patterns();
        int format = patterns.size() - 2;
        return format >= 0
                && patterns.getLast() instanceof TypePattern.Pack
                && patterns.subList(0, format).stream().allMatch(TypePattern.Known.class::isInstance)
                && (!(patterns.get(format) instanceof TypePattern.Known(CppType type)) || StandardTypes.isText(type))
                && LikelyUse.Format.NAME
                        .matcher(signature.parameterNames().get(format))
                        .matches();
    }
}
