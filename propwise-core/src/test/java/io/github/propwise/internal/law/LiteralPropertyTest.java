package io.github.propwise.internal.law;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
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
@AddLifecycleHook(value = LiteralPropertyTest.SearchDefaults.class, propagateTo = PropagationMode.ALL_DESCENDANTS)
class LiteralPropertyTest {
    @Property
    void asciiDoesNotCrash(@ForAll("sourceForAscii") String source) {
        // ascii throws only on purpose. Why: no valid input should make it fail by accident.
        assertDoesNotThrow(() -> Literal.ascii(source));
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
    Arbitrary<String> sourceForAscii() {
        return Arbitraries.oneOf(
                strings(),
                Arbitraries.of("a", "1", "\\u", " ", "~").list().ofMaxSize(6).map(pieces -> String.join("", pieces)));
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
