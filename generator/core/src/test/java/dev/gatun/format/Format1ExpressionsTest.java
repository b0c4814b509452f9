package dev.gatun.format;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gatun.cpp.CppType;
import dev.gatun.model.Expression;
import dev.gatun.model.Identifier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The shapes of C++ text that format 1 holds, where names look most like the syntax around them. */
class Format1ExpressionsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ::a::b::f(@0, @1)                                | call(global((a b) f) arg(0) arg(1))
            (::max)(@0)                                      | call(parentheses(global(() max)) arg(0))
            ::a::operator< <::std::pair<int, int>, 3>(@this) | call(global((a) operator< ::std::pair<int, int> 3) this)
            operator>>(@0, @1)                               | call(unqualified(operator>>) arg(0) arg(1))
            @this.operator()()                               | call(member(this "operator()"))
            @this.operator[](@0) = @1                        | assign(call(member(this operator[]) arg(0)) arg(1))
            @this.operator ::std::vector<int>()              | call(member(this "operator ::std::vector<int>"))
            static_cast<const ::B&>(@this).get <int>()       | call(member(cast(const ::B& this) get int))
            gatun::sign(@this.operator<=>(@0))               | call(support(sign) call(member(this operator<=>) arg(0)))
            &@this.cells[0][0]                               | address(index(index(member(this cells) number(0)) number(0)))
            (LIMIT)                                          | parentheses(unqualified(LIMIT))
            ::new ::Guard(@0)                                | global-new(::Guard arg(0))
            new @peer(@this, @0)                             | new-peer(this arg(0))
            @this.count(@0) != 0                             | call(member(this count) arg(0))
            """)
    void readsAsATree(String text, String tree) {
        assertThat(ExpressionSyntax.write(new Format1Expressions(false).parse(text), CppType::spelling))
                .isEqualTo(tree);
    }

    @Test
    void aQualifiedNameInAStaticMethodIsAMember() {
        assertThat(new Format1Expressions(true).parse("::a::Box<::a::B>::make"))
                .isEqualTo(new Expression.StaticMember(new CppType.Spelled("::a::Box<::a::B>"), Identifier.of("make")));
    }
}
