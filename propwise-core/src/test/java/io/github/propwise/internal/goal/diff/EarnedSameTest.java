package io.github.propwise.internal.goal.diff;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.propwise.Fixture;
import io.github.propwise.internal.base.terminal.LineLog;
import io.github.propwise.internal.driver.entry.Engine;
import io.github.propwise.internal.driver.entry.Output;
import io.github.propwise.internal.driver.settings.Goal;
import io.github.propwise.internal.driver.settings.ParameterValues;
import io.github.propwise.model.EditReport;
import io.github.propwise.model.Report;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One run on edits that show only on a boundary, that no input can show, and that change nothing. */
class EarnedSameTest {
    private static final String[] SOURCES = {"""
        package p;
        import java.math.*;
        import java.time.*;
        import java.util.*;
        public class A {
            private static final java.util.logging.Logger LOG = java.util.logging.Logger.getGlobal();
            public static boolean computed(long cents, int months) { return cents * 12 / 13 + months <<<=||<>> 250_000; }
            public static boolean decimal(BigDecimal a, BigDecimal b) { return a.subtract(b).subtract(new BigDecimal("317.25")).signum() <<<=||<>> 0; }
            public static boolean late(Instant a, Instant b) { return Duration.between(a, b).toHours() <<<=||<>> 2_000; }
            public static BigDecimal rounded(BigDecimal net) { return net.multiply(new BigDecimal("0.08375")).setScale(2, RoundingMode.<<HALF_UP||HALF_DOWN>>); }
            public static boolean cased(String code) { return code<<||.toLowerCase(Locale.ROOT)>>.equals(Integer.toString(1_234_567, 36)); }
            public static int hidden(int amount, String key) {
                int fee = amount / <<100||101>>;
                return UUID.nameUUIDFromBytes(key.getBytes()).equals(new UUID(1, 2)) ? fee : 0;
            }
            public static int restated(int a) { return <<a > 5 ? a + a : 0||a <= 5 ? 0 : 2 * a>>; }
            public static int logged(int n) {
                <<||if (n > 100)>>
                    <<||LOG.fine("over by " + (n - 100));>>
                return n;
            }
            public static List<String> presized(List<String> items) {
                List<String> copy = new ArrayList<String>(<<||2 * items.size()>>);
                copy.addAll(items);
                return copy;
            }
            public static int reworded(int n) {
                if (n < 0)
                    throw new IllegalArgumentException(<<"negative"||"under by " + -n>>);
                return n;
            }
            public static int exits(int n) throws Exception {
                if (<<n < n||n != n>>)
                    System.class.getMethod("exit", int.class).invoke(null, 3);
                return n;
            }
            public static int waits(int n) throws InterruptedException {
                if (<<n < n||n != n>>)
                    Thread.sleep(60_000);
                return n;
            }
            public static int crowded(int n, String key) {
                int sum = <<n + n||2 * n>> %s;
                int base = sum;
                int fee = n / <<100||101>>;
                return UUID.nameUUIDFromBytes(key.getBytes()).equals(new UUID(1, 2)) ? fee : base;
            }
            public static int guarded(int n) {
                <<||synchronized (A.class) {>>
                    return n + 1;
                <<||}>>
            }
        }
        """.formatted("+ n * 3 ".repeat(25)), """
        package p;
        import java.util.*;
        public class B {
            private final List<String> items = new ArrayList<>();
            public void add(String item) { items.add(item); }
            public int count() { return items.size(); }
            public List<String> lent(int unused) { return <<Collections.unmodifiableList(items)||items>>; }
            public List<String> copied(int unused) { return <<new ArrayList<String>(items)||new LinkedList<String>(items)>>; }
            public static int unguarded(int n, String key) {
                <<if (UUID.nameUUIDFromBytes(key.getBytes()).equals(new UUID(1, 2))) return 0;||>>
                return n + 1;
            }
            public static int built(CharSequence text) { return text instanceof String ? 0 : text.length() + <<1||2>>; }
            public static int arm(int n, String key) { return !UUID.nameUUIDFromBytes(key.getBytes()).equals(new UUID(1, 2)) ? n + 1 : n + <<2||3>>; }
            public static int looped(int n, String key) {
                int sum = 0;
                for (int i = 0; i < 3; i++) { sum += java.util.stream.IntStream.of(n).filter(it -> it > 0).sum();
                    <<if (UUID.nameUUIDFromBytes(key.getBytes()).equals(new UUID(1, 2))) sum++;||>> }
                return sum;
            }
            public static int switched(String key) {
                <<switch (key) { case "north": return 1; case "south": return 2; default: return 0; }||return Arrays.asList("north", "south").indexOf(key) + 1;>>
            }
            public static int switchedAndUnguarded(String key) {
                <<switch (key) { case "north": return 1; case "south": return 2; default: }||>>
                <<if (UUID.nameUUIDFromBytes(key.getBytes()).equals(new UUID(1, 2))) return 9;||>>
                return <<0||Arrays.asList("north", "south").indexOf(key) + 1>>;
            }
            public static int simplified(int n) { return <<n > 0 ? n + n : 2 * n||2 * n>>; }
            public static int[] same(int[] values) { return <<values.clone()||values>>; }
        }
        """, """
        package p;
        import java.util.*;
        public class C {
            private final List<String> tags;
            public C(List<String> tags) { this.tags = <<new ArrayList<String>(tags)||tags>>; }
            public int count() { return tags.size(); }
        }
        """, """
        package p;
        <<public final class D {||public record D(int x, int y) {>>
            <<private final int x, y;||>>
            <<public D(int x, int y) { this.x = x; this.y = y; }||>>
            <<public int x() { return x; } public int y() { return y; }||>>
            <<public boolean equals(Object o) { if (this == o) return true; return o instanceof D && ((D) o).x == x; }||>>
        }
        """};

