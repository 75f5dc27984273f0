package io.github.propwise.internal.goal.probe;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.propwise.Fixture;
import io.github.propwise.Pipeline;
import io.github.propwise.internal.run.outcome.Outcome;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CausesTest {
    private static final String SOURCE = """
            package p;
            import java.util.*;
            public class A {
                public static int words(String text) {
                    StringTokenizer tokens = new StringTokenizer(text);
                    int first = tokens.nextToken().length();
                    return first + tokens.nextToken().length();
                }
                public static int pair(String text) {
                    int first = text.charAt(0);
                    return first + text.charAt(1);
                }
                public static class Shape { public boolean equals(Object o) { return o instanceof Shape; } }
                public static class Square extends Shape { public boolean equals(Object o) { return o instanceof Square; } }
                public static int ends(String text) {
                    int first = 60 / text.length();
                    return first / (text.length() - 1);
                }
                public static class Word {
                    private final String letters;
                    public Word(String letters) { this.letters = letters; }
                    public int perLetter() { return 60 / letters.length(); }
                    public int spare() { return 60 % letters.length(); }
                }
                public static Iterator<Integer> ones(boolean any) {
                    return new Iterator<>() { int at; public boolean hasNext() { return at < 2; } public Integer next() { at++; return 1; } };
                }
                public static Iterator<Integer> twos(boolean any) {
                    return new Iterator<>() { int at; public boolean hasNext() { return at < 1; } public Integer next() { at++; return 2; } };
                }
                public static Iterator<Integer> fickle(boolean any) {
                    return new Iterator<>() { int at; public boolean hasNext() { return at++ < 3; } public Integer next() { if (at > 3) throw new NoSuchElementException(); return 3; } };
                }
            }
            """;

    private static List<Outcome> outcomes;

    @BeforeAll
    static void probe(@TempDir Path directory) {
        outcomes = Pipeline.execute(Fixture.of(directory, SOURCE), law -> !law.isConjecture());
    }

    private static String cause(String law) {
        return ((Outcome.Broken) Pipeline.named(outcomes, law)).counterexample().cause();
    }

    @Test
    void runningOutOfTokensIsOneFaultOfItsMethod() {
        assertThat(cause("wordsDoesNotCrashInPlace2")).isEqualTo(cause("wordsDoesNotCrash"));
    }

    @Test
    void soIsReadingPastTheEndOfAText() {
        assertThat(cause("pairDoesNotCrashInPlace2")).isEqualTo(cause("pairDoesNotCrash"));
    }

    @Test
    void theOverridesOfAMethodThatBreakOneContractAreOneFinding() {
        assertThat(outcomes)
                .filteredOn(it ->
                        it instanceof Outcome.Broken && it.plan().law().name().equals("equalValuesHaveEqualHashCodes"))
                .extracting(it -> ((Outcome.Broken) it).counterexample().cause())
                .hasSize(2)
                .containsOnly("equals-contract p.A$Shape");
    }

    @Test
    void crashesThatNeedTheSameIllMadeObjectAreOneFinding() {
        assertThat(cause("perLetterDoesNotCrash")).isEqualTo(cause("spareDoesNotCrash"));
    }

    @Test
    void otherCrashesAreToldApartByTheirLines() {
        assertThat(cause("endsDoesNotCrashInPlace2")).isNotEqualTo(cause("endsDoesNotCrash"));
    }

    @Test
    void iteratorsThatGoOnPastTheirEndAreOneFinding() {
        assertThat(cause("onesGivesAProperIterator"))
                .isEqualTo(cause("twosGivesAProperIterator"))
                .isNotEqualTo(cause("fickleGivesAProperIterator"));
    }
}
