package io.github.propwise.internal.project;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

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
@AddLifecycleHook(value = GlobsPropertyTest.SearchDefaults.class, propagateTo = PropagationMode.ALL_DESCENDANTS)
class GlobsPropertyTest {
    @Property
    void newGlobsDoesNotCrash(@ForAll("globsForGlobs") List<String> globs) {
        // newGlobs throws only on purpose. Why: no valid input should make it fail by accident.
        assertDoesNotThrow(() -> new Globs(globs));
    }

    @Property
    void matchesDoesNotCrash(@ForAll("globsValues") Globs globs, @ForAll("nameForMatches") String name) {
        // matches throws only on purpose. Why: no valid input should make it fail by accident.
        assertDoesNotThrow(() -> globs.matches(name));
    }

    @Property
    void isEmptyDoesNotCrash(@ForAll("globsValues") Globs globs) {
        // isEmpty throws only on purpose. Why: no valid input should make it fail by accident.
        assertDoesNotThrow(() -> globs.isEmpty());
    }

    @Property
    void toStringDoesNotCrash(@ForAll("globsValues") Globs globs) {
        // toString throws only on purpose. Why: no valid input should make it fail by accident.
        assertDoesNotThrow(() -> globs.toString());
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
    Arbitrary<String> globsForGlobsItem() {
        return Arbitraries.oneOf(
                strings(),
                Arbitraries.of("a", "1", "|", "(?:", ")(?:[.$#(].*)?")
                        .list()
                        .ofMaxSize(6)
                        .map(pieces -> String.join("", pieces)));
    }

    @Provide
    Arbitrary<List<String>> globsForGlobs() {
        return globsForGlobsItem().list().ofMaxSize(6);
    }

    @Provide
    Arbitrary<List<String>> globsForGlobs2() {
        return globsForGlobsItem().list().ofMaxSize(3);
    }

    @Provide
    Arbitrary<Globs> globsValues() {
        return globsForGlobs2().map(globs -> new Globs(globs)).ignoreException(RuntimeException.class);
    }

    @Provide
    Arbitrary<String> nameForMatches() {
        return Arbitraries.frequencyOf(
                Tuple.of(3, strings()),
                Tuple.of(2, Arbitraries.just("(junit|jqwik|quickt|opentest|apiguardian).*")),
                Tuple.of(
                        1,
                        Combinators.combine(
                                        Arbitraries.just("(junit|jqwik|quickt|opentest|apiguardian).*"),
                                        Arbitraries.of("\\d(?!.*\\d)", "\\d", ".$", "^.", "$", "\\W", "\\W.*"),
                                        Arbitraries.of("1", "0", "9", "", " ", "a"))
                                .as((example, place, change) -> example.replaceFirst(place, change))));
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
