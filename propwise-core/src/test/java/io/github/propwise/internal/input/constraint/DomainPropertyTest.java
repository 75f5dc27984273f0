package io.github.propwise.internal.input.constraint;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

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
@AddLifecycleHook(value = DomainPropertyTest.SearchDefaults.class, propagateTo = PropagationMode.ALL_DESCENDANTS)
class DomainPropertyTest {
    @Property
    void atLeastDoesNotCrash(@ForAll("domains") Domain domain, @ForAll("longs") long limit) {
        // atLeast throws only on purpose. Why: no valid input should make it fail by accident.
        assertDoesNotThrow(() -> domain.atLeast(limit));
    }

    @Property
    void atMostDoesNotCrash(@ForAll("domains") Domain domain, @ForAll("longs") long limit) {
        // atMost throws only on purpose. Why: no valid input should make it fail by accident.
        assertDoesNotThrow(() -> domain.atMost(limit));
    }

    @Property
    void withinDoesNotCrash(@ForAll("domains") Domain domain, @ForAll("domains") Domain other) {
        // within throws only on purpose. Why: no valid input should make it fail by accident.
        assertDoesNotThrow(() -> domain.within(other));
    }

    @Property
    void containsDoesNotCrash(@ForAll("domains") Domain domain, @ForAll("doubles") double value) {
        // contains throws only on purpose. Why: no valid input should make it fail by accident.
        assertDoesNotThrow(() -> domain.contains(value));
    }

    @Provide
    Arbitrary<Long> longs() {
        return Arbitraries.frequencyOf(
                Tuple.of(3, Arbitraries.longs().between(-4L, 4L)),
                Tuple.of(2, Arbitraries.longs().between(-100L, 100L)),
                Tuple.of(
                        2,
                        Arbitraries.of(
                                Long.MAX_VALUE,
                                Long.MIN_VALUE,
                                9223372036854775806L,
                                -1L,
                                127L,
                                128L,
                                255L,
                                256L,
                                65535L,
                                65536L,
                                1073741824L,
                                2147483648L,
                                4294967296L,
                                9007199254740993L)),
                Tuple.of(1, Arbitraries.longs().between(Long.MIN_VALUE, Long.MAX_VALUE)));
    }

    @Provide
    Arbitrary<Domain> domains() {
        return Combinators.combine(longs(), longs()).as((min, max) -> new Domain(min, max));
    }

    @Provide
    Arbitrary<Double> doubles() {
        return Arbitraries.frequencyOf(
                Tuple.of(2, Arbitraries.of(0.0, 1.0, -1.0, 0.5, 0.1, 1.0E-9, 1.0E15, -1000000.0)),
                Tuple.of(2, Arbitraries.doubles().between(-20.0, 20.0)),
                Tuple.of(1, Arbitraries.doubles().between(-1000000.0, 1000000.0)),
                Tuple.of(2, Arbitraries.of(0.0, -0.0, Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY)));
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
