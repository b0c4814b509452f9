package dev.gatun.map.names;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.runtime.glue.NativeObject;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.stream.Stream;
import org.bytedeco.javacpp.Pointer;
import org.junit.jupiter.api.Test;

class JavaNamesTest {
    @Test
    void noMethodThatAGeneratedClassInheritsCanBeTakenByCpp() {
        assertThat(Stream.of(Object.class, Pointer.class, NativeObject.class)
                        .flatMap(type -> Stream.of(type.getDeclaredMethods()))
                        .filter(method ->
                                Modifier.isPublic(method.getModifiers()) || Modifier.isProtected(method.getModifiers()))
                        .map(Method::getName))
                .isNotEmpty()
                .allSatisfy(name -> assertThat(JavaNames.member(name)).isEqualTo("_" + name));
    }
}
