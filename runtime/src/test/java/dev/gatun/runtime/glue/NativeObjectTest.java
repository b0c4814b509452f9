package dev.gatun.runtime.glue;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.stream.Stream;
import org.bytedeco.javacpp.Pointer;
import org.junit.jupiter.api.Test;

class NativeObjectTest {
    @Test
    void aGeneratedClassInheritsNoNameThatJavaCppsPointerLacks() {
        List<Class<?>> ours = Stream.<Class<?>>iterate(
                        NativeObject.class, type -> type != Pointer.class, Class::getSuperclass)
                .toList();

        assertThat(visibleNames(ours))
                .isNotEmpty()
                .filteredOn(name -> !name.startsWith("$"))
                .isSubsetOf(visibleNames(List.of(Pointer.class)));
    }

    private static List<String> visibleNames(List<Class<?>> classes) {
        return classes.stream()
                .flatMap(type -> Stream.<Member>concat(
                        Stream.of(type.getDeclaredMethods()), Stream.of(type.getDeclaredFields())))
                .filter(member -> (member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0)
                .map(Member::getName)
                .toList();
    }
}
