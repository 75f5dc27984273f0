package io.github.propwise.internal.law;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import io.github.propwise.internal.program.JavaType;
import java.util.Collections;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tag;
import net.jqwik.api.Tuple;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropagationMode;
import net.jqwik.api.lifecycle.PropertyAttributes;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;

@Tag("propwise")
@AddLifecycleHook(value = TypesPropertyTest.SearchDefaults.class, propagateTo = PropagationMode.ALL_DESCENDANTS)
class TypesPropertyTest {
    @Property
    void isTextDoesNotCrash(@ForAll("javaTypes3") JavaType type) {
        // isText throws only on purpose. Why: no valid input should make it fail by accident.
        assertDoesNotThrow(() -> Types.isText(type));
    }

    @Property
    void isBooleanDoesNotCrash(@ForAll("javaTypes3") JavaType type) {
        // isBoolean throws only on purpose. Why: no valid input should make it fail by accident.
        assertDoesNotThrow(() -> Types.isBoolean(type));
    }

    @Property
    void isFloatingDoesNotCrash(@ForAll("javaTypes3") JavaType type) {
        // isFloating throws only on purpose. Why: no valid input should make it fail by accident.
        assertDoesNotThrow(() -> Types.isFloating(type));
    }

    @Property
    void isIntegralDoesNotCrash(@ForAll("javaTypes3") JavaType type) {
        // isIntegral throws only on purpose. Why: no valid input should make it fail by accident.
        assertDoesNotThrow(() -> Types.isIntegral(type));
    }

    @Property
    void isBigDoesNotCrash(@ForAll("javaTypes3") JavaType type) {
        // isBig throws only on purpose. Why: no valid input should make it fail by accident.
        assertDoesNotThrow(() -> Types.isBig(type));
    }

    @Property
    void isNumberDoesNotCrash(@ForAll("javaTypes3") JavaType type) {
        // isNumber throws only on purpose. Why: no valid input should make it fail by accident.
        assertDoesNotThrow(() -> Types.isNumber(type));
    }

    @Property
    void elementDoesNotCrash(@ForAll("javaTypes3") JavaType type) {
        // element throws only on purpose. Why: no valid input should make it fail by accident.
        assertDoesNotThrow(() -> Types.element(type));
    }

    @Property
    void sizeDoesNotCrash(@ForAll("javaTypes3") JavaType type) {
        // size throws only on purpose. Why: no valid input should make it fail by accident.
        assertDoesNotThrow(() -> Types.size(type));
    }

    @Property
    void wordDoesNotCrash(@ForAll("javaTypes3") JavaType type) {
        // word throws only on purpose. Why: no valid input should make it fail by accident.
        assertDoesNotThrow(() -> Types.word(type));
    }

    @Property
    void capitalizedDoesNotCrash(@ForAll("strings") String name) {
        // capitalized throws only on purpose. Why: no valid input should make it fail by accident.
        assertDoesNotThrow(() -> Types.capitalized(name));
    }

    @Provide
    Arbitrary<JavaType.Primitive> primitives() {
        return Arbitraries.of(
                JavaType.Primitive.BOOLEAN,
                JavaType.Primitive.BYTE,
                JavaType.Primitive.SHORT,
                JavaType.Primitive.CHAR,
                JavaType.Primitive.INT,
                JavaType.Primitive.LONG,
                JavaType.Primitive.FLOAT,
                JavaType.Primitive.DOUBLE,
                JavaType.Primitive.VOID);
    }

    @Provide
    Arbitrary<String> awkwardCharacters() {
        return Arbitraries.of(
                "a",
                "B",
                "1",
                " ",
                ",",
                ".",
                "-",
                "+",
                "_",
                "/",
                ":",
                "=",
                "%",
                "&",
                "<",
                "\"",
                "'",
                "\\",
                "\n",
                "\t",
                "\u00e9",
                "\u00a0",
                "\ud83d\ude00");
    }