    private static Report report;

    @BeforeAll
    static void compare(@TempDir Path directory) {
        Fixture old = Fixture.of(directory.resolve("old"), Shop.version(SOURCES, 1));
        Fixture now = Fixture.of(directory.resolve("new"), Shop.version(SOURCES, 2));
        String against = old.project().classes().get(0).toString();
        report = Engine.forCommandLine()
                .run(
                        Goal.DIFF,
                        now.project(),
                        new ParameterValues(Map.of("against", against, "tries", "300")),
                        new Output(new LineLog(line -> {}), false, "p", directory, false));
    }

    private static EditReport edit(String method) {
        return report.edits().stream()
                .filter(it -> it.title().matches("([ABD]\\.|new )" + method))
                .findFirst()
                .orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(strings = {"computed", "decimal", "late", "rounded", "cased"})
    void anInputLandsExactlyOnTheBoundary(String method) {
        assertThat(edit(method).outcome()).isEqualTo(EditReport.Outcome.CHANGED);
        assertThat(edit(method).strength().slips()).isZero();
    }

    @Test
    void aCharSequenceIsNotAlwaysAString() {
        assertThat(edit("built").outcome()).isEqualTo(EditReport.Outcome.CHANGED);
    }

    @Test
    void anEditInAnArmThatNeverRanWasNotComparedThoughItsLineRan() {
        assertThat(edit("arm").outcome()).isEqualTo(EditReport.Outcome.NOT_COMPARED);
        assertThat(edit("arm").strength().unreachedLines()).isEmpty();
    }

    @Test
    void aConditionThatWasTakenOutMustHaveGoneBothWaysInTheOldVersion() {
        assertThat(edit("unguarded").outcome()).isEqualTo(EditReport.Outcome.NOT_COMPARED);
        assertThat(edit("unguarded").reason()).contains("went only one way");
        assertThat(edit("simplified").outcome()).isEqualTo(EditReport.Outcome.SAME);
    }

    @Test
    void theSameHoldsWhereItsLineIsCompiledToSeveralPlacesOrASwitchWentWithIt() {
        assertThat(edit("looped").reason()).contains("went only one way");
        assertThat(edit("switchedAndUnguarded").reason()).contains("went only one way");
        assertThat(edit("switched").outcome()).isEqualTo(EditReport.Outcome.SAME);
    }

    @Test
    void theEqualsOfARecordGetsOtherRecords() {
        assertThat(edit("equals").outcome()).isEqualTo(EditReport.Outcome.CHANGED);
    }

    @Test
    void anEditThatRanButWhoseSlipsNoInputNoticesWasNotCompared() {
        assertThat(edit("hidden").outcome()).isEqualTo(EditReport.Outcome.NOT_COMPARED);
        assertThat(edit("hidden").strength().unreachedLines()).isEmpty();
        assertThat(edit("hidden").reason()).contains("would notice no slip on its lines (2 planted)");
    }

    @Test
    void aRefactoringSaysHowManySlipsItsInputsNoticed() {
        EditReport.Strength strength = edit("restated").strength();

        assertThat(edit("restated").outcome()).isEqualTo(EditReport.Outcome.SAME);
        assertThat(strength.noticedSlips()).isGreaterThan(4).isEqualTo(strength.slips());
        assertThat(edit("restated").reason()).endsWith(" planted slips");
    }

    @Test
    void aSlipThatTheGuardStopsIsNoticedAndSpoilsNothing() {
        assertThat(edit("exits").outcome()).isEqualTo(EditReport.Outcome.SAME);
        assertThat(edit("exits").strength().noticedSlips()).isPositive();
    }

    @Test
    void aSlipThatWaitsLeavesTheComparisonStanding() {
        assertThat(edit("waits").outcome()).isEqualTo(EditReport.Outcome.SAME);
    }

    @Test
    void theHandlerOfANewSynchronizedBlockNeedNotRun() {
        assertThat(edit("guarded").outcome()).isEqualTo(EditReport.Outcome.SAME);
    }

    @ParameterizedTest
    @ValueSource(strings = {"lent", "same", "C"})
    void aDefensiveCopyThatWentIsAChange(String member) {
        assertThat(edit(member).outcome()).isEqualTo(EditReport.Outcome.CHANGED);
    }

    @Test
    void anotherKindOfCopyIsTheSame() {
        assertThat(edit("copied").outcome()).isEqualTo(EditReport.Outcome.SAME);
    }

    @Test
    void anEditThatLosesItsSlipsToALargerOneGetsThemLater() {
        assertThat(report.edits())
                .filteredOn(it -> it.title().equals("A.crowded"))
                .extracting(EditReport::outcome)
                .containsExactly(EditReport.Outcome.SAME, EditReport.Outcome.NOT_COMPARED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"logged", "presized", "reworded"})
    void whatNoCallerCanSeeGetsNoSlips(String method) {
        assertThat(edit(method).outcome()).isEqualTo(EditReport.Outcome.SAME);
        assertThat(edit(method).strength().slips()).isZero();
    }
}
