package io.github.propwise.internal.read.javadoc;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ContractTest {
    @Test
    void givesEachDocumentedExceptionWithItsCondition() {
        Contract contract = Contract.of("""
                 * Reads a text, and may end in a {@link StackOverflowError}.
                 * @throws IOException if the stream is invalid
                 * @exception ParseException if the text is
                 *     <b>malformed</b>
                """);
        assertThat(contract.exceptionNames()).containsOnly("stackoverflowerror", "ioexception", "parseexception");
        assertThat(contract.thrown().stream().filter(Contract.Thrown::isForMalformedInput))
                .containsExactly(new Contract.Thrown("parseexception", "if the text is malformed"));
    }

    @ParameterizedTest
    @CsvSource({
        "between 1 and 12, 1, 12",
        "must be {@code &gt;= 0}, 0,",
        "must be positive, 1,",
        "from 0 to 2^31,,",
        "any number,,"
    })
    void readsTheBoundsOfAParameter(String text, Long min, Long max) {
        ParameterContract size = Contract.of("@param theSize " + text + "\n@param other non-negative")
                .parameter("theSize");
        assertThat(size.min()).isEqualTo(min == null ? Long.MIN_VALUE : min);
        assertThat(size.max()).isEqualTo(max == null ? Long.MAX_VALUE : max);
    }

    @Test
    void tellsANegativeNumberWithAMeaningFromAForbiddenOne() {
        Contract contract = Contract.of("@param a negative means all @param b never negative @param c not empty");
        assertThat(contract.parameter("a").takesNegative()).isTrue();
        assertThat(contract.parameter("b").takesNegative()).isFalse();
        assertThat(contract.parameter("b").forbidsEmpty()).isFalse();
        assertThat(contract.parameter("c").forbidsEmpty()).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            @return a value between 0 and 100                     | is between 0 and 100
            @return the fee, at most the max price                | is at most maxPrice
            @return the unsigned value                            | is never negative
            @return the index, never negative, or -1 if none      |
            @return the number of values between 1 and 9          |
            """)
    void readsTheLimitsOfAResult(String javadoc, String claim) {
        ResultLimits.Signature signature = new ResultLimits.Signature(List.of("maxPrice"), "byte", "int");
        assertThat(Contract.of(javadoc)
                        .resultLimits(signature)
                        .map(ResultLimits::claim)
                        .orElse(null))
                .isEqualTo(claim);
    }

    @Test
    void onlyAnUnconditionalPromiseRulesOutNull() {
        assertThat(Contract.of("@return the name, never {@code null}").promisesNonNull())
                .isTrue();
        assertThat(Contract.of("@return if it is set, never null").promisesNonNull())
                .isFalse();
    }

    @Test
    void aPhraseCountsAcrossLinesButNotWhenItIsDenied() {
        assertThat(Contract.of(" * This is\n * <em>idempotent</em>.").states("is idempotent"))
                .isTrue();
        assertThat(Contract.of("Useful if it is idempotent.").states("is idempotent"))
                .isFalse();
        assertThat(Contract.of("It is not idempotent.").denies("is idempotent")).isTrue();
        assertThat(Contract.of("The inverse of {@link #toHex}.").callsInverse("toHex"))
                .isTrue();
        assertThat(Contract.of("This is not the inverse of {@link #toHex}.").callsInverse("toHex"))
                .isFalse();
    }

    @Test
    void aCueIsAWholeWordAndTheSummaryEndsWithTheFirstSentence() {
        Contract cache = Contract.of("A map. Unlike an LRU cache, it counts nanoseconds.");
        assertThat(cache.has(Cue.LRU)).isTrue();
        assertThat(cache.summary().has(Cue.LRU)).isFalse();
        assertThat(cache.has(Cue.NAN)).isFalse();
    }

    @Test
    void aParameterWithoutATextTakesNoneFromTheNextTag() {
        ParameterContract bare =
                Contract.of("@param key\n@return the value, or null").parameter("key");

        assertThat(bare.takesNull()).isFalse();
        assertThat(bare.isDescribed()).isFalse();
    }

    @Test
    void nullIsRefusedAfterNeitherAndNor() {
        assertThat(Contract.of("@param pairs Neither the first of a pair nor the second of one may be null.")
                        .parameter("pairs")
                        .takesNull())
                .isFalse();
        assertThat(Contract.of("@param pairs the pairs, may be null")
                        .parameter("pairs")
                        .takesNull())
                .isTrue();
    }

    @Test
    void readsWhatSharesAddUpTo() {
        assertThat(Contract.of("The shares add up to 100.").total().map(Contract.Total::amount))
                .contains("100");
        assertThat(Contract.of("They may not add up to 100.").total()).isEmpty();
    }
}
