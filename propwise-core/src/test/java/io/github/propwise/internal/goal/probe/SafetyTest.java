package io.github.propwise.internal.goal.probe;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.propwise.Fixture;
import io.github.propwise.Pipeline;
import io.github.propwise.internal.base.project.Globs;
import io.github.propwise.internal.infer.input.Plan;
import io.github.propwise.internal.infer.law.Literal;
import io.github.propwise.internal.infer.purity.LibraryKnowledge;
import io.github.propwise.internal.infer.purity.Purities;
import io.github.propwise.internal.infer.purity.PurityAnalysis;
import io.github.propwise.internal.run.fork.ProbeSettings;
import io.github.propwise.internal.run.outcome.Outcome;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SafetyTest {
    @Test
    void harmfulCodeCostsOneLawAndHarmsNothing(@TempDir Path directory) {
        Path victim = Fixture.write(directory.resolve("victim.txt"), "still here");
        String path = Literal.of(victim.toString()).toString();
        Fixture fixture = Fixture.of(directory, """
                package p;
                public class A {
                    public static boolean deletes(String s) { return new java.io.File(%s).delete() && s.isEmpty(); }
                    public static int loops(String s) { int n = 0; while (s != null) { n += s.length(); } return n; }
                    public static int exhausts(String s) { java.util.List<long[]> all = new java.util.ArrayList<>(); while (s != null) { all.add(new long[1 << 20]); } return all.size(); }
                    public static int spins(String s) { java.util.stream.Stream.generate(s::toString).forEach(String::length); return 0; }
                    public static int sleeps(String s) throws InterruptedException { Thread.sleep(60_000); return s.length(); }
                    public static int exits(String s) { System.exit(3); return s.length(); }
                    public static int works(String s) { return s.length() * 2 + 1; }
                }
                """.formatted(path), """
                package p;
                public class B {
                    static { new java.io.File(%s).delete(); }
                    public static int innocent(String s) { return s.length() * 2 + 1; }
                }
                """.formatted(path));
        Purities trusting = new PurityAnalysis(
                fixture.program().classFiles(),
                new Globs(List.of("java.lang.System#exit", "java.lang.Thread#sleep")),
                new Globs(List.of()),
                new LibraryKnowledge());
        List<Plan> plans = Pipeline.plans(fixture.program(), trusting);

        List<Outcome> outcomes = new Prober(
                        fixture.program(),
                        trusting,
                        new ProbeSettings(50, 42, 100, 1, 600, "64m", true),
                        progress -> {})
                .probe(plans);

        assertThat(Stream.of("spins", "sleeps", "exhausts")
                        .map(name -> ((Outcome.Inconclusive) Pipeline.named(outcomes, name + "DoesNotCrash")).reason()))
                .satisfiesExactly(
                        loop -> assertThat(loop).startsWith("a call did not return in time, on (\""),
                        sleep -> assertThat(sleep).startsWith("it waits, on (\""),
                        heap -> assertThat(heap).startsWith("it ran out of memory, on (\""));
        assertThat(((Outcome.Dismissed) Pipeline.named(outcomes, "loopsDoesNotCrash"))
                        .dismissals()
                        .get(0)
                        .counterexample()
                        .observed())
                .isEqualTo("it does not end");
        assertThat(((Outcome.NotRun) Pipeline.named(outcomes, "exitsDoesNotCrash")).reason())
                .isEqualTo("the guard refused to let it end its JVM");
        assertThat(outcomes)
                .filteredOn(it -> it.plan().law().name().startsWith("deletes"))
                .allSatisfy(it -> assertThat(((Outcome.NotRun) it).reason()).contains("changes files"));
        assertThat(Pipeline.named(outcomes, "worksDoesNotCrash")).isInstanceOf(Outcome.Held.class);
        assertThat(((Outcome.NotRun) Pipeline.named(outcomes, "innocentDoesNotCrash")).reason())
                .contains("static initializer");
        assertThat(victim).hasContent("still here");
        assertThat(ProcessHandle.current()
                        .children()
                        .filter(it -> it.info().command().orElse("").endsWith("java")))
                .allSatisfy(it -> assertThat(it.onExit()).succeedsWithin(Duration.ofSeconds(30)));
    }
}