    @Provide
    Arbitrary<String> strings() {
        return Arbitraries.frequencyOf(
                Tuple.of(2, awkwardCharacters().list().ofMaxSize(3).map(pieces -> String.join("", pieces))),
                Tuple.of(2, awkwardCharacters().list().ofMaxSize(8).map(pieces -> String.join("", pieces))),
                Tuple.of(
                        1,
                        Arbitraries.chars()
                                .range('a', 'z')
                                .map(Object::toString)
                                .list()
                                .ofMaxSize(16)
                                .map(pieces -> String.join("", pieces))),
                Tuple.of(
                        1,
                        Arbitraries.chars()
                                .range('0', '9')
                                .map(Object::toString)
                                .list()
                                .ofMaxSize(8)
                                .map(pieces -> String.join("", pieces))),
                Tuple.of(
                        1,
                        Arbitraries.chars()
                                .range(' ', '~')
                                .map(Object::toString)
                                .list()
                                .ofMaxSize(80)
                                .map(pieces -> String.join("", pieces))));
    }

    @Provide
    Arbitrary<JavaType.Declared> declareds() {
        return Combinators.combine(strings(), Arbitraries.<List<JavaType>>just(Collections.emptyList()))
                .as((name, arguments) -> new JavaType.Declared(name, arguments));
    }

    @Provide
    Arbitrary<JavaType.Variable> variables() {
        return Combinators.combine(strings(), strings()).as((name, erasure) -> new JavaType.Variable(name, erasure));
    }

    @Provide
    Arbitrary<JavaType> javaTypes() {
        return Arbitraries.oneOf(
                primitives().<JavaType>map(it -> it),
                declareds().<JavaType>map(it -> it),
                variables().<JavaType>map(it -> it));
    }

    @Provide
    Arbitrary<List<JavaType>> javaTypeLists() {
        return javaTypes().list().ofMaxSize(3);
    }

    @Provide
    Arbitrary<JavaType.Declared> declareds2() {
        return Combinators.combine(strings(), javaTypeLists())
                .as((name, arguments) -> new JavaType.Declared(name, arguments));
    }

    @Provide
    Arbitrary<JavaType.Array> arrays() {
        return javaTypes().map(component -> new JavaType.Array(component));
    }

    @Provide
    Arbitrary<JavaType.Wildcard> wildcards() {
        return Combinators.combine(javaTypes(), Arbitraries.of(false, true))
                .as((bound, lower) -> new JavaType.Wildcard(bound, lower));
    }

    @Provide
    Arbitrary<JavaType> javaTypes2() {
        return Arbitraries.oneOf(
                primitives().<JavaType>map(it -> it),
                declareds2().<JavaType>map(it -> it),
                arrays().<JavaType>map(it -> it),
                variables().<JavaType>map(it -> it),
                wildcards().<JavaType>map(it -> it));
    }

    @Provide
    Arbitrary<List<JavaType>> javaTypeLists2() {
        return javaTypes2().list().ofMaxSize(3);
    }

    @Provide
    Arbitrary<JavaType.Declared> declareds3() {
        return Combinators.combine(strings(), javaTypeLists2())
                .as((name, arguments) -> new JavaType.Declared(name, arguments));
    }

    @Provide
    Arbitrary<JavaType.Array> arrays2() {
        return javaTypes2().map(component -> new JavaType.Array(component));
    }

    @Provide
    Arbitrary<JavaType.Wildcard> wildcards2() {
        return Combinators.combine(javaTypes2(), Arbitraries.of(false, true))
                .as((bound, lower) -> new JavaType.Wildcard(bound, lower));
    }

    @Provide
    Arbitrary<JavaType> javaTypes3() {
        return Arbitraries.oneOf(
                primitives().<JavaType>map(it -> it),
                declareds3().<JavaType>map(it -> it),
                arrays2().<JavaType>map(it -> it),
                variables().<JavaType>map(it -> it),
                wildcards2().<JavaType>map(it -> it));
    }

    /**
     * Lets -Dpropwise.tries and -Dpropwise.seed change the search.
     */
    static class SearchDefaults implements AroundPropertyHook {
        @Override
        public PropertyExecutionResult aroundProperty(PropertyLifecycleContext context, PropertyExecutor property) {
            PropertyAttributes attributes = context.attributes();
            attributes.setTries(attributes.tries().orElse(Integer.getInteger("propwise.tries", 200)));
            attributes.setSeed(attributes.seed().orElse(System.getProperty("propwise.seed", "42")));
            return property.execute();
        }
    }
}
