package io.github.propwise.internal.infer.score;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.propwise.Fixture;
import io.github.propwise.internal.infer.pattern.InversePairs;
import io.github.propwise.internal.read.program.MethodInfo;
import io.github.propwise.model.MethodReport;
import io.github.propwise.model.Purity;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScorerTest {
    private static final String SOURCE = """
            package p;
            import java.util.*;
            public class A {
                public interface Plugin { String run(String text); }
                private int total;
                public A() {}
                public static List<String> merge(List<String> a, List<String> b) { List<String> all = new ArrayList<>(a); all.addAll(b); return all; }
                public static int parseAge(String text) { return text.isEmpty() ? 0 : Integer.parseInt(text); }
                public static int parseWith(String text, Plugin plugin) { return text.isEmpty() ? 0 : plugin.run(text).length(); }
                public static int parseAndLog(String text) { System.out.println(text); return 0; }
                @Deprecated public static int parseAgain(String text) { return text.isEmpty() ? 1 : Integer.parseInt(text); }
                @SuppressWarnings({"unused", "propwise"}) public static int parseQuietly(String text) { return text.isEmpty() ? 0 : 1; }
                public static int pick(boolean first) { return first ? 1 : 2; }
                public int getTotal() { return total; }
                static long daysToHours(int days) { return 24L * days; }
                static int hoursToDays(long hours) { return (int) (hours / 24); }
            }
            """;

    private static Fixture fixture;

    @BeforeAll
    static void compile(@TempDir Path directory) {
        fixture = Fixture.of(directory, SOURCE);
    }

    private static Scored score(String name, int minScore) {
        MethodInfo method = fixture.method("p.A#" + name);
        return new Scorer(fixture.program(), InversePairs.find(fixture.program()), minScore)
                .score(fixture.type("p.A"), method, fixture.purities().of(method));
    }

    @Test
    void aQueryBuilderOfMyBatisGeneratorIsGeneratedCode(@TempDir Path directory) {
        Fixture built = Fixture.of(
                directory,
                "package p; public class UserExample { protected abstract static class GeneratedCriteria {} public static class Criterion {} }",
                "package p; public class OtherExample { public static class Criteria {} }");
        Scorer scorer = new Scorer(built.program(), InversePairs.find(built.program()), 4);

        assertThat(scorer.isExempt(built.type("p.UserExample"))).isTrue();
        assertThat(scorer.isExempt(built.type("p.UserExample$Criterion"))).isTrue();
        assertThat(scorer.isExempt(built.type("p.OtherExample"))).isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "merge, 9,",
        "parseAge, 5,",
        "parseWith, 2,",
        "daysToHours, 1,",
        "parseAndLog, 0, IMPURE",
        "parseQuietly, 5, SUPPRESSED",
        "pick, 3, BELOW_THRESHOLD",
        "getTotal, 2, ACCESSOR",
        "<init>, 2, CONSTRUCTOR"
    })
    void scoresAndExcludes(String name, int points, MethodReport.Exclusion exclusion) {
        Scored scored = score(name, 4);
        assertThat(scored.score()).isEqualTo(points);
        assertThat(scored.parts().stream()
                        .mapToInt(MethodReport.ScorePart::points)
                        .sum())
                .isEqualTo(points);
        assertThat(scored.exclusion()).isEqualTo(exclusion);
    }

    @Test
    void theThresholdSeesAnUnknownMethodsScoreBeforeItIsHalved() {
        assertThat(score("parseWith", 4).verdict().purity()).isEqualTo(Purity.UNKNOWN);
        assertThat(score("parseWith", 4).isCandidate()).isTrue();
        assertThat(score("parseWith", 5).isCandidate()).isFalse();
    }

    @Test
    void aRuleWithBranchesRanksAboveAWrapperThatIsAPair(@TempDir Path directory) {
        Fixture shop = Fixture.of(directory, """
                package p;
                public record Id(String value) {
                    public static Id parse(String text) { return new Id(text.trim()); }
                    public String format() { return value.trim(); }
                    public static boolean isValidWeight(int grams, int limit) { return grams > 0 && fits(grams, limit); }
                    private static boolean fits(int grams, int limit) { return grams * 11 / 10 <= limit; }
                }
                """);
        Scorer scorer = new Scorer(shop.program(), InversePairs.find(shop.program()), 4);
        List<Scored> all = shop.type("p.Id").methods().stream()
                .map(method ->
                        scorer.score(shop.type("p.Id"), method, shop.purities().of(method)))
                .toList();

        Map<MethodInfo, Integer> ranks = Ranking.of(shop.program(), all, List.of());

        assertThat(ranks).containsKey(shop.method("p.Id#parse")).containsEntry(shop.method("p.Id#isValidWeight"), 1);
    }

    @Test
    void realLogicWithContainedEffectsRanksAboveChecksAndTheirLookalikes(@TempDir Path directory) {
        String check =
                "public boolean isValidKey(String key) { return key.startsWith(\"a\") && key.endsWith(\"z\") && !key.isBlank(); }";
        Fixture shop = Fixture.of(directory, """
                package p;
                public class Shop {
                    public interface Archive { void store(long total); }
                    public static class Disk implements Archive { public void store(long total) { new java.io.File("t").delete(); } }
                    private Archive archive;
                    public long total(int n) { long sum = n > 10 ? n * 9L : n * 10L + 5; archive.store(sum); return sum; }
                    public long totalOnDisk(int n) { long sum = n > 10 ? n * 9L : n * 10L + 5; new Disk().store(sum); return sum; }
                    public static class One { %1$s }
                    public static class Two { %1$s }
                    public static int parseAge(String text) { return text.isEmpty() ? 0 : Integer.parseInt(text); }
                }
                """.formatted(check));
        Scorer scorer = new Scorer(shop.program(), List.of(), 4);
        List<Scored> all = shop.program().types().stream()
                .flatMap(type -> type.methods().stream()
                        .filter(it -> it.declaration() != null && !it.isAbstract())
                        .map(it -> scorer.score(type, it, shop.purities().of(it))))
                .toList();

        assertThat(Ranking.of(shop.program(), all, List.of()).entrySet().stream()
                        .sorted(Map.Entry.comparingByValue())
                        .map(it -> it.getKey().name()))
                .containsExactly("total", "isValidKey", "parseAge", "isValidKey");
        assertThat(all)
                .filteredOn(Scored::byLogic)
                .extracting(it -> it.method().name())
                .containsExactly("total");
    }

    @Test
    void amongThinMethodsPairsRankFirstThenPureBeforeUnknownThenByScore() {
        List<Scored> all = fixture.type("p.A").methods().stream()
                .map(method -> score(method.name(), 4))
                .toList();
        assertThat(Ranking.of(fixture.program(), all, List.of()).entrySet().stream()
                        .sorted(Map.Entry.comparingByValue())
                        .map(entry -> entry.getKey().name()))
                .containsExactly("hoursToDays", "daysToHours", "merge", "parseAge", "parseAgain", "parseWith");
    }
}
