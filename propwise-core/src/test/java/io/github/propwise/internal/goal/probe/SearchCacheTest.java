package io.github.propwise.internal.goal.probe;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.propwise.Fixture;
import io.github.propwise.Pipeline;
import io.github.propwise.internal.infer.input.Plan;
import io.github.propwise.internal.run.fork.ProbeSettings;
import io.github.propwise.internal.run.harness.Harnesses;
import io.github.propwise.internal.worker.probe.LawSearch;
import io.github.propwise.internal.worker.probe.Result;
import io.github.propwise.internal.worker.protocol.Reply;
import io.github.propwise.internal.worker.protocol.Stop;
import io.github.propwise.model.LawReport.Obstacle;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SearchCacheTest {
    private final ProbeSettings settings = new ProbeSettings(50, 42, 100, 20, 600, "64m", true);

    @Test
    void aHangIsKeptOnlyIfTheLoadOfTheMachineHadNoPartInIt(@TempDir Path directory) {
        Fixture fixture = Fixture.of(
                directory,
                "package p; public class A { public static int twice(int n) { return n > 0 ? 2 * n : 0; } }");
        Plan.Ready plan = (Plan.Ready) Pipeline.plansToRun(fixture, law -> true).get(0);
        LawSearch task = new LawSearches(fixture.program(), settings, line -> {}).task(0, plan, new Harnesses());

        for (boolean certain : List.of(false, true)) {
            Reply<Result> hang = Reply.stopped(0, new Stop(Obstacle.RUNAWAY, "it hangs", certain));
            SearchCache cache = new SearchCache(fixture.program(), settings);
            assertThat(cache.reply(plan.law(), task, "")).isNull();
            cache.put(plan.law(), hang);
            cache.write();

            assertThat(new SearchCache(fixture.program(), settings).reply(plan.law(), task, ""))
                    .isEqualTo(certain ? hang : null);
        }
    }

    @Test
    void aSearchThatFoundAFailureIsReadBack(@TempDir Path directory) {
        Fixture fixture = Fixture.of(
                directory,
                "package p; public class A { public static char last(String s) { return s.charAt(s.length() - 1); } }");
        Plan.Ready plan = (Plan.Ready)
                Pipeline.plansToRun(fixture, law -> law.kind().isCrashOnly()).get(0);
        LawSearches searches = new LawSearches(fixture.program(), settings, line -> {});

        Result found = searches.run(Map.of(0, plan), Instant.now().plusSeconds(600))
                .get(0)
                .result();

        assertThat(new SearchCache(fixture.program(), settings).inputs(plan.law()))
                .contains(found.failures().get(0).inputs());
    }
}
