package io.github.propwise.internal.goal.probe.verdict;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.propwise.internal.base.project.Table;
import io.github.propwise.internal.goal.probe.verdict.Part.Mark;
import io.github.propwise.internal.goal.probe.verdict.Part.Place;
import io.github.propwise.internal.goal.probe.verdict.Part.Sort;
import io.github.propwise.internal.worker.probe.Failure;
import io.github.propwise.internal.worker.runtime.Accident;
import io.github.propwise.internal.worker.runtime.Mismatch;
import io.github.propwise.internal.worker.search.Oddity;
import io.github.propwise.internal.worker.search.Suspect.Response;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Rules on failures that are stored as data, so that the effect of a change shows without running any library. */
class StoredFailuresTest {
    @Test
    void eachStoredFailureKeepsItsRule() {
        List<List<String>> rows = Table.read(StoredFailuresTest.class, "stored-failures.tsv");

        assertThat(rows).hasSizeGreaterThan(100);
        assertThat(rows.stream()
                        .filter(row -> !rule(row.subList(2, row.size())).equals(row.get(1)))
                        .map(row -> row.get(0) + ": " + row.get(1) + " became " + rule(row.subList(2, row.size()))))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            NONE  | THREW                | WHOLE_NUMBER RECEIVER - FAILS FAILS NESTED                      | outside-domain
            NONE  | THREW                | WHOLE_NUMBER RECEIVER - FAILS FAILS NESTED,LIKE_TESTS           | accidental-crash
            NONE  | THREW                | TEXT RECEIVER PUNCTUATION UNTRIED UNTRIED NESTED                | accidental-crash
            NONE  | THREW                | TEXT RECEIVER PUNCTUATION UNTRIED UNTRIED NESTED,UNLIKE_TESTS   | unusual-input
            NONE  | UNKNOWN_CONSTRAINT   | TEXT ARGUMENT - UNTRIED UNTRIED PLAIN_CALL,FIRST                | unknown-constraint
            NONE  | THREW,TESTS_FAIL_TOO | TEXT ARGUMENT - UNTRIED UNTRIED PLAIN_CALL,FIRST                | expected-by-tests
            NONE  | THREW                | -                                                               | needs-particular-input
            GIVEN | THREW                | NULL ARGUMENT - UNTRIED UNTRIED DOCUMENTED                      | accidental-crash
            GIVEN | THREW                | NULL ARGUMENT - UNTRIED UNTRIED -                               | unusual-input
            """)
    void evidenceMovesACrashIntoTheDomainOrOutOfIt(String source, String known, String part, String expected) {
        assertThat(rule(List.of(
                        "CRASH", "NULL_DEREFERENCE", source, "OTHER", "ANYONE", known, "20 500 2 50 900", part)))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            CODEC             | CHOICE RECEIVER - UNTRIED UNTRIED NESTED,OPTION     | pair-loses-data
            CODEC,TWO_OBJECTS | CHOICE RECEIVER - UNTRIED UNTRIED NESTED,OPTION     | outside-domain
            CODEC             | WHOLE_NUMBER POSITION_IN_RANGE - UNTRIED PASSES -   | unusual-input
            """)
    void anOptionExcusesALossOnlyWhereCallersMayNotChooseIt(String known, String part, String expected) {
        assertThat(rule(List.of("PAIR", "-", "NONE", "OTHER", "ANYONE", known, "20 500 2 50 900", part)))
                .isEqualTo(expected);
    }

    @Test
    void eachRowOfTheDomainTableNamesWhatExistsAndGivesEachDoubtARule() {
        List<List<String>> table = Table.read(Domain.class, "domain.tsv");
        List<String> kinds = Stream.of(Role.values(), Sort.values())
                .flatMap(Stream::of)
                .map(Enum::name)
                .toList();
        int doubt = table.get(0).indexOf("doubt");

        assertThat(table.get(0).subList(2, doubt))
                .isEqualTo(Stream.of(Oracle.values())
                        .filter(it -> it != Oracle.DECLARED)
                        .map(Enum::name)
                        .toList());
        assertThat(table.subList(1, table.size())).allSatisfy(row -> {
            assertThat(row).hasSameSizeAs(table.get(0));
            assertThat(row.get(0).equals("*") || kinds.contains(row.get(0))).isTrue();
            assertThat(row.get(1).equals("*")
                            || Stream.of(Oddity.values())
                                    .anyMatch(it -> it.name().equals(row.get(1))))
                    .isTrue();
            assertThat(row.subList(2, doubt)).isSubsetOf("in", "out", "?", "-");
            if (row.contains("?")) {
                assertThat(Rule.valueOf(row.get(doubt)).ruling()).isEqualTo(Rule.Ruling.QUESTION);
            }
        });
    }

    private static String rule(List<String> cells) {
        int[] counts =
                Stream.of(cells.get(6).split(" ")).mapToInt(Integer::parseInt).toArray();
        Facts facts = new Facts(
                Oracle.valueOf(cells.get(0)),
                cells.get(1).equals("-") ? null : Accident.valueOf(cells.get(1)),
                Facts.NullSource.valueOf(cells.get(2)),
                Mismatch.valueOf(cells.get(3)),
                Facts.Callers.valueOf(cells.get(4)),
                names(cells.get(5), Fact::valueOf),
                Stream.of(cells.get(7).split("; "))
                        .filter(it -> !it.equals("-"))
                        .map(it -> part(it.split(" ")))
                        .toList(),
                new Failure.Frequency(counts[0], counts[1], counts[2], counts[3], counts[4]));
        return Verdict.of(facts).rule().id();
    }

    private static Part part(String[] words) {
        return new Part(
                Sort.valueOf(words[0]),
                Place.valueOf(words[1]),
                names(words[2], Oddity::valueOf),
                Response.valueOf(words[3]),
                Response.valueOf(words[4]),
                names(words[5], Mark::valueOf));
    }

    private static <T> Set<T> names(String list, Function<String, T> parser) {
        return Stream.of(list.split(","))
                .filter(it -> !it.equals("-"))
                .map(parser)
                .collect(Collectors.toSet());
    }
}
