package dev.gatun.map.overloads;

import dev.gatun.cpp.CppType;
import dev.gatun.cpp.Intent;
import dev.gatun.crossing.CString;
import dev.gatun.crossing.ClassName;
import dev.gatun.crossing.Crossing;
import dev.gatun.crossing.JavaType;
import dev.gatun.crossing.Primitive;
import dev.gatun.crossing.Text;
import dev.gatun.crossing.Wrapper;
import dev.gatun.map.callables.Callable;
import dev.gatun.map.callables.Forms;
import dev.gatun.map.callables.Input;
import dev.gatun.model.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Gives a function that takes both a name and binary data as text one overload with a {@code String} and a {@code byte[]}. */
final class NamesAndData {
    private static final Set<String> WORDS_FOR_DATA =
            Set.of("blob", "body", "buf", "buffer", "bytes", "content", "contents", "data", "payload", "value");

    private static final JavaType BYTES = new JavaType.ArrayOf(Primitive.BYTE);

    private NamesAndData() {}

    static List<Forms> mark(Callable callable, List<Forms> forms) {
        List<Integer> texts = IntStream.range(0, forms.size())
                .filter(i -> form(forms.get(i), ClassName.STRING).isPresent()
                        && form(forms.get(i), BYTES).isPresent())
                .boxed()
                .toList();
        if (texts.size() < 2 || callable.function() == null) {
            return forms;
        }
        List<Integer> found = texts.stream().filter(i -> isData(callable, i)).toList();
        // Of a key and a value that each have a length, the key is the likelier text.
        List<Integer> data = found.size() == texts.size() ? List.of(texts.getLast()) : found;
        List<Forms> marked = new ArrayList<>(forms);
        for (int i : data.isEmpty() ? data : texts) {
            JavaType wanted = data.contains(i) ? BYTES : ClassName.STRING;
            marked.set(
                    i,
                    forms.get(i)
                            .with(
                                    Forms.Style.NAME_OR_DATA,
                                    form(forms.get(i), wanted).orElseThrow()));
        }
        return marked;
    }

    /** Returns whether a method is such an overload, with data that is hardly ever null: a string, or a pointer with a length. */
    static boolean isMixed(Method method) {
        List<Crossing> forms = method.parameters().stream()
                .map(each -> Wrapper.strip(each.crossing()))
                .toList();
        return method.parameterTypes().contains(ClassName.STRING)
                && IntStream.range(0, forms.size())
                        .anyMatch(i -> forms.get(i) instanceof Text text
                                ? text.binary()
                                : forms.get(i).equals(new CString(true))
                                        && i + 1 < forms.size()
                                        && forms.get(i + 1).javaType() instanceof Primitive length
                                        && length.isInteger());
    }

    private static Optional<Crossing> form(Forms forms, JavaType type) {
        return Stream.concat(Stream.of(forms.primary()), forms.others().values().stream())
                .filter(form -> form.javaType().equals(type))
                .findFirst();
    }

    private static boolean isData(Callable callable, int index) {
        List<Input> inputs = callable.inputs();
        List<String> words = Intent.wordsOf(inputs.get(index).declared().name());
        return (!words.isEmpty() && WORDS_FOR_DATA.contains(words.getLast()))
                || (inputs.get(index).type() instanceof CppType.Pointer
                        && index + 1 < inputs.size()
                        && inputs.get(index + 1).declared().isCount());
    }
}
