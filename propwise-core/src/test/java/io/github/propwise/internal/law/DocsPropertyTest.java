package io.github.propwise.internal.law;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import java.util.regex.Pattern;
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
@AddLifecycleHook(value = DocsPropertyTest.SearchDefaults.class, propagateTo = PropagationMode.ALL_DESCENDANTS)
class DocsPropertyTest {
    @Property
    void ofDoesNotCrash(@ForAll("javadocForOf") String javadoc) {
        // of throws only on purpose. Why: no valid input should make it fail by accident.
        assertDoesNotThrow(() -> Docs.of(javadoc));
    }

    @Property
    void parameterDoesNotCrash(@ForAll("docsValues") Docs docs, @ForAll("nameForParameter") String name) {
        // parameter throws only on purpose. Why: no valid input should make it fail by accident.
        assertDoesNotThrow(() -> docs.parameter(name));
    }

    @Property
    void returnsDoesNotCrash(@ForAll("docsValues") Docs docs) {
        // returns throws only on purpose. Why: no valid input should make it fail by accident.
        assertDoesNotThrow(() -> docs.returns());
    }

    @Property
    void saysDoesNotCrash(@ForAll("docsValues") Docs docs, @ForAll("patterns") Pattern phrase) {
        // says throws only on purpose. Why: no valid input should make it fail by accident.
        assertDoesNotThrow(() -> docs.says(phrase));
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
    Arbitrary<String> javadocForOf() {
        return Arbitraries.frequencyOf(
                Tuple.of(3, strings()),
                Tuple.of(
                        3,
                        Arbitraries.of("a", "1", " ", "&gt;", ">", "&lt;", "<")
                                .list()
                                .ofMaxSize(6)
                                .map(pieces -> String.join("", pieces))),
                Tuple.of(
                        2,
                        Arbitraries.of(
                                "{@b", "}", "</aa(>", "{@Z", "{@1", "<ac@>", "\n", " ", " \n", "\t", "\n\t", "\t\t")),
                Tuple.of(
                        1,
                        Combinators.combine(
                                        Arbitraries.of(
                                                "{@b", "}", "</aa(>", "{@Z", "{@1", "<ac@>", "\n", " ", " \n", "\t",
                                                "\n\t", "\t\t"),
                                        Arbitraries.of("\\d(?!.*\\d)", "\\d", ".$", "^.", "$", "\\W", "\\W.*"),
                                        Arbitraries.of("1", "0", "9", "", " ", "a"))
                                .as((example, place, change) -> example.replaceFirst(place, change))));
    }

    @Provide
    Arbitrary<Docs> docsValues() {
        return Arbitraries.oneOf(
                        strings().map(text -> new Docs(text)), javadocForOf().map(javadoc -> Docs.of(javadoc)))
                .ignoreException(RuntimeException.class);
    }

    @Provide
    Arbitrary<String> nameForParameter() {
        return Arbitraries.oneOf(
                strings(),
                Arbitraries.of("a", "1", "@param ", " ", " @")
                        .list()
                        .ofMaxSize(6)
                        .map(pieces -> String.join("", pieces)));
    }

    @Provide
    Arbitrary<Pattern> patterns() {
        return Arbitraries.of(Pattern.compile("a"), Pattern.compile("\\s*"));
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
